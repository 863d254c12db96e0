import type { Entry } from '../log/entry';
import { changesOf } from '../log/kinds/all';
import { LAST, type Tables } from './schema';

/** The ids from `from` up to, but not including, `before`. */
export interface IdRange {
  from: string;
  before: string;
}

export interface PageKey extends IdRange {
  key: string;
  /** The views that it is for. */
  viewers: string[];
  /** Stands for all else that the words depend on. */
  edition: string;
}

/** It ends in the time, so that a page made again is never taken for the one that was dropped. */
export function newPageKey(campaign: string, { before, from, viewers, edition }: Omit<PageKey, 'key'>): string {
  return [campaign, before, from, viewers.join(), edition, Date.now()].join('/');
}

/** The stored pages that reach past an id, oldest first. */
export async function readPageKeys(tables: Tables, campaign: string, past = ''): Promise<PageKey[]> {
  const range = tables.searchPages.where('key').between(`${campaign}/${past}`, `${campaign}/${LAST}`);
  return (await range.primaryKeys()).map((key) => {
    const [, before = '', from = '', viewers = '', edition = ''] = key.split('/');
    return { key, before, from, viewers: viewers.split(','), edition };
  });
}

/** A settlement or a ruling changes how its roll reads. */
function rewordedBy(entry: Entry): string[] {
  return changesOf(entry).flatMap(({ type, id }) => (type === 'verdict' || type === 'findings' ? id : []));
}

/** Drops the search pages that these entries have put out of date, by coming, going or being marked. */
export async function forgetPages(tables: Tables, campaign: string, entries: readonly Entry[]): Promise<void> {
  const ids = entries.flatMap((entry) => [entry.id, ...rewordedBy(entry)]).sort();
  if (ids.length === 0) return;
  const pages = await readPageKeys(tables, campaign, ids[0]);
  const stale = pages.filter(({ from, before }) => ids.some((id) => id >= from && id < before));
  await tables.searchPages.bulkDelete(stale.map(({ key }) => key));
}
