import type { Collection } from 'dexie';
import { addDigests, digestOf } from '../log/digest';
import type { Entry } from '../log/entry';
import { laterId } from '../log/ids';
import { type EntryRow, entryKey, type Heads, LAST, type Tables } from './schema';
import { storesOf, within } from './stores';

/** Stands for the author of entries from format 1, which name none. */
export const NO_AUTHOR = '';

export function authorOf(entry: Entry): string {
  return entry.author ?? NO_AUTHOR;
}

export function authorLink(campaign: string, author: string, id: string): string {
  return `${campaign}@${author}/${id}`;
}

/** The heads of a log once it has gained some public entries. */
export function advanced(heads: Heads, entries: readonly Entry[]): Heads {
  const after = { ...heads };
  for (const entry of entries) {
    const { latest = '', digest = 0 } = after[authorOf(entry)] ?? {};
    after[authorOf(entry)] = {
      latest: laterId(latest, entry.id),
      digest: addDigests(digest, digestOf([entry])),
    };
  }
  return after;
}

/** Counts newly stored entries towards their authors' heads. */
export async function advanceHeads(tables: Tables, campaign: string, entries: readonly Entry[]): Promise<void> {
  const open = entries.filter(({ secrecy }) => !secrecy);
  const authors = [...new Set(open.map(authorOf))];
  const rows = await storesOf(tables).authors.bulkGet(authors.map((author) => entryKey(campaign, author)));
  const heads = Object.fromEntries(rows.flatMap((row) => (row ? [[row.author, row.head]] : [])));
  await storesOf(tables).authors.bulkPut(
    Object.entries(advanced(heads, open)).map(([author, head]) => ({ key: entryKey(campaign, author), author, head })),
  );
}

export async function readHeads(tables: Tables, campaign: string): Promise<Heads> {
  const rows = await within(storesOf(tables).authors, campaign).toArray();
  return Object.fromEntries(rows.map(({ author, head }) => [author, head]));
}

function rangeAfter(tables: Tables, campaign: string, author: string, after = ''): Collection<EntryRow, string> {
  return storesOf(tables)
    .entries.where('links')
    .between(authorLink(campaign, author, after), authorLink(campaign, author, LAST), false);
}

/** An author's public entries past an id, oldest first. */
export function writtenAfter(tables: Tables, campaign: string, author: string, after?: string): Promise<EntryRow[]> {
  return rangeAfter(tables, campaign, author, after).toArray();
}

export async function idsWrittenAfter(
  tables: Tables,
  campaign: string,
  author: string,
  after?: string,
  most = Infinity,
): Promise<string[]> {
  const keys = await rangeAfter(tables, campaign, author, after).limit(most).primaryKeys();
  return keys.map((key) => key.slice(entryKey(campaign, '').length));
}
