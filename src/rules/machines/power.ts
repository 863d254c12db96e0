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
