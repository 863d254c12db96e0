import { isVeiled } from '../../log/gate';
import { isVoid } from '../../log/marks';
import { upgraded } from '../../log/upgrade';
import { linksOf } from '../append';
import { advanceHeads } from '../authors';
import { BATCH, type EntryRow, entryKey, LAST, type Progress, type Tables } from '../schema';
import { storesOf } from '../stores';
import { refold } from './refold';

/** Ids, gathered from batch to batch. */
interface OutOfForce {
  voided: Set<string>;
  veiled: Set<string>;
}

/** Brings each row's entry, and what it derives from that, up to date, and returns the rows that changed. */
function rederive(campaign: string, rows: readonly EntryRow[], { voided, veiled }: OutOfForce): EntryRow[] {
  const derived = (row: EntryRow): string => [!!row.void, !!row.veiled, row.entry.tells, row.links].join();
  const changed: EntryRow[] = [];
  for (const row of rows) {
    const before = derived(row);
    row.entry = upgraded(row.entry);
    row.links = linksOf(campaign, row.entry);
    row.void = isVoid(row, (id) => voided.has(id));
    row.veiled = isVeiled(row, (id) => veiled.has(id));
    if (row.void) voided.add(row.entry.id);
    if (row.veiled) veiled.add(row.entry.id);
    if (derived(row) !== before) changed.push(row);
  }
  return changed;
}

/** Folds every campaign's cached state afresh, a batch at a time. */
export async function rebuild(tables: Tables, progress?: Progress): Promise<void> {
  progress?.(0, 1);
  await Promise.all([
    storesOf(tables).things.clear(),
    storesOf(tables).totals.clear(),
    storesOf(tables).authors.clear(),
  ]);
  const total = await storesOf(tables).entries.count();
  let done = 0;
  for (const campaign of await storesOf(tables).campaigns.toCollection().primaryKeys()) {
    const outOfForce: OutOfForce = { voided: new Set(), veiled: new Set() };
    for (let after: string | undefined = entryKey(campaign, ''); after; ) {
      const range = storesOf(tables).entries.where('key').between(after, entryKey(campaign, LAST), false);
      const rows: EntryRow[] = await range.limit(BATCH).toArray();
      await storesOf(tables).entries.bulkPut(rederive(campaign, rows, outOfForce));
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
