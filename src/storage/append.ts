import { contestedFrom } from '../log/clashes';
import type { Entry } from '../log/entry';
import { mayNeed } from '../log/gate';
import { stampOf } from '../log/ids';
import { isMarker, marked } from '../log/marks';
import { Refusal } from '../log/refusal';
import { advanceHeads } from './authors';
import { judgeClashes } from './clashes';
import { Restating } from './restate';
import { type EntryRow, entryKey, type Progress, type Tables } from './schema';

/**
 * Stores entries that the campaign does not hold yet, given oldest first, and brings its cached state up to date.
 * Rolls, undo, syncs and restores all come through here. Only an action gives `walked`: the dependents that it has
 * just read, by id.
 */
export async function append(
  tables: Tables,
  campaign: string,
  entries: readonly Entry[],
  progress?: Progress,
  walked?: ReadonlyMap<string, EntryRow[]>,
): Promise<void> {
  const restating = new Restating(tables, campaign);
  for (const entry of entries) restating.add({ key: entryKey(campaign, entry.id), links: [], entry });
  await restating.loadNeeds(entries.map(({ id }) => id));
  for (const entry of entries) {
    for (const id of entry.needs) {
      const needed = restating.rows.get(id);
      if (!needed) throw new Refusal('An entry depends on another that is missing. Nothing was changed.');
      if (!mayNeed(entry, needed.entry)) throw new Refusal('An entry depends on a secret one. Nothing was changed.');
      if (isMarker(entry) && id === entry.data.entry) restating.alter(marked(needed, entry));
    }
  }
  const [shorts] = await Promise.all([restating.store(progress, walked), advanceHeads(tables, campaign, entries)]);

  const targets = entries.flatMap((entry) => (isMarker(entry) && restating.rows.get(entry.data.entry)?.entry) || []);
  const [from] = [...entries, ...targets].map(contestedFrom).sort();
  // An action has seen all that came before it, so unless it reaches back it is in no clash.
  const isClear =
    walked && entries.every(({ id }) => stampOf(id) === from) && shorts.every(({ entry }) => entry < (from ?? ''));
  if (from && !isClear) await judgeClashes(tables, campaign, from, shorts);
}
