import { OLD_WORD } from '../support/campaign';
import { inNewTab } from './rig';
import { runs, test } from './sizes';
import { timeSearch } from './time-search';

/** Many entries have it, the newest among them. */
const COMMON_WORD = 'dissected';

function searchFor(phone, word) {
  return inNewTab(phone, phone.site.url, async (tab) => {
    await tab.tap('Log');
    await tab.page.locator('article').first().waitFor();
    return tab.page.evaluate(timeSearch, word);
  });
}

async function measureSearch(phone, note) {
  note('The newest matches (ms)', (await searchFor(phone, COMMON_WORD)).first);
  const { whole, again, longestTask } = await searchFor(phone, OLD_WORD);
  note('The whole log (ms)', whole);
  note('Searching again (ms)', again);
  note('Longest task (ms)', longestTask);
}

test('searching', ({ inTurns }) => inTurns(runs(3), measureSearch));
