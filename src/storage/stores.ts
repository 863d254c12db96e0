import type { Collection, Table } from 'dexie';
import { type Campaign, type EntryRow, type Head, LAST, type Membership, type Tables, type ThingRow } from './schema';

interface Stores {
  campaigns: Table<Campaign, string>;
  entries: Table<EntryRow, string>;
  things: Table<ThingRow, string>;
  totals: Table<{ key: string; total: number }, string>;
  authors: Table<{ key: string; author: string; head: Head }, string>;
  memberships: Table<Membership, string>;
}

/** Opens a transaction's tables. Biome lets nothing outside `storage` import this. */
export function storesOf(tables: Tables): Stores {
  return tables as unknown as Stores;
}

/** The rows of one campaign, in a store whose keys start with it. */
export function within<Row>(table: Table<Row, string>, campaign: string): Collection<Row, string> {
  return table.where('key').between(`${campaign}/`, `${campaign}/${LAST}`);
}

/** A transaction with nothing to do would commit, so it is kept reading until some other work is done. */
export async function whileHeldOpen<Result>(tables: Tables, work: Promise<Result>): Promise<Result> {
  let isDone = false;
  void Promise.allSettled([work]).then(() => {
    isDone = true;
  });
  while (!isDone) await storesOf(tables).campaigns.get('');
  return work;
}
