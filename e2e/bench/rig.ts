import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Phone } from '../support/phone';
import { newSite } from '../support/site';
import { stopwatch } from './stopwatch';

const CPU_SLOWDOWN = 4;

const BLANK_PAGE = `<!doctype html><title>Blank</title><script>
window.started = new Promise((done) => { indexedDB.open('blank').onsuccess = () => done(performance.now()); });
</script>`;

const BLANK_WORKER = `
oninstall = (event) => event.waitUntil(caches.open('blank').then((cache) => cache.addAll(['./', 'dexie.js'])));
onfetch = (event) => event.respondWith(caches.match(event.request, { cacheName: 'blank' }));`;

/** An installed app with no server, and the blank cached page both beside it and on an origin of its own. */
export async function newRig(backup, build) {
  const site = await newSite();
  if (build) site.deploy(build);
  const phone = await Phone.install({
    site,
    online: true,
    fullBrowser: true,
    reducedMotion: 'no-preference',
    async beforeLoad({ context }) {
      context.setDefaultTimeout(300_000);
      await context.addInitScript(stopwatch);
    },
  });
  const folder = join(phone.site.root, 'blank');
  mkdirSync(folder);
  writeFileSync(join(folder, 'index.html'), BLANK_PAGE);
  writeFileSync(join(folder, 'worker.js'), BLANK_WORKER);
  copyFileSync('node_modules/dexie/dist/dexie.min.js', join(folder, 'dexie.js'));
  if (backup) await phone.restore(backup);
  phone.besideUrl = new URL('/blank/', phone.site.url).href;
  // A large database on the same origin would slow the blank page too, and flatter the app.
  phone.blankUrl = phone.besideUrl.replace('localhost', '127.0.0.1');
  for (const url of [phone.besideUrl, phone.blankUrl]) {
    await phone.page.goto(url);
    await phone.page.evaluate(() =>
      navigator.serviceWorker.register('worker.js').then(() => navigator.serviceWorker.ready),
    );
  }
  await phone.page.goto('about:blank');
  phone.site.stop();
  return phone;
}

async function slowDown(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  return devtools;
}

/** Does some work in a new, slowed tab, once it is up. `script` runs in the tab before the page does. */
export async function inNewTab(phone, url, work, script) {
  const page = await phone.context.newPage();
  const devtools = await slowDown(page);
  if (script) await page.addInitScript(script);
  await page.goto(url);
  await page.evaluate(() => window.started);
  try {
    return await work(Object.assign(Object.create(phone), { page, devtools }));
  } finally {
    await page.close();
  }
}

/** Runs a baseline with Dexie, on the blank page. */
export function withDexie(phone, baseline, input) {
  return inNewTab(phone, phone.besideUrl, async ({ page }) => {
    await page.addScriptTag({ url: 'dexie.js' });
    return page.evaluate(baseline, input);
  });
}

/** Milliseconds from a tap until the element matching `selector` is new, changed or gone, and the whole screen is drawn. */
export async function timeTap(tab, control, selector, { until = 'changed' } = {}) {
  await control.scrollIntoViewIfNeeded();
  // Lets the last step's work and its animations run out.
  await tab.page.waitForTimeout(250);
  return control.evaluate(
    (element, [watched, wanted]) => {
      const before = document.querySelector(watched);
      const text = before?.textContent;
      return window.timedWhole(
        () => element.click(),
        () => {
          const now = document.querySelector(watched);
          return wanted === 'gone' ? !now : now && (now !== before || now.textContent !== text);
        },
      );
    },
    [selector, until],
  );
}
