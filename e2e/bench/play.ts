import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { BUILT_APP } from '../../scripts/serve.js';
import { OLD_WORD } from '../support/campaign';
import { inNewTab, timeTap, withDexie } from './rig';

export async function measureStart(phone, note) {
  const readyAt = ({ page }) => page.evaluate(() => window.readyAt);
  note('Start: blank page (ms)', await inNewTab(phone, phone.blankUrl, readyAt));
  await inNewTab(phone, phone.site.url, async (tab) => {
    note('Start: until Roll works (ms)', await readyAt(tab));
    await tab.page.locator('.trays').waitFor();
    note('Start: until the dice and stakes are in (ms)', await tab.page.evaluate(() => window.wholeAt));
    const scripts = await tab.page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .filter(({ name, startTime }) => name.endsWith('.js') && startTime < window.readyAt)
        .map(({ name }) => name),
    );
    const sizes = scripts.map((url) => gzipSync(readFileSync(join(BUILT_APP, 'assets', basename(url)))).length);
    note('Start: JavaScript, gzipped (kB)', sizes.reduce((total, size) => total + size) / 1000);
  });
}

const TABS = {
  Climb: '.faces',
  Machines: '.rounds ~ .panel .item',
  Party: '.slots',
  Log: 'article',
  Dissect: '.trays',
};

/** In a fresh tab each time, so every tab is opened for the first time since the start. */
export function measureTaps(phone, note) {
  return inNewTab(phone, phone.site.url, async (tab) => {
    // People take longer than this to reach for a button.
    await tab.page.waitForTimeout(1000);
    const time = async (label, control, selector, options) =>
      note(`${label} (ms)`, await timeTap(tab, control, selector, options));
    await time('Roll: dissection', tab.button('Roll'), '.result');
    await time('Undo', tab.button('Undo'), '.result', { until: 'gone' });
    await time('Odds after a tap: dissection', tab.button(/^Skilled/), '.chart + div');
    for (const [name, content] of Object.entries(TABS)) await time(`Open ${name}`, tab.find('link', name), content);

    await tab.tap('Climb');
    await time('Odds after a tap: climb', tab.button(/^Dark/), '.sums');
    await time('Roll: climb', tab.button('Roll'), '.result');
    await tab.tap('Machines', 'New machine', /Frog squeezer/, 'Feed');
    await time('Roll: machine', tab.button('Operate'), '.result');
    await time('Next round', tab.button('Next round'), '.rounds p');
    await tab.tap('Dice tray');
    await time('Roll: dice tray', tab.button('Roll'), '.result');

    await tab.tap('Log');
    await tab.page.waitForTimeout(500);
    note('Scrolling the log: longest task (ms)', await tab.page.evaluate(longestTaskWhileScrolling));
    await tab.devtools.send('HeapProfiler.collectGarbage');
    note('JS heap after all that (MB)', (await tab.devtools.send('Runtime.getHeapUsage')).usedSize / 1e6);
  });
}

/** The browser reports only tasks over 50 ms, so 0 means none. */
async function longestTaskWhileScrolling() {
  let longest = 0;
  new PerformanceObserver((tasks) => {
    longest = Math.max(longest, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });
  for (let frame = 0; frame < 150; frame++) {
    scrollBy(0, 80);
    await new Promise(requestAnimationFrame);
  }
  return longest;
}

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

export async function measureSearch(phone, note) {
  note('Search: Dexie .filter() scan (ms)', await withDexie(phone, filterScan, OLD_WORD));
  for (const [moment, pause] of Object.entries({ 'the instant the Log opens': 0, '1.5 s after it opens': 1500 })) {
    await inNewTab(phone, phone.site.url, async (tab) => {
      await tab.tap('Log');
      await tab.page.locator('article').first().waitFor();
      await tab.page.waitForTimeout(pause);
      const { first, again, longestTask } = await tab.page.evaluate(timeSearch, OLD_WORD);
      note(`Search: first use, ${moment} (ms)`, first);
      note('Search: again (ms)', again);
      note('Search: longest task (ms)', longestTask);
    });
  }
}
