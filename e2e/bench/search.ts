import { expect } from '@playwright/test';
import { OLD_WORD } from '../support/campaign';
import { searchPageKeys, untilPagesAreStored } from '../support/search-pages';
import { inNewTab, timeTap, withDexie } from './rig';
import { dropPages, filterScan, outdatePages, timeSearch } from './searching';
import { runs, test } from './sizes';

/** Past this a scan takes many seconds, and is run once. */
const LARGEST_REPEATED = 10_000;

/** A shorter log has no pages. */
const SMALLEST_PAGED = 500;

/** What happens to the stored search pages first. The last two states last until the app has been left alone. */
const STATES = {
  'as restored': undefined,
  'straight after an update or a rename': outdatePages,
  'with no pages stored': dropPages,
};

/** From no pages at all, with a roll while they are being stored. */
async function measureStoring(phone, note) {
  await withDexie(phone, dropPages);
  await inNewTab(phone, phone.site.url, async (tab) => {
    await expect.poll(() => tab.page.evaluate(searchPageKeys), { intervals: [100] }).not.toEqual([]);
    note(
      'A dissection while pages are being stored (ms)',
      await timeTap(tab, tab.button('Roll'), '.result', { whole: true }),
    );
    await tab.tap('Undo');
  });
  await withDexie(phone, dropPages);
  await inNewTab(phone, phone.site.url, async (tab) => {
    const began = await tab.page.evaluate(() => performance.timeOrigin);
    const ended = await untilPagesAreStored(tab);
    note('From a start until every page is stored (ms)', ended - began);
  });
}

async function measureSearch(phone, note, run) {
  if (run > 0 && phone.size > LARGEST_REPEATED) return;
  const scan = await withDexie(phone, filterScan, OLD_WORD);
  note('Dexie .filter() scan (ms)', scan);
  for (const [state, spoil] of Object.entries(STATES)) {
    if (spoil) await withDexie(phone, spoil);
    await inNewTab(phone, phone.site.url, async (tab) => {
      await tab.tap('Log');
      await tab.page.locator('article').first().waitFor();
      const { first, whole, again, longestTask } = await tab.page.evaluate(timeSearch, OLD_WORD);
      note(`First search, at once, ${state} (ms)`, first);
      note(`Scan / first search, ${state}`, scan / first);
      note(`Until the whole log has been searched, ${state} (ms)`, whole);
      note(`Longest task, ${state} (ms)`, longestTask);
      if (spoil) return;
      note('Searching again (ms)', again);
      note('Scan / searching again', scan / again);
    });
  }
  if (phone.size >= SMALLEST_PAGED) await measureStoring(phone, note);
}

test('searching', ({ inTurns }) => inTurns(runs(3), measureSearch));
