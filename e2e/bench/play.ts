import { startAsGm } from '../support/game';
import { inNewTab, newRig, timeTap } from './rig';
import { runs, test } from './sizes';

/** People take longer than this to reach for a button. */
const REACH_MS = 1500;

const TABS = {
  Climb: '.faces',
  // A short campaign may have no machine.
  Machines: '.rounds, .panel > p.muted',
  Party: '.slots',
  Log: 'article',
  Dissect: '.trays',
};

/** Over some frames, scrolling by `step` in each. The browser reports only tasks over 50 ms, so 0 means none. */
async function longestTask({ frames, step = 0 }) {
  let longest = 0;
  new PerformanceObserver((tasks) => {
    longest = Math.max(longest, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });
  for (let frame = 0; frame < frames; frame++) {
    if (step) scrollBy(0, step);
    await new Promise(requestAnimationFrame);
  }
  return longest;
}

/** In a fresh tab each time, so each tap is the first of its kind since the start. */
function measureTaps(phone, note) {
  return inNewTab(phone, phone.site.url, async (tab) => {
    async function time(label, control, selector, options) {
      note(`${label} (ms)`, await timeTap(tab, control, selector, options));
    }
    await tab.page.waitForTimeout(REACH_MS);
    await time('Roll: dissection', tab.button('Roll'), '.result');
    note('Dice in motion: longest task (ms)', await tab.page.evaluate(longestTask, { frames: 45 }));
    await time('Undo', tab.button('Undo'), '.result', { until: 'gone' });
    await time('Odds after a tap: dissection', tab.button(/^Skilled/), '.chart + div');
    for (const [name, content] of Object.entries(TABS)) await time(`Open ${name}`, tab.find('link', name), content);
    await time('Open Sync, solo', tab.button('Sync'), '.screen-head h1');

    await tab.tap('Climb');
    await time('Odds after a tap: climb', tab.button(/^Dark/), '.sums');
    await time('Roll: climb', tab.button('Roll'), '.result');
    await tab.tap('Machines', 'New machine', /Frog squeezer/, 'Feed');
    await time('Roll: machine', tab.button('Operate'), '.result');
    await time('Next round', tab.button('Next round'), '.rounds p');
    await tab.tap('Dice tray');
    await time('Roll: dice tray', tab.button('Roll'), '.result');

    await time('Switch to GM view', tab.find('switch', 'GM view'), '.brand strong');
    await time('Open Prep', tab.find('link', 'Prep'), '[type=search]');
    await tab.tap('GM view', 'Log');
    await tab.page.waitForTimeout(500);
    note('Scrolling the log: longest task (ms)', await tab.page.evaluate(longestTask, { frames: 150, step: 80 }));
    await tab.devtools.send('HeapProfiler.collectGarbage');
    note('JS heap after all that (MB)', (await tab.devtools.send('Runtime.getHeapUsage')).usedSize / 1e6);
  });
}

test('taps', ({ inTurns }) => inTurns(runs(7), measureTaps));

test('opening Sync in a game', async ({ campaigns: [{ size, backup }], figures }) => {
  const phone = await newRig(backup);
  await phone.page.goto(phone.site.url);
  await startAsGm(phone);
  await phone.page.goto('about:blank');
  for (let run = 0; run < runs(9); run++) {
    await inNewTab(phone, phone.site.url, async (tab) => {
      await tab.page.waitForTimeout(REACH_MS);
      // A code with something new in it has to be noted on disk first.
      await tab.tap('Roll');
      await tab.page.locator('.result').waitFor();
      figures.at(size)(
        'Open Sync, until its code is painted (ms)',
        await timeTap(tab, tab.button('Sync'), 'canvas.sync-code'),
      );
    });
  }
  await phone.remove();
});
