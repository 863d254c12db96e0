import { nameKey } from '../../log/text';
import { type LevelPlan, type Plan, planName } from '../../log/things/plans';
import type { Placed } from './prep';
import { stateOf } from './prepared';

interface Match {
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
export const unmoved: Likeness = (plan, room) => `${plan.kind}/${room}/${identity(plan)}`;
const renumbered: Likeness = (plan) => `${plan.kind}/${identity(plan)}`;
const renamed: Likeness = (plan, room) => `${plan.kind}/${room}`;
const reclassed: Likeness = (plan, room) => !!identity(plan) && `${room}/${identity(plan)}`;

function letterPairs(name: string): Set<string> {
  return new Set(Array.from(name, (_, at) => name.slice(at, at + 2)));
}

/** Most of each name is in the other, as after a slip of the keys. */
function isRespelling(one: Plan, other: Plan): boolean {
  const [first, second] = [letterPairs(identity(one)), letterPairs(identity(other))];
  const shared = [...first].filter((pair) => second.has(pair)).length;
  return shared >= Math.max(first.size, second.size) * 0.6;
}

const isUnplayed = (thing: Placed): boolean => stateOf(thing) === 'hidden';

/** Finds each thing of a pasted level among those stored, though its name or its room's number was corrected. */
export function matchLevel(level: LevelPlan, placed: readonly Placed[] = []): Match {
  const unmatched = new Map(level.rooms.flatMap(({ label, things }) => things.map((plan) => [plan, label] as const)));
  const left = new Set(placed);

  function pairBy(likeness: Likeness, fits = (_plan: Plan, _thing: Placed) => true): [Plan, Placed][] {
    const waiting = new Map<string | false, Placed[]>();
    for (const thing of left) {
      const key = likeness(thing.plan, thing.room.label);
      if (!waiting.get(key)?.push(thing)) waiting.set(key, [thing]);
    }
    waiting.delete(false);
    return [...unmatched].flatMap(([plan, room]): [Plan, Placed][] => {
      const alike = waiting.get(likeness(plan, room)) ?? [];
      const index = alike.findIndex((thing) => fits(plan, thing));
      const [thing] = index < 0 ? [] : alike.splice(index, 1);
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
  const respelled = isWhole
    ? pairBy(renamed, (plan, thing) => !isUnplayed(thing) && isRespelling(plan, thing.plan))
    : [];
  // A newcomer that took the place of a played thing would arrive revealed.
  const corrected = isWhole ? pairBy(renamed, (_, thing) => isUnplayed(thing)) : [];
  return {
    pairs: new Map([...same, ...moved, ...respelled, ...corrected]),
    replaced: replaced.filter(isUnplayed),
    missing: [...left].filter(isUnplayed),
    isWhole,
  };
}
