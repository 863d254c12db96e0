import { type LevelPlan, type Plan, planName } from '../log/plans';
import { nameKey } from '../log/text';
import type { Thing } from '../log/things';
import type { Reader } from '../storage/reader';
import { type Placed, readLevels, readPlaced, readRooms } from './prep';
import { stateOf } from './prepared';

export interface StoredLevel {
  level: Thing<'level'>;
  rooms: Thing<'room'>[];
  placed: Placed[];
}

/** The stored levels that have any of these names, by `nameKey`. */
export async function readNamesakes(reader: Reader, names: readonly string[]): Promise<Map<string, StoredLevel>> {
  const wanted = new Set(names.map(nameKey));
  const levels = (await readLevels(reader)).filter(({ name }) => wanted.has(nameKey(name)));
  const stored = levels.map(async (level): Promise<[string, StoredLevel]> => {
    const rooms = await readRooms(reader, level.id);
    return [nameKey(level.name), { level, rooms, placed: await readPlaced(reader, rooms) }];
  });
  return new Map(await Promise.all(stored));
}

export interface Match {
  /** The stored thing that each plan updates. A plan that is not here is new. */
  pairs: Map<Plan, Placed>;
  /** Unplayed things that the notes now give as another kind. */
  replaced: Placed[];
  /** Unplayed things that the notes no longer have. */
  missing: Placed[];
  /** The notes have most of the level, so they are a new version of it and not an addition. */
  isWhole: boolean;
}

type Likeness = (plan: Plan, room: string) => string | false;

const identity = (plan: Plan): string => nameKey(planName(plan) || (plan.note[0] ?? ''));
const unmoved: Likeness = (plan, room) => `${plan.kind}/${room}/${identity(plan)}`;
const renumbered: Likeness = (plan) => `${plan.kind}/${identity(plan)}`;
const renamed: Likeness = (plan, room) => `${plan.kind}/${room}`;
const reclassed: Likeness = (plan, room) => !!identity(plan) && `${room}/${identity(plan)}`;

/** Finds each thing of a pasted level among those stored, though its name or its room's number was corrected. */
export function matchLevel(level: LevelPlan, placed: readonly Placed[] = []): Match {
  const unmatched = new Map(level.rooms.flatMap(({ label, things }) => things.map((plan) => [plan, label] as const)));
  const left = new Set(placed);

  function pairBy(likeness: Likeness): [Plan, Placed][] {
    const waiting = new Map<string | false, Placed[]>();
    for (const thing of left) {
      const key = likeness(thing.plan, thing.room.label);
      if (!waiting.get(key)?.push(thing)) waiting.set(key, [thing]);
    }
    waiting.delete(false);
    return [...unmatched].flatMap(([plan, room]): [Plan, Placed][] => {
      const thing = waiting.get(likeness(plan, room))?.shift();
      if (!thing) return [];
      left.delete(thing);
      unmatched.delete(plan);
      return [[plan, thing]];
    });
  }

  const same = pairBy(unmoved);
  const rooms = new Set(level.rooms.map(({ label }) => label));
  const names = new Set([...unmatched.keys()].map((plan) => renumbered(plan, '')));
  // Untitled notes all share one level, where a room number says little.
  const isAgain = ({ plan, room }: Placed): boolean =>
    names.has(renumbered(plan, '')) || (!!level.name && !!room.label && rooms.has(room.label));
  const isWhole = (same.length + [...left].filter(isAgain).length) * 2 > placed.length;
  const moved = isWhole ? pairBy(renumbered) : [];
  const replaced = pairBy(reclassed).map(([, thing]) => thing);
  const corrected = isWhole ? pairBy(renamed) : [];
  const isUnplayed = (thing: Placed): boolean => stateOf(thing) === 'hidden';
  return {
    pairs: new Map([...same, ...moved, ...corrected]),
    replaced: replaced.filter(isUnplayed),
    missing: [...left].filter(isUnplayed),
    isWhole,
  };
}
