import { OLD_WORD } from '../support/campaign';
import { inNewTab, withDexie } from './rig';
import { filterScan, timeSearch } from './searching';
import { runs, test } from './sizes';

/** Past this a scan takes many seconds, and is run once. */
const LARGEST_REPEATED = 10_000;

const PAUSES = { 'the instant the Log opens': 0, '1.5 s after it opens': 1500 };

async function measureSearch(phone, note, run) {
  if (run > 0 && phone.size > LARGEST_REPEATED) return;
  const scan = await withDexie(phone, filterScan, OLD_WORD);
  note('Dexie .filter() scan (ms)', scan);
  for (const [moment, pause] of Object.entries(PAUSES)) {
    await inNewTab(phone, phone.site.url, async (tab) => {
      await tab.tap('Log');
      await tab.page.locator('article').first().waitFor();
      await tab.page.waitForTimeout(pause);
      const { first, again, longestTask } = await tab.page.evaluate(timeSearch, OLD_WORD);
      note(`First search, ${moment} (ms)`, first);
      note(`Scan / first search, ${moment}`, scan / first);
      note('Searching again (ms)', again);
      note('Scan / searching again', scan / again);
      note('Longest task (ms)', longestTask);
    });
  }
}

test('searching', ({ inTurns }) => inTurns(runs(3), measureSearch));
