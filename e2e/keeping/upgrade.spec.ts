import { asSaved, dumpOf, writeDump } from '../../tests/support/fixtures';
import { expect, test } from '../support/test';

const entryRowsOf = (dump) => dump.stores.find(({ name }) => name === 'entries').rows;

/** Leaves the phone as an earlier release did, on a page of its origin that is not the app. */
async function downgrade(phone, dump) {
  await phone.page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await phone.page.goto(new URL('/blank', phone.site.url).href);
  await phone.page.evaluate(() => {
    localStorage.clear();
    return new Promise((done) => indexedDB.deleteDatabase('bismuth').addEventListener('success', () => done()));
  });
  await phone.page.evaluate(writeDump, dump);
}

async function expectWhole(phone, dump) {
  const saved = entryRowsOf(dump).map(({ entry }) => entry);
  expect(asSaved(await phone.stored(), saved)).toEqual(saved);
}

test('a database from 1.0 opens whole, and can be played on', async ({ phone }) => {
  await downgrade(phone, dumpOf(1));
  await phone.page.goto(phone.site.url);
  await expect(phone.page.locator('header')).toContainText('Format 1');
  await phone.tap('Climb');
  await phone.sees('is hanging');
  await expectWhole(phone, dumpOf(1));
  await phone.tap('Dissect', 'Roll');
  await expect(phone.status).toContainText('slot');
  await expect(phone.page.getByRole('progressbar')).toHaveCount(0);
});

test('a GM’s database from 1.3 opens whole, in its game, with its secrets kept from player view', async ({ phone }) => {
  await downgrade(phone, dumpOf(2));
  await phone.page.goto(phone.site.url);
  await expect(phone.page.locator('header')).toContainText('Format 2');
  await phone.tap('Machines');
  await phone.sees('A squat iron lump');
  await expectWhole(phone, dumpOf(2));
  await expect(phone.page.locator('body')).not.toContainText('SECRET');
  await phone.tap('GM view');
  await phone.sees('SECRET-loom');
  await phone.tap('Dissect', 'Roll');
  await expect(phone.status).toContainText('slot');
  await phone.tap('Sync');
  await phone.tap('No camera');
  await expect(phone.button('Copy as text')).toBeEnabled();
});

/** Returns its entries' rows. */
async function downgradeToLongLog(phone, size) {
  const dump = dumpOf(1);
  const template = JSON.stringify(entryRowsOf(dump));
  // The same evening over and over, under later ids.
  const later = (days) => (old) => (Number.parseInt(old, 36) + days * 86_400_000).toString(36).padStart(9, '0');
  const evening = (_, days) => JSON.parse(template.replace(/\b0my[0-9a-z]{6}(?=[0-9a-z]{11}m?\b)/g, later(days)));
  const rows = Array.from({ length: size / entryRowsOf(dump).length }, evening).flat();
  await downgrade(phone, {
    ...dump,
    stores: dump.stores.map((store) => (store.name === 'entries' ? { ...store, rows } : store)),
  });
  return rows;
}

test('a long log shows its upgrade, which starts again if it is interrupted', async ({ lastingPhone: phone }) => {
  const rows = await downgradeToLongLog(phone, 4000);
  const progress = () => phone.page.getByRole('progressbar').evaluate((bar) => bar.value);
  await phone.page.goto(phone.site.url);
  await expect.poll(progress, { intervals: [50], timeout: 60_000 }).toBeGreaterThan(0);
  await phone.restart();
  await phone.sees('Bringing your log up to date');
  await expect(phone.page.getByRole('progressbar')).toHaveCount(0, { timeout: 60_000 });
  await phone.tap('Roll');
  await expect(phone.status).toContainText('slot');
  expect((await phone.stored()).length).toBe(rows.length + 1);
});

test('an update with no room says what to do, backs up all the same, and finishes once there is room', async ({
  lastingPhone: phone,
}) => {
  const rows = await downgradeToLongLog(phone, 2500);
  const { usage } = await phone.page.evaluate(() => navigator.storage.estimate());
  await phone.restart({
    beforeLoad: async ({ context, page, site }) => {
      const devtools = await context.newCDPSession(page);
      await devtools.send('Storage.overrideQuotaForOrigin', {
        origin: new URL(site.url).origin,
        quotaSize: usage + 100_000,
      });
    },
  });
  await expect(phone.page.getByRole('alert')).toContainText('too full', { timeout: 60_000 });
  await expect(phone.page.getByRole('progressbar')).toHaveCount(0);
  await phone.tap('Save a backup');
  const { campaigns } = JSON.parse((await phone.download('Switch to GM view and back up')).text);
  expect(campaigns[0].entries).toEqual(rows.map(({ entry }) => entry));

  await phone.restart({ beforeLoad: undefined });
  await expect(phone.page.locator('header')).toContainText('Format 1', { timeout: 60_000 });
  expect((await phone.stored()).length).toBe(rows.length);
});
