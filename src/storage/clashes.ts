import { shortsOf } from '../log/clashes';
import { isSame, type Loss, type Short } from '../log/entry';
import { stampOf } from '../log/ids';
import { changesOf } from '../log/kinds/all';
import { actionOf, lossOf } from '../log/losses';
import { present } from '../log/text';
import { readEntryRows, readLosers } from './entry-rows';
import { Restating } from './restate';
import { type EntryRow, entryKey, LAST, type Tables, thingKey } from './schema';
import { storesOf } from './stores';
import { current, readThingRows } from './things/thing-rows';

async function readLoss(tables: Tables, campaign: string, { entry: { id } }: EntryRow): Promise<Loss | undefined> {
  const sameStamp = storesOf(tables)
    .entries.where('key')
    .between(entryKey(campaign, id), entryKey(campaign, stampOf(id) + LAST));
  const entries = (await sameStamp.toArray()).flatMap((row) =>
    !row.void && actionOf(row.entry) === id ? row.entry : [],
  );
  const keys = entries.flatMap((entry) => changesOf(entry).map((change) => thingKey(campaign, entry.secrecy, change)));
  const shorts = (await readThingRows(tables, [...new Set(keys)])).flatMap((row) => shortsOf(current(row)));
  return lossOf(
    entries,
    entries.flatMap((entry) => shorts.filter((short) => short.entry === entry.id)),
  );
}

function storeLosses(tables: Tables, campaign: string, rows: readonly EntryRow[], loss?: Loss): Promise<Short[]> {
  const restating = new Restating(tables, campaign);
  for (const row of rows) restating.alter({ ...row, loss });
  return restating.store();
}

/**
 * Works out afresh who lost what, from a clock stamp on. `shorts` are those of the things that have just changed.
 * Every loser since is let back in, and then they are put out one by one, oldest first. So the outcome depends on
 * the entries alone, and not on the order in which they came.
 */
export async function judgeClashes(
  tables: Tables,
  campaign: string,
  from: string,
  shorts: readonly Short[],
): Promise<void> {
  const suspects = new Set<string>();
  async function suspect(found: readonly Short[], since: string): Promise<void> {
    const ids = found.flatMap(({ entry }) => (entry > since ? entry : []));
    if (ids.length === 0) return;
    for (const { entry } of present(await readEntryRows(tables, campaign, ids))) suspects.add(actionOf(entry));
  }

  const losers = (await readLosers(tables, campaign, from)).filter(({ loss }) => loss?.shorts.length);
  for (const { entry } of losers) suspects.add(entry.id);
  await suspect([...shorts, ...(losers.length > 0 ? await storeLosses(tables, campaign, losers) : [])], from);
  while (suspects.size > 0) {
    const [id = ''] = [...suspects].sort();
    suspects.delete(id);
    const [row] = await readEntryRows(tables, campaign, [id]);
    if (!row || row.void) continue;
    const loss = await readLoss(tables, campaign, row);
    if (isSame(loss, row.loss)) continue;
    await suspect(await storeLosses(tables, campaign, [row], loss), stampOf(id));
  }
}
