import { once } from 'node:events';
import { joinByText, startAsGm, syncByText } from '../support/game';
import { expect, test } from '../support/test';

const trays = (tab) => tab.page.locator('.trays');
const whoCuts = (tab) => tab.page.locator('.sole-character, fieldset:has(> legend:text("Who cuts"))');
const remembered = (phone) => phone.page.evaluate(() => JSON.stringify(localStorage));

/** The database answers nothing until `window.letOpen` is called, so what shows before that was remembered. */
function holdDatabase() {
  const released = new Promise((release) => Object.assign(window, { letOpen: release }));
  const open = indexedDB.open.bind(indexedDB);
  indexedDB.open = (...args) => {
    const request = open(...args);
    let succeed = null;
    Object.defineProperty(request, 'onsuccess', { set: (handler) => (succeed = handler) });
    request.addEventListener('success', (event) => released.then(() => succeed(event)));
    return request;
  };
}

async function launchHeld(phone) {
  const tab = Object.assign(Object.create(phone), { page: await phone.context.newPage() });
  await tab.page.addInitScript(holdDatabase);
  await tab.page.goto(phone.site.url);
  await expect(tab.button('Roll')).toBeVisible();
  return Object.assign(tab, { letOpen: () => tab.page.evaluate(() => window.letOpen()) });
}

async function expectAtLaunch(phone, check) {
  const tab = await launchHeld(phone);
  await check(tab);
  await tab.page.close();
}

async function rename(tab, name) {
  await tab.tap(/^Rename or switch/);
  await tab.type('Name', name);
  await tab.submit('Rename');
  await expect(whoCuts(tab)).toContainText(name);
}

const setStartCache = (phone, changes) =>
  phone.page.evaluate((changed) => {
    const startCache = JSON.parse(localStorage['bismuth.startCache']);
    localStorage['bismuth.startCache'] = JSON.stringify({
      ...startCache,
      party: [{ ...startCache.party[0], ...changed.member }],
      ...changed.whole,
    });
  }, changes);

test('the first screen works before the database opens, and a roll goes by the database', async ({ phone }) => {
  await rename(phone, 'Vexa');
  await setStartCache(phone, { member: { name: 'Stale', intBonus: 3 } });
  const tab = await launchHeld(phone);
  await expect(whoCuts(tab)).toContainText('Stale');
  await tab.sees('average 27.5');
  await tab.tap('Add a die to Questions');
  await tab.sees('average 22');
  await tab.loadDice(7);
  await tab.tap('Roll');
  await tab.letOpen();
  await expect(tab.status).toContainText('Vexa cut a machine');
  await expect(tab.status).toContainText('7 slots');
  await expect(whoCuts(tab)).toContainText('Vexa');
  await tab.sees('average 5.5');
  expect(await remembered(tab)).not.toContain('Stale');
});

test('it follows another tab, and changes made on other screens', async ({ phone }) => {
  const other = await phone.newTab();
  await rename(other, 'Moth');
  await expect(whoCuts(phone)).toContainText('Moth');
  await other.page.close();
  await phone.visit('house');
  await phone.tap('By tens');
  await expect.poll(() => remembered(phone)).toContain('tens');
  await expectAtLaunch(phone, async (tab) => {
    await expect(whoCuts(tab)).toContainText('Moth');
    await tab.sees('average 1.7');
  });
});

test('it shows nothing of another campaign, and remembers nothing of the GM’s', async ({ phone }) => {
  await rename(phone, 'Wick');
  await phone.visit('campaigns');
  await phone.tap('Open the example');
  await phone.sees('Welcome');
  await phone.tap('GM view', 'Dissect');
  await expect(trays(phone)).toBeVisible();
  expect(await remembered(phone)).not.toContain('Wick');
  const startCache = await phone.page.evaluate(() => JSON.parse(localStorage['bismuth.startCache']));
  expect(Object.keys(startCache)).toEqual(['campaign', 'party', 'haul', 'perched']);
  for (const member of startCache.party) expect(Object.keys(member)).toEqual(['id', 'name', 'intBonus', 'dissector']);

  // As another tab leaves it, if it has another campaign open.
  await setStartCache(phone, { member: { name: 'Wick' }, whole: { campaign: 'another' } });
  const tab = await launchHeld(phone);
  await expect(trays(tab)).toBeHidden();
  await tab.letOpen();
  await expect(whoCuts(tab)).toContainText(startCache.party[0].name);
  await expect(whoCuts(tab)).not.toContainText('Wick');
});

