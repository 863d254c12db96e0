import { byId, type Entry, type Standing } from '../log/entry';
import { SOLE } from '../log/folds/campaign';
import { changesOf } from '../log/kinds/all';
import { present } from '../log/text';
import type { ThingRef, ThingType } from '../log/things';
import type { Reader } from '../storage/reader';
import { readEvening } from './evening';
import { followersOf, presentStateOf } from './present-state';

/** Things that make sense on another phone only with their later edits and moves. */
const EVOLVING: ThingType[] = ['character', 'route', 'machine', 'carcass', 'haul', 'findings'];

/** Goes with every share, so that no phone passes off a stock major result as final. */
const MAJOR_NOTICE: ThingRef = { type: 'majorReplaced', id: SOLE };

const RULES: ThingRef[] = [
  { type: 'house', id: SOLE },
  { type: 'table', id: 'minor' },
];

/** The entries, all that they need, the undos that bear on them, and the present state of what they are about. */
async function withDependencies(reader: Reader, wanted: readonly Standing[]): Promise<Entry[]> {
  const chosen = new Map<string, Entry>();
  const followed = new Set<string>();
  let arrivals = [...wanted, ...(await reader.everything([MAJOR_NOTICE]))];
  while (arrivals.length > 0) {
    const fresh = arrivals.filter(({ written }) => !chosen.has(written.id) && chosen.set(written.id, written));
    const missing = new Set(
      present(fresh.flatMap(({ entry, markedBy }) => [...entry.needs, markedBy])).filter((id) => !chosen.has(id)),
    );
    const refs = fresh
      .flatMap(({ entry }) => changesOf(entry))
      .filter(
        ({ type, id }) => EVOLVING.includes(type) && !followed.has(`${type}/${id}`) && followed.add(`${type}/${id}`),
      );
    arrivals = (
      await Promise.all([reader.entries([...missing]), ...refs.map((ref) => presentStateOf(reader, ref))])
    ).flat();
  }
  return [...chosen.values()].sort(byId);
}

export type ShareScope = 'campaign' | 'evening' | ThingRef;

/** What a share holds. The reader must be an outsider's, whatever the view. */
export async function gatherShare(reader: Reader, scope: ShareScope, now: number): Promise<Entry[]> {
  if (scope === 'campaign') return (await reader.everything()).map(({ written }) => written);
  if (scope === 'evening') {
    const rules = await Promise.all(RULES.map((ref) => presentStateOf(reader, ref)));
    return withDependencies(reader, [...(await readEvening(reader, now)), ...rules.flat()]);
  }
  const followers = await followersOf(reader, scope);
  // A character goes with their pack, not with all that they ever did.
  const wanted =
    scope.type === 'character'
      ? followers.filter(({ entry }) => changesOf(entry).some(({ type }) => type === 'haul'))
      : followers;
  return withDependencies(reader, [...(await reader.everything([scope])), ...wanted]);
}
