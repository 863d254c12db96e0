import { OLD_WORD } from '../support/campaign';
import { inNewTab, withDexie } from './rig';
import { dropPages, filterScan, outdatePages, timeSearch, untilPagesAreStored } from './searching';
import { runs, test } from './sizes';

/** Past this a scan takes many seconds, and is run once. */
const LARGEST_REPEATED = 10_000;

/** What happens to the stored search pages first. A restore or a join leaves them whole. */
const STATES = {
  'as restored': undefined,
  'after an update or a rename': outdatePages,
  'with no pages stored': dropPages,
};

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
      if (spoil) return tab.page.evaluate(untilPagesAreStored);
      note('Searching again (ms)', again);
      note('Scan / searching again', scan / again);
    });
  }
}

test('searching', ({ inTurns }) => inTurns(runs(3), measureSearch));
