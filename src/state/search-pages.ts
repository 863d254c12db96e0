import { type Searcher, storeSearchPage } from '../storage/search-pages';
import { database } from './database';
import type { Report } from './progress';
import { viewer } from './view';

export function searcherOf(campaign: string): Searcher {
  return { campaign, viewer: viewer(), version: import.meta.env.VITE_VERSION };
}

/** After many entries have arrived at once, so that the first search need not put them all into words. */
export async function prepareSearch(campaign: string, report: Report): Promise<void> {
  await report('Getting search ready');
  try {
    while (await database.write((tables) => storeSearchPage(tables, searcherOf(campaign))));
  } catch {
    // The entries are in, and search works without stored pages.
  }
}
