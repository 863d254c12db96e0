import { changesOf } from '../../log/kinds/all';
import { shortfallsOf } from '../../log/things/things';
import { type EntryRow, type Tables, thingKey } from '../schema';
import { storeThings } from './indexing';
import { foldThings, type Refolded, type Touched } from './replay';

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

/** The things split from this one that now get more of it, or less. */
function outdatedSplits(campaign: string, { thing: { type, since }, cached, snapshots }: Refolded): Touched[] {
  const [was, is] = [shortfallsOf(cached.at(-1)?.thing), shortfallsOf(snapshots.at(-1)?.thing)];
  return Object.keys({ ...was, ...is })
    .filter((id) => was[id] !== is[id])
    .map((id) => ({ key: thingKey(campaign, since.secrecy, { type, id }), type, id, since, steps: [], gone: 0 }));
}

/** Updates the things touched by entries that have just come into force or out of it, given oldest first. */
export async function refold(tables: Tables, campaign: string, flipped: readonly EntryRow[]): Promise<void> {
  let touched = touchedBy(campaign, flipped);
  while (touched.length > 0) {
    const refolded = await foldThings(tables, campaign, touched);
    await storeThings(tables, campaign, refolded);
    touched = refolded.flatMap((source) => outdatedSplits(campaign, source));
  }
}
