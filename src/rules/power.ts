import { midSentence } from './names';
export const POWERS = ['mechanical', 'heat', 'star', 'steam'] as const;

export const ROLES = ['machine', 'engine', 'source', 'henge', 'core'] as const;
export type Role = (typeof ROLES)[number];

export const ROLE_NAMES: Record<Role, string> = {
  machine: 'Machine',
  engine: 'Engine',
  source: 'Source',
  henge: 'Henge',
  core: 'Demon-core',
};

export const CORE_STATES = ['bound', 'breached', 'opened'] as const;

/** The `supply` of a machine with a crank, firebox or the like of its own. */
export const OWN_SUPPLY = 'own';

/** The `supply` that a machine shows until the table has traced it. Whether it is live is then unknown. */
export const UNTRACED = 'untraced';

export const MOST_SPIRIT_HD = 24;
export const USUAL_SPIRIT_HD = 3;

export const USUALLY_GIVES: Record<Role, string[]> = {
  machine: [],
  engine: ['mechanical'],
  source: ['mechanical'],
  henge: ['star'],
  core: ['heat', 'mechanical'],
};

export interface PowerNode {
  id: string;
  name: string;
  role: Role;
  /** The kind of power it takes. */
  power: string;
  gives: string[];
  /** The id of what feeds it, `OWN_SUPPLY`, or null. */
  supply: string | null;
  on: boolean;
  destroyed: boolean;
  supplyBroken: boolean;
  core: (typeof CORE_STATES)[number];
}

export function isOperable({ role }: Pick<PowerNode, 'role'>): boolean {
  return role === 'machine' || role === 'engine';
}

export function gives(node: Pick<PowerNode, 'gives'>, power: string): boolean {
  return node.gives.some((given) => given.toLowerCase() === power.toLowerCase());
}

function faultOf(link: PowerNode, feeder: PowerNode | undefined): string | undefined {
  if (link.destroyed) return 'is destroyed';
  if (link.role === 'core' && link.core !== 'bound')
    return link.core === 'breached' ? 'is breached' : 'has been opened';
  if (link.supplyBroken) return 'has a wrecked power supply';
  if (!link.on) return link.role === 'henge' ? 'is waiting for its stars' : 'is switched off';
  if (!isOperable(link) || link.supply === OWN_SUPPLY || link.supply === UNTRACED) return undefined;
  if (!feeder) return `has no source of ${link.power} power`;
  return gives(feeder, link.power)
    ? undefined
    : `needs ${link.power} power, which ${midSentence(feeder.name)} does not give`;
}

export interface PowerFault {
  id: string;
  reason: string;
}

/** The nearest link that leaves the head of the chain dead. */
export function powerFault(chain: readonly PowerNode[]): PowerFault | undefined {
  for (const [index, link] of chain.entries()) {
    const fault = faultOf(link, chain[index + 1]);
    if (fault) return { id: link.id, reason: `${link.name} ${fault}.` };
  }
  return undefined;
}

/** The core that a catastrophe can breach: one that feeds the machine directly and still holds its spirit. */
export function coreAtRisk<Node extends PowerNode>(chain: readonly Node[]): Node | undefined {
  const feeder = chain[1];
  return feeder?.role === 'core' && feeder.core === 'bound' ? feeder : undefined;
}
