import { midSentence } from '../names';
import { isOperable, OWN_SUPPLY, type PowerNode, UNTRACED } from './power';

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
