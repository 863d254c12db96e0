import { byId, type Entry, type Standing } from '../log/entry';
import { currentEvening, eveningsOf } from '../log/evenings';
import { changesOf } from '../log/folds/all';
import { SOLE } from '../log/folds/campaign';
import { present } from '../log/text';
import type { ThingRef, ThingType } from '../log/things';
import type { Reader } from '../storage/reader';

/** Things that make sense on another phone only with their later edits and moves. */
const EVOLVING: ThingType[] = ['character', 'route', 'machine', 'carcass', 'haul', 'findings'];

/** Goes with every share, so that no phone passes off a stock major result as final. */
const MAJOR_NOTICE: ThingRef = { type: 'majorReplaced', id: SOLE };

const RULES: ThingRef[] = [
  { type: 'house', id: SOLE },
  { type: 'table', id: 'minor' },
];

const STRETCH = 300;

async function historyOf(reader: Reader, refs: readonly ThingRef[]): Promise<Standing[]> {
  return (await Promise.all(refs.map((ref) => reader.everything([ref])))).flat();
}

async function shelved(reader: Reader, type: ThingType, shelf: string): Promise<ThingRef[]> {
  return (await reader.shelf(type, shelf)).map(({ id }) => ({ type, id }));
}

async function laterStateOf(reader: Reader, ref: ThingRef): Promise<Standing[]> {
  if (ref.type !== 'route') return reader.everything([ref]);
  const history = await historyOf(reader, [ref, ...(await shelved(reader, 'hazard', ref.id))]);
  // Other people's old attempts are the route's story, not its state.
  return history.filter(({ entry }) => entry.kind === 'route' || entry.kind === 'hazard');
}

/** The entries, all that they need, the undos that bear on them, and the present state of what they are about. */
async function withDependencies(reader: Reader, wanted: readonly Standing[]): Promise<Entry[]> {
  const chosen = new Map<string, Entry>();
  const followed = new Set<string>();
  let arrivals = [...wanted, ...(await reader.everything([MAJOR_NOTICE]))];
  while (arrivals.length > 0) {
    const fresh = arrivals.filter(({ entry }) => !chosen.has(entry.id) && chosen.set(entry.id, entry));
    const missing = new Set(
      present(fresh.flatMap(({ entry, markedBy }) => [...entry.needs, markedBy])).filter((id) => !chosen.has(id)),
    );
    const refs = fresh
      .flatMap(({ entry }) => changesOf(entry))
      .filter(
        ({ type, id }) => EVOLVING.includes(type) && !followed.has(`${type}/${id}`) && followed.add(`${type}/${id}`),
      );
    arrivals = (
      await Promise.all([reader.entries([...missing]), ...refs.map((ref) => laterStateOf(reader, ref))])
    ).flat();
  }
  return [...chosen.values()].sort(byId);
}

/** Reads back only as far as the evening goes. */
async function readEvening(reader: Reader, now: number): Promise<Standing[]> {
  const seen: Standing[] = [];
  let evening: Standing[] = [];
  for (let after: string | undefined; ; ) {
    const { entries, next } = await reader.stretch({ after, limit: Math.max(STRETCH, seen.length) });
    seen.push(...entries);
    const before = evening;
    evening = currentEvening(eveningsOf(seen), now)?.entries ?? [];
    if (!next || (evening.length > 0 && evening[0] === before[0] && evening.length === before.length)) return evening;
    after = next;
  }
}

export type ShareScope = 'campaign' | 'evening' | ThingRef;

/** What a share holds. The reader must be an outsider's, whatever the view. */
export async function gatherShare(reader: Reader, scope: ShareScope, now: number): Promise<Entry[]> {
  if (scope === 'campaign') return (await reader.everything()).map(({ entry }) => entry);
  if (scope === 'evening')
    return withDependencies(reader, [...(await readEvening(reader, now)), ...(await historyOf(reader, RULES))]);
  const pack = scope.type === 'character' ? await shelved(reader, 'haul', scope.id) : [];
  return withDependencies(
    reader,
    await historyOf(reader, [scope, ...pack, ...(await shelved(reader, 'note', scope.id))]),
  );
}
