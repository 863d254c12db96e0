import type { Short } from '../../log/entry';
import type { Force } from '../../log/marks';
import { present } from '../../log/text';
import { upgraded } from '../../log/upgrade';
import { advanceHeads } from '../authors';
import { judgeClashes } from '../clashes';
import { linksOf, reconsider } from '../restate';
import { BATCH, type EntryRow, entryKey, LAST, type Progress, type Tables } from '../schema';
import { storesOf } from '../stores';
import { refold } from './refold';

/**
 * Brings each row's entry, and what it derives from that, up to date, and returns the rows that changed. It leaves
 * every clash unjudged. `outOfForce` is gathered from batch to batch.
 */
function rederive(campaign: string, rows: readonly EntryRow[], outOfForce: Map<string, Force>): EntryRow[] {
  const changed: EntryRow[] = [];
  for (const row of rows) {
    const { entry, links } = row;
    row.entry = upgraded(entry);
    if (row.loss?.shorts.length) row.loss = undefined;
    const hasMoved = reconsider(row, present(row.entry.needs.map((id) => outOfForce.get(id))));
    row.links = linksOf(campaign, row);
    if (row.void) outOfForce.set(row.entry.id, { void: true, veiled: row.veiled, undo: row.undo });
    if (hasMoved || row.entry !== entry || row.links.join() !== links.join()) changed.push(row);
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
    const outOfForce = new Map<string, Force>();
    const shorts: Short[] = [];
    for (let after: string | undefined = entryKey(campaign, ''); after; ) {
      const range = storesOf(tables).entries.where('key').between(after, entryKey(campaign, LAST), false);
      const rows: EntryRow[] = await range.limit(BATCH).toArray();
      await storesOf(tables).entries.bulkPut(rederive(campaign, rows, outOfForce));
      const inForce = rows.filter((row) => !row.void);
      shorts.push(...(await refold(tables, campaign, inForce)));
      await advanceHeads(
        tables,
        campaign,
        rows.map((row) => row.entry),
      );
      done += rows.length;
      progress?.(done, total);
      after = rows[BATCH - 1]?.key;
    }
    await judgeClashes(tables, campaign, '', shorts);
  }
}
