import { effect, signal } from '@preact/signals';
import { findGap, PAGE_ENTRIES, readCatalogue, type Searcher, storeSearchPage } from '../storage/search-pages';
import { database } from './database';
import { path } from './navigation';
import { tasksRunning } from './notices';
import type { Report } from './progress';
import { campaignId, revision } from './store';
import { viewer } from './view';

/** How long the app must have been left alone, which is also enough for a screen to finish drawing. */
const STILL_MS = 600;

export const isSearchReading = signal(false);

export function searcherOf(campaign: string): Searcher {
  return { campaign, viewer: viewer(), version: import.meta.env.VITE_VERSION };
}

/** Sync's camera and codes need all the time that there is, though nobody is touching the screen. */
function isBusy(): boolean {
  return tasksRunning.value > 0 || isSearchReading.value || path.value[0] === 'sync';
}

/** Returns whether it has done all that it can. */
async function storeMissingPages(searcher: Searcher, mayGoOn: () => boolean): Promise<boolean> {
  try {
    let isLacking = !!(await database.read(async (tables) => findGap(tables, await readCatalogue(tables, searcher))));
    while (isLacking && mayGoOn()) isLacking = await database.write((tables) => storeSearchPage(tables, searcher));
    return !isLacking;
  } catch {
    // Search works without stored pages, so a full disk is no reason to interrupt anyone, or to keep trying.
    return true;
  }
}

/** The last stage of a restore or a join, since the log is likely to be searched before the app is left alone. */
export async function readySearch(campaign: string, added: number, report: Report): Promise<void> {
  const label = 'Getting search ready';
  let pages = 0;
  await report(label, 0, added);
  await storeMissingPages(searcherOf(campaign), () => {
    void report(label, pages++ * PAGE_ENTRIES, added);
    return true;
  });
}

/**
 * Stores the open campaign's missing search pages whenever the app is left alone, however its entries arrived.
 * A touch or a key stops it after the page in hand.
 */
export function keepSearchPages(): void {
  const touches = signal(0);
  for (const type of ['pointerdown', 'keydown', 'scroll']) addEventListener(type, () => touches.value++, true);
  let wholeAt: string | undefined;
  effect(() => {
    const now = `${campaignId.value} ${revision.value}`;
    void touches.value;
    if (isBusy() || now === wholeAt) return;
    let isStill = true;
    const timer = setTimeout(async () => {
      if (await storeMissingPages(searcherOf(campaignId.value), () => isStill && !document.hidden)) wholeAt = now;
    }, STILL_MS);
    return () => {
      isStill = false;
      clearTimeout(timer);
    };
  });
}
