import { isVeiled } from '../log/gate';
import { linksOf } from './append';
import { advanceHeads } from './authors';
import { refold } from './refold';
import { BATCH, type EntryRow, entryKey, LAST, type Progress, type Tables } from './schema';

/** The rows whose links or veil are out of date, brought up to date. `veiled` gathers ids from batch to batch. */
function rederive(campaign: string, rows: readonly EntryRow[], veiled: Set<string>): EntryRow[] {
  return rows.flatMap((row) => {
    const fresh = { ...row, links: linksOf(campaign, row.entry), veiled: isVeiled(row, (id) => veiled.has(id)) };
    if (fresh.veiled) veiled.add(row.entry.id);
    return fresh.veiled === !!row.veiled && fresh.links.join() === row.links.join() ? [] : fresh;
  });
}

/** Folds every campaign's cached state afresh, a batch at a time. The entries themselves are left as they are. */
export async function rebuild(tables: Tables, progress?: Progress): Promise<void> {
  progress?.(0, 1);
  await Promise.all([tables.things.clear(), tables.totals.clear(), tables.authors.clear(), tables.searchPages.clear()]);
  const total = await tables.entries.count();
  let done = 0;
  for (const campaign of await tables.campaigns.toCollection().primaryKeys()) {
    const veiled = new Set<string>();
    for (let after: string | undefined = entryKey(campaign, ''); after; ) {
      const range = tables.entries.where('key').between(after, entryKey(campaign, LAST), false);
      const rows: EntryRow[] = await range.limit(BATCH).toArray();
      await tables.entries.bulkPut(rederive(campaign, rows, veiled));
      await refold(
        tables,
        campaign,
        rows.filter((row) => !row.void),
      );
      await advanceHeads(
        tables,
        campaign,
        rows.map((row) => row.entry),
      );
      done += rows.length;
      progress?.(done, total);
      after = rows[BATCH - 1]?.key;
    }
  }
}
