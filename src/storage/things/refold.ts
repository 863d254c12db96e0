import { shortsOf } from '../../log/clashes';
import type { Short } from '../../log/entry';
import { changesOf } from '../../log/kinds/all';
import { type EntryRow, type Tables, thingKey } from '../schema';
import { storeThings } from './indexing';
import { foldThings, type Touched } from './replay';

function touchedBy(campaign: string, rows: readonly EntryRow[]): Touched[] {
  const touched = new Map<string, Touched>();
  for (const { entry, void: isVoid } of rows) {
    for (const change of changesOf(entry)) {
      const key = thingKey(campaign, entry.secrecy, change);
      const thing = touched.get(key) ?? { key, type: change.type, id: change.id, since: entry, steps: [], gone: 0 };
      touched.set(key, thing);
      if (isVoid) thing.gone++;
      else thing.steps.push({ entry, change });
    }
  }
  return [...touched.values()];
}

/**
 * Updates the things touched by entries that have just come into force or out of it, given oldest first. Returns the
 * shorts that those things now have. Unless the entries `areNew`, later ones may have outlasted them.
 */
export async function refold(
  tables: Tables,
  campaign: string,
  flipped: readonly EntryRow[],
  areNew = true,
): Promise<Short[]> {
  const touched = touchedBy(campaign, flipped);
  if (touched.length === 0) return [];
  const refolded = await foldThings(tables, touched, areNew);
  await storeThings(tables, campaign, refolded);
  return refolded.flatMap(({ snapshots }) => shortsOf(snapshots.at(-1)?.thing));
}
