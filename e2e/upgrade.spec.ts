import { readFileSync } from 'node:fs';
import { expect, test } from './support/test';

const dump = JSON.parse(readFileSync(new URL('../tests/fixtures/format-1/database.json', import.meta.url), 'utf8'));
const rowsOf = (store) => dump.stores.find(({ name }) => name === store).rows;

/** Runs in the page. */
function writeDatabase({ version, stores }) {
  const request = indexedDB.open('bismuth', version);
  request.onupgradeneeded = () => {
    for (const { name, keyPath, multiEntryIndexes, rows } of stores) {
      const store = request.result.createObjectStore(name, { keyPath });
      for (const index of multiEntryIndexes) store.createIndex(index, index, { multiEntry: true });
      for (const row of rows) store.add(row);
    }
  };
  return new Promise((done) => request.addEventListener('success', () => done(request.result.close())));
}

/** Leaves the phone as 1.0 did, on a page of its origin that is not the app. */
async function downgrade(phone, stores) {
  await phone.page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await phone.page.goto(new URL('/blank', phone.site.url).href);
  await phone.page.evaluate(() => {
    localStorage.clear();
    return new Promise((done) => indexedDB.deleteDatabase('bismuth').addEventListener('success', () => done()));
  });
  await phone.page.evaluate(writeDatabase, { ...dump, stores });
}

test('a database from 1.0 opens whole, and can be played on', async ({ phone }) => {
  await downgrade(phone, dump.stores);
  await phone.page.goto(phone.site.url);
  await expect(phone.page.locator('header')).toContainText('Format 1');
  await phone.tap('Climb');
  await phone.sees('is hanging');
  expect(await phone.stored()).toEqual(rowsOf('entries').map(({ entry }) => entry));
  await phone.tap('Dissect', 'Roll');
  await expect(phone.status).toContainText('slot');
  await expect(phone.page.getByRole('progressbar')).toHaveCount(0);
});

test('a long log shows its upgrade, which starts again if it is interrupted', async ({ phone }) => {
  const size = 4000;
  const template = JSON.stringify(rowsOf('entries'));
  // The same evening over and over, under later ids.
  const later = (days) => (old) => (Number.parseInt(old, 36) + days * 86_400_000).toString(36).padStart(9, '0');
  const evening = (_, days) => JSON.parse(template.replace(/\b0my[0-9a-z]{6}(?=[0-9a-z]{11}m?\b)/g, later(days)));
  const rows = Array.from({ length: size / rowsOf('entries').length }, evening).flat();
  await downgrade(
    phone,
    dump.stores.map((store) => (store.name === 'entries' ? { ...store, rows } : store)),
  );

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
