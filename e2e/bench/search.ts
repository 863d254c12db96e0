import { OLD_WORD } from '../support/campaign';
import { inNewTab, withDexie } from './rig';
import { runs, test } from './sizes';

/** Past this a scan takes many seconds, and is run once. */
const LARGEST_REPEATED = 10_000;

const PAUSES = { 'the instant the Log opens': 0, '1.5 s after it opens': 1500 };

async function timeSearch(word) {
  const box = document.querySelector('[type=search]');
  const type = (text) => {
    box.focus();
    box.value = text;
    box.dispatchEvent(new Event('input'));
  };
  const found = () => document.querySelector('article')?.textContent.includes(word);
  let longestTask = 0;
  new PerformanceObserver((tasks) => {
    longestTask = Math.max(longestTask, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });

  const first = await window.timed(() => type(word), found);
  await window.timed(
    () => type('qqq'),
    () => document.body.textContent.includes('Nothing matches'),
  );
  const again = await window.timed(() => type(word), found);
  type('');
  return { first, again, longestTask };
}

async function filterScan(word) {
  const database = await new Dexie('bismuth').open();
  const began = performance.now();
  await database
    .table('entries')
    .reverse()
    .filter(({ entry }) => JSON.stringify(entry.data).toLowerCase().includes(word))
    .limit(16)
    .toArray();
  return performance.now() - began;
}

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
