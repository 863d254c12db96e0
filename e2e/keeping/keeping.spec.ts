import { randomBytes } from 'node:crypto';
import { droppableConnection, standingIn } from '../support/stand-ins';
import { expect, test } from '../support/test';

const dissections = async (phone) => (await phone.stored()).filter(({ kind }) => kind === 'dissection');

test('killed during a run of rolls, 20 times, it keeps every result that was shown, once', async ({
  lastingPhone: phone,
}) => {
  test.setTimeout(600_000);
  const shown = [];
  for (let kill = 0; kill < 20; kill++) {
    const devtools = await phone.context.browser().newBrowserCDPSession();
    const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
    const seenBefore = shown.length;
    await phone.page.exposeFunction('noteShown', (title) => shown.push(title));
    await expect(phone.page.getByLabel('Name', { exact: true })).toBeVisible();
    await phone.page.evaluate((life) => {
      const name = document.querySelector('input[placeholder="Its name"]');
      let rolls = 0;
      const button = document.querySelector('.button.main');
      let [last, isDue] = ['', true];
      // Each roll follows on the heels of the last one's result.
      setInterval(() => {
        const title = document.querySelector('[role=status] h2')?.textContent;
        if (title?.includes(`cut-${life}-`) && title !== last) {
          window.noteShown(title);
          [last, isDue] = [title, true];
        }
        if (!isDue || button.ariaDisabled === 'true') return;
        isDue = false;
        name.value = `cut-${life}-${rolls++}`;
        name.dispatchEvent(new Event('input'));
        button.click();
      }, 5);
    }, kill);
    await expect
      .poll(() => shown.slice(seenBefore).some((title) => title?.includes(`cut-${kill}-`)), { intervals: [10] })
      .toBe(true);
    // Each kill lands at a different point of the next roll.
    await new Promise((wait) => setTimeout(wait, 340 + kill * 7));
    const closed = phone.context.waitForEvent('close');
    for (const { id } of processInfo.toSorted((process) => (process.type === 'browser' ? -1 : 1))) {
      try {
        process.kill(id, 'SIGKILL');
      } catch {
        // It went down with the browser.
      }
    }
    await closed;
    await phone.launch();
  }
  const kept = (await dissections(phone)).map(({ data }) => data.carcass.name);
  expect(new Set(kept).size).toBe(kept.length);
  expect(kept).toEqual(expect.arrayContaining(shown.flatMap((title) => title?.match(/cut-\d+-\d+/) ?? [])));
  await phone.tap('Log');
  await expect(phone.articles.first()).toContainText(kept.at(-1));
});

test('a full disk gives a visible error, no half entry, and a backup all the same', async ({ lastingPhone: phone }) => {
  await phone.rollWith('Roll', 7, 4);
  await expect(phone.status).toContainText('11 slots');
  const before = await phone.stored();
  await phone.restart({
    beforeLoad: async ({ context, page, site }) => {
      const devtools = await context.newCDPSession(page);
      await devtools.send('Storage.overrideQuotaForOrigin', { origin: new URL(site.url).origin, quotaSize: 1 });
    },
  });
  await phone.type('Name', randomBytes(4000).toString('hex'));
  await phone.tap('Increase INT bonus', 'Roll');
  await expect(phone.page.locator('.dock').getByRole('alert')).toContainText('storage is full');
  await expect(phone.status).toContainText('11 slots');
  expect(await phone.stored()).toEqual(before);
  await phone.visit('backup');
  expect(JSON.parse((await phone.download('Save a backup')).text).campaigns[0].entries).toEqual(before);
});

test('two tabs editing and running one machine lose and double nothing', async ({ phone }) => {
  await phone.tap('Machines', 'New machine');
  await phone.rollWith(/Car/, 4, 2);
  await phone.tap('Feed', 'Edit');
  const other = await phone.newTab(new URL(phone.page.url()).hash.slice(2));
  await other.tap('Edit');
  await phone.type('Name', 'Jalopy');
  await other.type('Purpose', 'Getaways');
  await phone.submit();
  await other.submit();
  for (const tab of [phone, other]) await tab.sees(/Jalopy.*Getaways/);

  // Each Breakdown die equals the Health left by the other tab's run, or by its own.
  await phone.rollWith('Operate', 1, 1, 1, 6);
  await other.rollWith('Operate', 1, 1, 1, 5);
  await Promise.all([phone, other].map((tab) => tab.rollWith('Operate', 1, 1, 1, 1)));
  for (const tab of [phone, other]) await expect(tab.articles.filter({ hasText: 'ran Jalopy' })).toHaveCount(4);
  expect((await phone.stored()).flatMap(({ data }) => data.run?.health ?? [])).toEqual([6, 5, 4, 4]);
});

