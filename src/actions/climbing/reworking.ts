import type { Data, Entry, Standing } from '../../log/entry';
import { perchId } from '../../log/folds/climbing';
import type { ClimbResult } from '../../log/things/states';
import { isOnRoute } from '../../rules/climbing/footing';
import type { Reader } from '../../storage/reading/reader';
import { BATCH } from '../../storage/schema';

const NEARBY = 10;

function isMove({ kind, data }: Entry): boolean {
  return kind === 'attempt' || (kind === 'shift' && !data.turned);
}

/** The check just before or after this one, by the same climber on the same route, unless they were moved between. */
export async function readNeighbour(
  reader: Reader,
  { id, data: { who, route } }: Entry<'attempt'>,
  side: 'before' | 'after',
): Promise<Standing<'attempt'> | undefined> {
  const about = [{ type: 'perch', id: perchId(who.id, route.id) } as const];
  for (let after: string | undefined = id; after; ) {
    const { entries, next } = await reader.page({ after, limit: NEARBY, oldestFirst: side === 'after' }, about);
    const step = entries.find((other) => !other.void && isMove(other.entry));
    if (step) return step.entry.kind === 'attempt' ? (step as Standing<'attempt'>) : undefined;
    after = next;
  }
  return undefined;
}

/** Whether the climber has tried another route since a check, and before some later entry if one is given. */
export async function hasClimbedElsewhere(
  reader: Reader,
  { id, data: { who, route } }: Entry<'attempt'>,
  before?: string,
): Promise<boolean> {
  const isInTime = (other: string): boolean => !before || other < before;
  for (let after: string | undefined = id; after && isInTime(after); ) {
    const { entries, next } = await reader.page({ after, limit: BATCH, oldestFirst: true });
    const inForce = entries.flatMap((standing) =>
      !standing.void && isInTime(standing.entry.id) ? standing.entry : [],
    );
    if (inForce.some(({ kind, data }) => kind === 'attempt' && data.who.id === who.id && data.route.id !== route.id))
      return true;
    after = next;
  }
  return false;
}

/** Whether a check that set out from the route's end was a new trip, whatever became of the one before. */
function isNewTrip(earlier: Data<'attempt'>, settled: ClimbResult, wasSettled: boolean): boolean {
  if (isOnRoute(settled.footing)) return false;
  return wasSettled || earlier.footing === settled.footing;
}

/**
 * Where a check began, now that the one before it is settled. `proposals` holds, by attempt, the results that are
 * worked out but not yet confirmed.
 */
export async function readSettledStart(
  reader: Reader,
  attempt: Entry<'attempt'>,
  proposals: ReadonlyMap<string, ClimbResult | undefined>,
): Promise<number> {
  const { position, direction, length } = attempt.data.stance;
  const earlier = (await readNeighbour(reader, attempt, 'before'))?.written;
  const verdict = earlier && (await reader.thing('verdict', earlier.id));
  const settled = earlier && (proposals.get(earlier.id) ?? verdict?.result);
  if (!settled || earlier.data.stance.length !== length) return position;
  const wasSettled = !!verdict?.by && verdict.by < attempt.id;
  if (position === 0 && isNewTrip(earlier.data, settled, wasSettled)) return position;
  const start = earlier.data.stance.direction === direction ? settled.position : length - settled.position;
  return start === position || (await hasClimbedElsewhere(reader, earlier, attempt.id)) ? position : start;
}
