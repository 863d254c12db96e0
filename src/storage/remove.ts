import { addDigests, digestOf } from '../log/digest';
import { byId, type Entry } from '../log/entry';
import { isMarker } from '../log/marks';
import { present } from '../log/text';
import { authorOf, writtenAfter } from './authors';
import { appendInBatches } from './bulk';
import { dependentsOf } from './dependents';
import { type EntryRow, entryKey, type Tables } from './schema';
import { forgetPages } from './search-keys';
import { refold } from './things/refold';

/** Takes entries that have just been deleted out of their authors' heads. */
async function rewindHeads(tables: Tables, campaign: string, entries: readonly Entry[]): Promise<void> {
  const open = entries.filter(({ secrecy }) => !secrecy);
  for (const author of new Set(open.map(authorOf))) {
    const key = entryKey(campaign, author);
    const [row, last] = await Promise.all([tables.authors.get(key), writtenAfter(tables, campaign, author).last()]);
    const digest = addDigests(row?.head.digest ?? 0, -digestOf(open.filter((entry) => authorOf(entry) === author)));
    if (last) await tables.authors.put({ key, author, head: { latest: last.entry.id, digest } });
    else await tables.authors.delete(key);
  }
}

async function deleteRows(tables: Tables, campaign: string, rows: readonly EntryRow[]): Promise<void> {
  await tables.entries.bulkDelete(rows.map(({ key }) => key));
  const wereInForce = rows.filter((row) => !row.void).map((row) => ({ ...row, void: true }));
  await refold(tables, campaign, wereInForce);
  const entries = rows.map(({ entry }) => entry);
  await rewindHeads(tables, campaign, entries);
  await forgetPages(tables, campaign, entries);
}

/**
 * Deletes entries that nothing else needs, as if they had never come, at a cost that follows their number.
 * `unerased` gives back notes whose erasures are among them.
 */
export async function remove(
  tables: Tables,
  campaign: string,
  leaving: readonly EntryRow[],
  unerased: readonly Entry[],
): Promise<void> {
  const gone = new Set(leaving.map(({ entry }) => entry.id));
  // Whatever a leaving undo had a say in is taken out too, and stored again without it.
  const unmarked = leaving.flatMap(({ entry }) =>
    isMarker(entry) && !gone.has(entry.data.entry) ? entry.data.entry : [],
  );
  const disturbed = [
    ...present(await tables.entries.bulkGet(unmarked.map((id) => entryKey(campaign, id)))),
    ...(await dependentsOf(tables, campaign, unmarked)),
  ];
  const rows = [...new Map([...leaving, ...disturbed].map((row) => [row.key, row])).values()];
  rows.sort((first, second) => byId(first.entry, second.entry));
  await deleteRows(tables, campaign, rows);
  const returning = rows
    .filter(({ entry }) => !gone.has(entry.id))
    .map(({ entry }) => unerased.find(({ id }) => id === entry.id) ?? entry);
  await appendInBatches(tables, campaign, returning);
}
