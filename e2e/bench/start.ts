import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { sum } from '../../src/rules/arithmetic';
import { timePlainScreen } from './plain-screen';
import { inNewTab } from './rig';
import { runs, test } from './sizes';

function tapAtOnce() {
  const odds = () => document.querySelector('.chart + div')?.textContent;
  const skilled = () => document.querySelector('.spread > .stepper + .chip');
  window.times = (async () => {
    const whole = window.settledWhen(() => document.querySelector('[href="#/guide"]'));
    const painted = await window.paintedWhen(() => document.querySelector('.tray .die') && odds());
    const before = odds();
    const answered = window.paintedWhen(() => odds() !== before);
    skilled().click();
    const times = { painted, answered: await answered, whole: await whole };
    skilled().click();
    return times;
  })();
}

/** Every die comes up 10, which tells this roll's result from an unfinished one that the start puts on show. */
function rollAtOnce() {
  const isResultUp = () => {
    const faces = [...document.querySelectorAll('.result .die')].map((die) => die.textContent);
    const thrown = 20 - window.loadedFaces.length;
    const isThisRoll = thrown > 0 && faces.join() === Array(thrown).fill(10).join();
    return isThisRoll && document.querySelector('.haul-options button');
  };
  window.times = (async () => {
    await window.paintedWhen(() => document.querySelector('.button.main'));
    window.loadedFaces = Array(20).fill(10);
    document.querySelector('.button.main').click();
    const rolled = await window.paintedWhen(isResultUp);
    const fetched = performance.getEntriesByType('resource').filter(({ startTime }) => startTime < rolled);
    return { rolled, files: fetched.map(({ name }) => name) };
  })();
}

function gzippedKb(folder, files) {
  const scripts = new Set(files.filter((file) => file.endsWith('.js')).map((file) => basename(file)));
  return sum([...scripts].map((name) => gzipSync(readFileSync(join(folder, 'assets', name))).length)) / 1000;
}

async function measureStart(phone, note) {
  const timesIn = ({ page }) => page.evaluate(() => window.times);
  const blank = await inNewTab(phone, phone.blankUrl, ({ page }) => page.evaluate(() => window.started));
  const plain = await timePlainScreen(phone);
  const { painted, answered, whole } = await inNewTab(phone, phone.site.url, timesIn, tapAtOnce);
  const { rolled, files } = await inNewTab(
    phone,
    phone.site.url,
    async (tab) => {
      const times = await timesIn(tab);
      await tab.tap('Undo');
      await tab.sees('Undone');
      return times;
    },
    rollAtOnce,
  );

  note('Blank page (ms)', blank);
  for (const [label, time] of Object.entries({
    'The first screen as plain HTML, with no script': plain,
    'Character, dice and stakes painted': painted,
    'Skilled tapped at once, new odds painted': answered,
    'The carcass and any unfinished result too': whole,
    'Roll tapped at once, stored result painted': rolled,
  })) {
    note(`${label} (ms)`, time);
    note(`${label} / blank page`, time / blank);
  }
  const { folder } = phone.site;
  const page = readFileSync(join(folder, 'index.html'), 'utf8');
  note('JavaScript to paint, gzipped (kB)', gzippedKb(folder, page.match(/[\w-]+\.js/g)));
  note('JavaScript fetched by the first result, gzipped (kB)', gzippedKb(folder, files));
}

test('starting', ({ inTurns }) => inTurns(runs(9), measureStart));
