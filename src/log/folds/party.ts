import type { ByKind, Entry } from '../entry';
import type { CharacterFields } from '../schemas/party';
import { plural } from '../text';
import { type Change, CONFLICTED, edit, listedUnlessRemoved, put, type Shelvers, shelvedIf } from '../things';

export const GROUND = 'ground';
export const UNFINISHED = 'unfinished';

export interface Haul {
  name: string;
  /** What it could be, until someone picks. */
  options: string[];
  picked: boolean;
  source: string;
  major: false | 'broken' | 'working';
  /** Slots by character id, or `GROUND`. */
  held: Record<string, number>;
  /** The moves that brought it to each holder: what a further move needs. */
  cameBy: Record<string, string[]>;
  conflicts: string[];
  /** A component that the GM has since overruled. It keeps its moves, in case of a change of mind. */
  withdrawn?: boolean;
}

export interface PartyThings {
  character: CharacterFields & { crushedBy: string[] };
  haul: Haul;
}

export const BLANK_CHARACTER: CharacterFields = {
  name: '',
  str: 10,
  dex: 10,
  intBonus: 0,
  dissector: false,
  operator: false,
  climbSkill: 'none',
  crawlSkill: 'none',
  gear: 0,
  capacity: null,
  crushedHand: false,
  injuries: '',
  removed: false,
};

/** Kept by cause, so that overruling one dissection does not heal what another did. */
export function crush(characterId: string, cause: string, crushed: boolean): Change {
  return edit('character', characterId, (character) => {
    const others = character.crushedBy.filter((other) => other !== cause);
    const crushedBy = crushed ? [...others, cause] : others;
    return { crushedBy, crushedHand: crushedBy.length > 0 };
  });
}

/** When two phones moved the same slots, the earlier move gets them and the later one is noted as a conflict. */
function applyMove(haul: Haul, { id, data }: Entry<'move'>): Partial<Haul> {
  const from = data.from?.id ?? GROUND;
  const to = typeof data.to === 'string' ? data.to : data.to.id;
  const name = haul.picked ? haul.name : data.haul.name;
  const moved = Math.min(data.slots, haul.held[from] ?? 0);
  const held = { ...haul.held, [from]: (haul.held[from] ?? 0) - moved };
  const cameBy = { ...haul.cameBy };
  if (to !== 'used' && to !== 'traded') {
    held[to] = (held[to] ?? 0) + moved;
    cameBy[to] = [...(cameBy[to] ?? []), id];
  }
  const mover = data.from?.name ?? (typeof data.to === 'string' ? 'Someone' : data.to.name);
  const conflicts = [...haul.conflicts];
  if (moved < data.slots) {
    conflicts.push(`${mover} moved ${plural(data.slots, 'slot')} of ${name}, but another move had left ${moved}.`);
  } else if (name !== data.haul.name && !haul.major) {
    conflicts.push(`${mover} picked ${data.haul.name} from a haul already picked as ${name}.`);
  }
  return { name, picked: true, held, cameBy, conflicts };
}

export const partyFolds = {
  character: ({ id, data: { id: characterId, set } }) => [
    put('character', characterId, (character = { ...BLANK_CHARACTER, crushedBy: [] }) => {
      const crushedBy = set.crushedHand === undefined ? character.crushedBy : set.crushedHand ? [id] : [];
      return { ...character, ...set, crushedBy };
    }),
  ],
  move: (entry) => [edit('haul', entry.data.haul.id, (haul) => applyMove(haul, entry))],
} satisfies ByKind<Change[]>;

export const partyShelves: Shelvers = {
  character: listedUnlessRemoved,
  haul: ({ picked, held, conflicts, withdrawn }) => {
    if (withdrawn) return {};
    if (!picked) return { [UNFINISHED]: 0 };
    const holders = Object.fromEntries(Object.entries(held).filter(([, slots]) => slots > 0));
    return { ...holders, ...shelvedIf(conflicts.length > 0, CONFLICTED) };
  },
};
