import { copyFileSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILT_APP } from '../../scripts/serve.js';
import { newSite } from '../support/site';
import { loseNetworkProcess } from '../support/stand-ins';
import { expect, test } from '../support/test';

const cachedFiles = (phone) =>
  phone.page.evaluate(async () => {
    const keys = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return keys.flat().map(({ url }) => url);
  });

/** What many a service worker does as it takes over. */
const deleteEveryCache = (phone) =>
  phone.page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));

const signalReturns = (phone) => phone.page.evaluate(() => dispatchEvent(new Event('online')));

/** Takes files off the host, as a lost signal does, and returns the way to put them back. */
function withhold(site, pattern) {
  const assets = join(site.folder, 'assets');
  for (const name of readdirSync(assets)) if (pattern.test(name)) renameSync(join(assets, name), join(site.root, name));
  return () => site.deploy(BUILT_APP);
}

function rewrite(site, name, change) {
  const path = join(site.folder, name);
  writeFileSync(path, change(readFileSync(path, 'utf8')));
}

/** The worker of a version that differs in its page alone. */
const changeWorker = (site) => rewrite(site, 'sw.js', (text) => text.replace(/\w+(","url":"index.html")/, 'next$1'));

/** The page of a version with another file, uploaded over the old files. */
function changePage(site) {
  const assets = join(site.folder, 'assets');
  const file = readdirSync(assets).find((name) => name.endsWith('.wasm'));
  copyFileSync(join(assets, file), join(assets, `next-${file}`));
  rewrite(site, 'index.html', (text) =>
    text.replace('</head>', `<link rel="next" href="./assets/next-${file}"></head>`),
  );
}

async function startsOffline(phone) {
  phone.site.stop();
  await phone.restart();
  await phone.rollWith('Roll', 7, 4);
  await expect(phone.status).toContainText('11 slots');
  await phone.visit('more');
  await phone.sees('Offline useReady');
}

test('a cache that another site deleted is refilled at the next start', async ({ newPhone }) => {
  const phone = await newPhone({ online: true });
  const files = await cachedFiles(phone);
  await deleteEveryCache(phone);
  await phone.restart();
  await expect.poll(async () => (await cachedFiles(phone)).sort()).toEqual(files.sort());
  await startsOffline(phone);
});

test('More does not say Ready while a file is missing', async ({ newPhone }) => {
  const phone = await newPhone({ online: true });
  const putBack = withhold(phone.site, /wasm$/);
  await deleteEveryCache(phone);
  await phone.visit('more');
  await phone.sees('Offline useNot ready');
  putBack();
  // No event says so: a weak signal comes and goes without one.
  await expect(phone.front).toContainText('Offline useReady', { timeout: 30_000 });
  await startsOffline(phone);
});

test('an interrupted first install says so, still rolls, and finishes when the signal returns', async ({
  newPhone,
}) => {
  const site = await newSite();
  const putBack = withhold(site, /^(?!index|roll)/);
  const phone = await newPhone({ site, unready: true });
  await expect(phone.page.getByRole('alert')).toContainText('Not ready for offline use');
  await phone.rollWith('Roll', 1, 2);
  await expect(phone.status).toContainText('3 slots');
  await phone.tap('Climb');
  await phone.sees('Not on this phone yet');
  putBack();
  await signalReturns(phone);
  await phone.sees('Conditions');
  await startsOffline(phone);
});

test('an install that lacks only its last file says so, and then that it is ready', async ({ newPhone }) => {
  const site = await newSite();
  const putBack = withhold(site, /wasm$/);
  const phone = await newPhone({ site, unready: true });
  await expect(phone.page.getByRole('alert')).toContainText('Not ready for offline use');
  putBack();
  await signalReturns(phone);
  await phone.sees('Ready for offline use.');
  await startsOffline(phone);
});

test('a version whose files are gone from both cache and host gives way to the new one', async ({ newPhone }) => {
  const phone = await newPhone({ online: true });
  phone.site.deployVersion('build-B');
  await phone.page.reload();
  await phone.sees('A new version is ready');
  await deleteEveryCache(phone);
  await phone.page.reload();
  await phone.visit('more');
  await expect(phone.front).toContainText(/Offline useReady.*build-B/, { timeout: 45_000 });
  await startsOffline(phone);
});

test('an update whose files have been deleted does not reload the app while there is no signal', async ({
  newPhone,
}) => {
  const phone = await newPhone({ online: true });
  changeWorker(phone.site);
  await phone.page.reload();
  await phone.sees('A new version is ready');
  await phone.visit('more');
  await phone.sees('Offline useReady');
  await phone.tap('Dissect');
  phone.site.stop();
  await deleteEveryCache(phone);
  await phone.tap('Update');
  await signalReturns(phone);
  await expect(phone.page.getByRole('alert')).toContainText('Not ready for offline use');
  await expect(phone.button('Update')).toHaveCount(0);
  await phone.rollWith('Roll', 1, 2);
  await expect(phone.status).toContainText('3 slots');
});

test('an update is not installed while the host has another version’s page', async ({ newPhone }) => {
  const phone = await newPhone({ online: true });
  changeWorker(phone.site);
  changePage(phone.site);
  const outcome = await phone.page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((changed) => installing.addEventListener('statechange', changed));
    return installing.state;
  });
  expect(outcome).toBe('redundant');
  await startsOffline(phone);
});

test('a cache is not refilled with another version’s page, and the new version is fetched instead', async ({
  newPhone,
}) => {
  const phone = await newPhone({ online: true });
  changePage(phone.site);
  await deleteEveryCache(phone);
  await phone.visit('more');
  await phone.sees('Offline useNot ready');
  // Its worker arrives last, and the old files stay on the host.
  changeWorker(phone.site);
  rewrite(phone.site, 'sw.js', (text) => text.replace('assets/zxing', 'assets/next-zxing'));
  await phone.page.waitForEvent('load', { timeout: 60_000 });
  await phone.sees('Offline useReady');
  await startsOffline(phone);
});

test('a page that a host sends in place of a missing file is not taken for that file', async ({ newPhone }) => {
  const site = await newSite();
  function sendPage(request) {
    request.url = request.url.replace(/assets.*wasm$/, 'index.html');
  }
  site.server.prependListener('request', sendPage);
  const phone = await newPhone({ site, unready: true });
  await expect(phone.page.getByRole('alert')).toContainText('Not ready for offline use');
  site.server.off('request', sendPage);
  await signalReturns(phone);
  await phone.sees('Ready for offline use.');
});

test('More does not say Ready while a weak signal holds up a missing file', async ({ newPhone }) => {
  const phone = await newPhone({ online: true });
  const { server } = phone.site;
  const [answer] = server.listeners('request');
  const heldUp = [];
  server.removeAllListeners('request').on('request', (request, response) => {
    if (request.url.endsWith('wasm')) heldUp.push(() => answer(request, response));
    else answer(request, response);
  });
  await deleteEveryCache(phone);
  await phone.visit('more');
  await phone.sees('Offline useGetting ready');
  server.removeAllListeners('request').on('request', answer);
  for (const release of heldUp) release();
  await phone.sees('Offline useReady');
});

test('at an origin’s root, it leaves sibling sites and their caches alone', async ({ newPhone }) => {
  const site = await newSite('');
  mkdirSync(join(site.folder, 'sibling'));
  writeFileSync(join(site.folder, 'sibling/index.html'), '<h1>Another site</h1>');
  const theirs = `workbox-precache-v2-${site.url}sibling/`;
  async function visitSibling({ page }) {
    await page.goto(`${site.url}sibling/`);
    await expect(page.getByRole('heading')).toHaveText('Another site');
  }
  const phone = await newPhone({
    site,
    online: true,
    async beforeLoad(visitor) {
      await visitSibling(visitor);
      await visitor.page.evaluate((name) => caches.open(name), theirs);
    },
  });
  await visitSibling(phone);
  expect(await phone.page.evaluate(() => caches.keys())).toContain(theirs);

  site.stop();
  await phone.page.goto(`${site.url}?from=a-chat-app`);
  await phone.sees('Stakes');
});

test('a weak signal that stalls registering does not hide Ready', async ({ offlinePhone: phone }) => {
  await phone.context.addInitScript(() => {
    navigator.serviceWorker.register = () => new Promise(() => {});
  });
  await phone.page.reload();
  await phone.visit('more');
  await phone.sees('Offline useReady');
});

test('an open app is offered each version in turn, and one that fails to install hides no Update', async ({
  newPhone,
}) => {
  const phone = await newPhone({ online: true });
  /** Brings the app to the front, and tells what became of the version that it then finds. */
  const comeBack = () =>
    phone.page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      const next = (target, event) => new Promise((happened) => target.addEventListener(event, happened));
      document.dispatchEvent(new Event('visibilitychange'));
      await next(registration, 'updatefound');
      return (await next(registration.installing, 'statechange')).target.state;
    });
  async function failToInstall(name) {
    rewrite(phone.site, 'sw.js', (text) => text.replace('assets/zxing', `assets/${name}`));
    expect(await comeBack()).toBe('redundant');
    phone.site.deploy(BUILT_APP);
  }
  await failToInstall('lost');
  changeWorker(phone.site);
  expect(await comeBack()).toBe('installed');
  await phone.sees('A new version is ready');
  await failToInstall('lost-again');
  await Promise.all([phone.page.waitForEvent('load'), phone.tap('Update')]);
  await startsOffline(phone);
});

test('a cached screen that the browser fails to load offers a reload that opens it', async ({
  offlinePhone: phone,
}) => {
  await phone.page.reload();
  await phone.visit('more');
  await phone.sees('Offline useReady');
  await loseNetworkProcess(phone);
  await phone.tap(/^Rules/);
  await phone.sees('This screen did not load');
  await phone.tap('Reload');
  await expect(phone.page.getByRole('heading', { level: 1 })).toHaveText('Rules');
});

for (const [lack, standIn, advice] of [
  ['is too old', () => delete Array.prototype.toSorted, /too old for Bismuth.*Safari 16.4/s],
  ['has no database', () => delete window.indexedDB, /nowhere to keep your log.*Lockdown Mode.*Try again/s],
]) {
  test(`a browser that ${lack} paints a plain message, and the app does not start`, async ({ offlinePhone: phone }) => {
    await phone.context.addInitScript(standIn);
    await phone.page.reload({ waitUntil: 'commit' });
    await expect(phone.page.getByRole('main')).toContainText(advice);
    await expect.poll(() => phone.page.evaluate(() => performance.getEntriesByType('paint').length)).toBe(2);
    await expect(phone.page.getByRole('button')).toHaveCount(0);
  });
}
