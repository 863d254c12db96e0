import { type PowerNode, UNTRACED } from '../../rules/machines/power';
import { STOCK_MACHINES } from '../../rules/machines/stock-machines';
import { pickByName, type Wear, wearShownBy } from '../../rules/machines/symptoms';
import { BURST_CORE, CORE, ENGINE, FURNACE, HENGE, OPENED_CORE, PLAIN_MACHINES, WATER_WHEEL } from './common-machines';
import type { Drawing } from './shapes';
import * as stock from './stock-machines';

/** Only what is on a machine's public card, so that no picture can give a secret away. */
export interface Seen extends Pick<PowerNode, 'name' | 'role' | 'gives' | 'core' | 'destroyed' | 'supply'> {
  purpose: string;
  symptoms: string;
  groaning: boolean;
  withheld?: string[];
}

export interface Appearance {
  drawing: Drawing;
  wear: Wear;
  /** `still` is for one whose power nobody has traced. */
  state: 'running' | 'still' | 'dead' | 'wrecked' | 'burst';
  label: string;
}

/** By a telling word, since GMs spell the twelve as they please, and calves are numbered. */
const LIKENESSES: [RegExp, Drawing][] = [
  [/star.?(concentrator|forge)/i, stock.STAR_FORGE],
  [/\bfrog/i, stock.FROG_SQUEEZER],
  [/roly.?poly/i, stock.ROLY_POLY],
  [/omni.?reactor/i, stock.OMNIREACTOR],
  [/\bcar\b/i, stock.CAR],
  [/glider/i, stock.GLIDER],
  [/fryer/i, stock.FISHING_FRYER],
  [/pyramid/i, stock.PYRAMID],
  [/kerogenator/i, stock.KEROGENATOR],
  [/distillery/i, stock.DISTILLERY],
  [/iron replicator/i, stock.REPLICATOR],
  [/card.?maker/i, stock.CARD_MAKER],
];

const CORES = { bound: CORE, breached: BURST_CORE, opened: OPENED_CORE };

function drawingOf({ name, role, purpose, gives, core, withheld }: Seen): Drawing {
  const plain = pickByName(PLAIN_MACHINES, name) ?? PLAIN_MACHINES[0];
  if (role === 'core') return CORES[core];
  if (role === 'henge') return HENGE;
  if (role === 'source') return gives.includes('mechanical') ? WATER_WHEEL : FURNACE;
  if (withheld?.includes('purpose')) return plain;
  if (role === 'engine') return ENGINE;
  // One of the twelve is still itself when the party has given it a pet name.
  const known = STOCK_MACHINES.find((machine) => machine.purpose === purpose)?.name ?? name;
  return LIKENESSES.find(([word]) => word.test(known))?.[1] ?? plain;
}

function stateOf({ role, core, destroyed, supply }: Seen, dead: boolean): Appearance['state'] {
  if (role === 'core' && core === 'breached') return 'burst';
  if (destroyed) return 'wrecked';
  if (dead) return 'dead';
  return supply === UNTRACED ? 'still' : 'running';
}

export function appearanceOf(machine: Seen, dead: boolean): Appearance {
  const state = stateOf(machine, dead);
  const wear = state === 'wrecked' ? 'sound' : wearShownBy(machine.symptoms);
  const label = `${machine.name}, ${state}${wear === 'sound' ? '' : ` and ${wear}`}`;
  return { drawing: drawingOf(machine), wear, state, label };
}