test('a lost database takes its party off the first screen, and a restore brings it back', async ({
  lastingPhone: phone,
}) => {
  await rename(phone, 'Vexa');
  await phone.visit('backup');
  const backup = await phone.download('Save a backup');
  await phone.tap('Dissect');
  await phone.page.evaluate(
    () => new Promise((done) => indexedDB.deleteDatabase('bismuth').addEventListener('success', done)),
  );
  await phone.restart();
  await phone.sees('is gone from this phone');
  await expect(whoCuts(phone)).not.toContainText('Vexa');
  expect(await remembered(phone)).not.toContain('Vexa');
  await phone.restore(backup.text);
  await expect.poll(() => remembered(phone)).toContain('Vexa');
  await expectAtLaunch(phone, (tab) => expect(whoCuts(tab)).toContainText('Vexa'));
});

test('it follows a sync and a change of seat', async ({ newPhone }) => {
  const [gm, player] = [await newPhone(), await newPhone()];
  await startAsGm(gm);
  await joinByText(player, gm, 'Ash');
  await syncByText(gm, player);
  await expectAtLaunch(gm, (tab) => expect(whoCuts(tab)).toContainText('Ash'));
  await expectAtLaunch(player, async (tab) => {
    await expect(whoCuts(tab)).toContainText('Ash');
    await expect(tab.find('switch', 'GM view')).toBeHidden();
  });
  await player.tap(/^More/, /^Game/, 'Change seat', 'New character');
  await player.type('Name', 'Rook');
  await player.submit('Take this seat');
  await player.sees('Rook’s');
  await expectAtLaunch(player, (tab) => expect(tab.button('Rook')).toHaveAttribute('aria-pressed', 'true'));
});

test('it is painted without the file that rolls, and says so if that never comes', async ({ newPhone }) => {
  const phone = await newPhone({ unready: true, serviceWorkers: 'block' });
  await expect(trays(phone)).toBeVisible();
  const signal = new EventTarget();
  const lost = once(signal, 'lost');
  await phone.page.route(/assets\/roll-/, (request) => lost.then(() => request.abort()));
  await phone.page.reload({ waitUntil: 'commit' });
  await phone.sees('average 11');
  signal.dispatchEvent(new Event('lost'));
  await phone.sees('Not on this phone yet');
});

test('a player opens on their own dice and pack, and on an unfinished cut only if it is theirs', async ({
  newPhone,
}) => {
  const [gm, tamsin, ravi] = [await newPhone(), await newPhone(), await newPhone()];
  await startAsGm(gm);
  await joinByText(tamsin, gm, 'Tamsin');
  await tamsin.rollWith('Roll', 7, 4);
  await expect(tamsin.status).toContainText('11 slots');
  await joinByText(ravi, tamsin, 'Ravi');
  await expect(ravi.button('1 unfinished')).toBeVisible();
  await expect(ravi.status).toBeEmpty();
  await ravi.tap('Party');
  await expect(ravi.page.locator('.panel h2')).toHaveText(['Ravi', 'Tamsin', 'Left behind']);
  await expect((await tamsin.newTab()).status).toContainText('Tamsin cut');
});

test('a tab that slept through another’s change catches up when it is shown again', async ({ phone }) => {
  await phone.tap('Party', 'Dissect');
  const other = await phone.newTab();
  await other.page.evaluate(() => Object.assign(BroadcastChannel.prototype, { postMessage() {} }));
  await rename(other, 'Vexa');
  await phone.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await phone.tap('Party');
  await expect(phone.find('heading', 'Vexa')).toBeVisible();
});

test('switching view leaves the carcass panel where it is', async ({ phone }) => {
  const name = phone.find('textbox', 'Name');
  await name.click();
  await phone.find('switch', 'GM view').dispatchEvent('click');
  await expect(phone.button('Prepare a carcass')).toBeVisible();
  await expect(name).toBeFocused();
  await expect(name).toBeInViewport();
});

test('an address that the app does not know opens on Dissect, with its tab marked', async ({ phone }) => {
  const tab = await phone.newTab('nowhere');
  await expect(trays(tab)).toBeVisible();
  await expect(tab.find('link', 'Dissect')).toHaveAttribute('aria-current', 'page');
});

test('a pool that was just made larger stays so while its roll is saved', async ({ phone }) => {
  await phone.tap('Increase INT bonus', /^Skilled/);
  await phone.page.locator('.trays').evaluate((trays) => {
    const size = () => trays.querySelectorAll('.die').length;
    window.sizes = new Set([size()]);
    new MutationObserver(() => window.sizes.add(size())).observe(trays, { childList: true, subtree: true });
  });
  await phone.tap('Roll');
  await expect(phone.status).toContainText('slots');
  expect(await phone.page.evaluate(() => window.sizes.size)).toBe(1);
});
