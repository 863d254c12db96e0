import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Phone } from '../support/phone';

const CPU_SLOWDOWN = 4;

const BLANK_PAGE = `<!doctype html><title>Blank</title><script>
indexedDB.open('blank').onsuccess = () => { window.readyAt = performance.now(); };
</script>`;

const BLANK_WORKER = `
oninstall = (event) => event.waitUntil(caches.open('blank').then((cache) => cache.addAll(['./', 'dexie.js'])));
onfetch = (event) => event.respondWith(caches.match(event.request, { cacheName: 'blank' }));`;

/** The stopwatch runs inside the page, so that the driver's own delays are left out. */
function stopwatch() {
  const until = (isDone) =>
    new Promise((done) => {
      const observer = new MutationObserver(() => isDone() && done(observer.disconnect()));
      observer.observe(document, { childList: true, subtree: true, characterData: true, attributes: true });
    });
  const painted = () =>
    new Promise((done) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = done;
        port2.postMessage(null);
      }),
    );
  window.timed = async (begin, isDone) => {
    const [finished, began] = [until(isDone), performance.now()];
    begin();
    await finished;
    await painted();
    return performance.now() - began;
  };
  if (location.pathname.includes('blank')) return;
  until(() => document.querySelector('.trays')).then(() => {
    window.wholeAt = performance.now();
  });
  until(() => document.querySelector('.button.main:enabled')).then(() => {
    window.readyAt = performance.now();
  });
}

/** An installed app with no server, and the blank cached page both beside it and on an origin of its own. */
export async function newRig(backup) {
  const phone = await Phone.install({
    online: true,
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

export async function slowDown(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  return devtools;
}

/** Does some work in a new, slowed tab. */
export async function inNewTab(phone, url, work) {
  const page = await phone.context.newPage();
  const devtools = await slowDown(page);
  await page.goto(url);
  await page.waitForFunction(() => window.readyAt, null, { polling: 200 });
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

/** Milliseconds from a tap until the element matching `selector` is new, changed or gone, and that is painted. */
export async function timeTap(tab, control, selector, { until = 'changed' } = {}) {
  await control.scrollIntoViewIfNeeded();
  // Lets the last step's work and its double-tap guard run out.
  await tab.page.waitForTimeout(550);
  return control.evaluate(
    (element, [watched, wanted]) => {
      const before = document.querySelector(watched);
      const text = before?.textContent;
      return window.timed(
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