test('a dropped database connection is reopened, and the roll is stored once', async ({ newPhone }) => {
  const phone = await newPhone(standingIn(droppableConnection));
  await phone.rollWith('Roll', 7, 4);
  await expect(phone.status).toContainText('11 slots');
  await phone.page.evaluate(() => window.dropConnection(true));
  await phone.rollWith('Roll', 1, 2);
  await expect(phone.status).toContainText('3 slots');
  await phone.tap('Log');
  await expect(phone.articles).toHaveText([/3 slots/, /11 slots/]);
  expect(await phone.page.evaluate(() => window.refusals)).toBeGreaterThan(0);
});

test('an update waits for a tap, lets an old tab finish its roll, keeps drafts, and works offline', async ({
  newPhone,
}) => {
  const phone = await newPhone({ online: true });
  await phone.type('Name', 'Half typed');
  await phone.tap('Add a die to Questions', 'Real dice', 'Roll');
  await phone.keyIn('Minor components: 1d10');

  phone.site.deployVersion('build-B');
  const other = await phone.newTab('more');
  await other.sees('A new version is ready');
  await expect(other.page.getByText('build-B')).toHaveCount(0);
  await other.tap('Update');
  await other.sees('build-B');

  const reloaded = phone.page.waitForEvent('load');
  await phone.keyIn('Minor components: 1d10', 8);
  await reloaded;
  await expect(phone.status).toContainText(/Half typed.*8 slots/);
  await expect(phone.page.getByLabel('Name', { exact: true })).toHaveValue('Half typed');

  phone.site.stop();
  await phone.page.reload();
  await phone.visit('more');
  await phone.sees('build-B');
  expect(await dissections(phone)).toHaveLength(1);
});

test('backup, wipe and restore bring back a machine with an awkward name, and its secrets', async ({
  lastingPhone: phone,
  newPhone,
}) => {
  const name = '99.9% "Ünit" 🙂';
  await phone.tap('Machines', 'GM view', 'New machine', 'By hand', 'Keep it hidden for now', 'Decrease Health');
  await phone.type('Name', name);
  await phone.submit();
  await phone.tap('Feed', 'Real dice', 'GM view');
  await phone.visit('backup');
  await phone.tap('Save a backup');
  await phone.sees('This phone holds GM secrets');
  const backup = await phone.download('Switch to GM view and back up');
  expect(backup.name).toContain('gm-secrets');
  const before = await phone.stored();

  await phone.visit('campaigns');
  await phone.tap('Delete My campaign');
  await expect(phone.button('Save a backup')).toBeVisible();
  await phone.tap('Delete for good');
  await expect.poll(() => phone.stored()).toEqual([]);

  for (const wiped of [phone, await newPhone({ lasting: true })]) {
    for (let times = 0; times < 3; times++) await wiped.restore(`\ufeff${backup.text.replaceAll('\n', '\r\n')}`);
    expect(await wiped.stored()).toEqual(before);
    await wiped.restart();
    await wiped.tap('Machines', 'GM view', /99.9%/);
    await expect(wiped.find('heading', name)).toBeVisible();
    await wiped.sees(/Health5/);
    await expect(wiped.button('Real dice')).toHaveAttribute('aria-pressed', 'true');
  }
});

test('a bad backup is named and changes nothing, and a pasted one is previewed first', async ({ phone, newPhone }) => {
  await phone.tap('Roll');
  await expect(phone.status).toContainText('slots');
  await phone.visit('backup');
  const { text } = await phone.download('Save a backup');
  await phone.sees(/Last backup\w+day \d/);

  const other = await newPhone();
  await other.visit('backup');
  await other.upload('Open a backup file', text.slice(0, -40));
  await expect(other.page.getByRole('alert')).toContainText('cut off');
  await other.type('Or paste a backup', text);
  await other.tap('Read pasted text');
  await other.sees('My campaign (new campaign)1 entry');
  expect(await other.stored()).toEqual([]);
  await other.tap('Restore');
  await expect(other.articles).toHaveCount(1);
});

test('a database that will not open says so', async ({ phone }) => {
  await phone.context.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Access denied', 'SecurityError');
    };
  });
  await phone.page.reload();
  await phone.sees('The log will not open');
  await expect(phone.button('Save a backup')).toBeVisible();
});

test('a screen that crashes says so, still exports, and can be rebuilt from the log', async ({ phone }) => {
  await phone.rollWith('Roll', 7, 4);
  await expect(phone.status).toContainText('11 slots');
  await phone.page.evaluate(
    () =>
      new Promise((done) => {
        indexedDB.open('bismuth').onsuccess = ({ target }) => {
          const things = target.result.transaction('things', 'readwrite').objectStore('things');
          things.transaction.oncomplete = done;
          things.getAll().onsuccess = (found) =>
            found.target.result.map((row) => things.put({ ...row, snapshots: null }));
        };
      }),
  );
  await phone.page.reload();
  await phone.sees('This screen crashed');
  expect((await phone.download('Save a backup')).text).toContain('"faces":[7,4]');
  await phone.tap(/^Rebuild/);
  await expect(phone.status).toContainText('11 slots');
});
