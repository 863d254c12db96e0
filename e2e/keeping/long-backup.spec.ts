import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { INSTALLED_IPHONE } from '../support/stand-ins';
import { expect, test } from '../support/test';

const DAY = 86_400_000;
const NOTES = 3200;

/** One file as 1.0 wrote it, with ten notes a day. Every fourth is the GM's. */
function backupOfNotes(text) {
  const entries = Array.from({ length: NOTES }, (_, index) => {
    const at = Date.UTC(2025, 0, 1, 12) + (index * DAY) / 10;
    const id = `${at.toString(36).padStart(9, '0')}000abcdefgh`;
    return { id, at, kind: 'note', needs: [], ...(index % 4 === 3 && { secrecy: 'gm' }), data: { text } };
  });
  const campaigns = [{ id: 'longcampaign', name: 'The Sump', createdAt: entries[0].at, entries }];
  return JSON.stringify({ format: 'bismuth-backup', version: 1, campaigns });
}

const LONG_NOTE = 'Dripping pipes. '.repeat(600);

async function openFiles(phone, paths) {
  const [chooser] = await Promise.all([phone.page.waitForEvent('filechooser'), phone.tap('Open a backup file')]);
  await chooser.setFiles(paths);
}

test('a long log is saved in parts of at most 25 MB, which restore together in any order', async ({
  phone,
  newPhone,
}) => {
  test.setTimeout(400_000);
  await phone.restore(backupOfNotes(LONG_NOTE));
  await phone.tap('GM view');
  await phone.visit('backup');
  await phone.tap('Save a backup');
  await phone.sees('in 2 parts');
  await phone.download('Part 2');
  await phone.sees(/1 of 2 still to save.*Last backupNever/s);
  const downloads = [];
  phone.page.on('download', (file) => downloads.push(file));
  await phone.tap('Save all 2 parts');
  await phone.sees(/Every part is saved.*Last backup\w+day/s);
  await expect.poll(() => downloads.length).toBe(2);
  const paths = await Promise.all(downloads.map((file) => file.path()));
  for (const path of paths) expect(statSync(path).size).toBeLessThanOrEqual(25_000_000);

  const other = await newPhone();
  const altered = (change) => {
    const path = join(other.site.root, 'altered.txt');
    writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(paths[1], 'utf8')), ...change }));
    return path;
  };
  await other.visit('backup');
  await openFiles(other, [paths[0], altered({ savedAt: '2020-01-01T00:00:00.000Z' })]);
  await other.sees('from different backups');
  await openFiles(other, [paths[0], altered({ part: 3, parts: 3 })]);
  await other.sees('Part 2 of 2 is not among those files');
  await openFiles(other, [paths[0], altered({ campaigns: 'lost' })]);
  await other.sees('altered.txt: That backup is damaged');
  await openFiles(other, [paths[1]]);
  await other.sees('Part 2 of 2 needs what comes before it');
  expect(await other.stored()).toEqual([]);

  await openFiles(other, [paths[1], paths[0], altered({})]);
  await other.sees(/2,400 entries, and GM secrets.*All 2 parts are here/s);
  await other.tap('Restore');
  await other.page.waitForURL(/#\/log$/, { timeout: 120_000 });
  const ids = async (holder) => (await holder.stored()).map(({ id }) => id);
  expect(await ids(other)).toEqual(await ids(phone));

  await other.visit('backup');
  await openFiles(other, [paths[1]]);
  await other.sees(/nothing new.*This is part 2 of 2/s);
});

test('a later part names the cause on a phone that holds only the public entries before it', async ({ phone }) => {
  const {
    campaigns: [campaign],
    ...header
  } = JSON.parse(backupOfNotes('Drip.'));
  const [secret, open, later] = campaign.entries.slice(3, 6);
  const file = (entries, after, place) =>
    JSON.stringify({ ...header, ...place, campaigns: [{ ...campaign, after, entries }] });
  const second = file([{ ...later, secrecy: 'gm', needs: [secret.id] }], open.id, { part: 2, parts: 2 });
  await phone.restore(file([open]));
  await phone.visit('backup');
  await phone.upload('Open a backup file', second);
  await phone.sees('Part 2 of 2 needs what comes before it');

  await phone.upload('Open a backup file', file([secret, open], undefined, { part: 1, parts: 2 }));
  await phone.tap('Restore');
  await phone.sees('Now open part 2');
  await phone.restore(second);
  expect(await phone.stored()).toHaveLength(3);
});

test('a file that fails in its last piece stores nothing, and a whole one shows progress to the end', async ({
  phone,
}) => {
  const lines = backupOfNotes('Drip. '.repeat(150)).replace(/\{"id":"\w{20}"/g, '\n$&');
  await phone.visit('backup');
  await phone.upload('Open a backup file', lines.replace(/"needs":\[\](?=[^\n]*$)/, `"needs":["${'0'.repeat(20)}"]`));
  await phone.tap('Restore');
  await phone.sees('Nothing was changed');
  expect(await phone.stored()).toEqual([]);

  await phone.tap('Cancel');
  await phone.page.evaluate(() => {
    window.labels = new Set();
    new MutationObserver(() =>
      window.labels.add(document.querySelector('label:has(progress[value])')?.textContent),
    ).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await phone.restore(lines);
  expect(await phone.stored()).toHaveLength(NOTES);
  expect(await phone.page.evaluate(() => [...window.labels])).toEqual(
    expect.arrayContaining(['Checking the backup', 'Restoring']),
  );
});

/** Runs in the page. Calls `window.midway` as a restore begins to read its second piece, with its transaction. */
function interruptRestore() {
  const { put } = IDBObjectStore.prototype;
  const { slice } = Blob.prototype;
  let writing = null;
  IDBObjectStore.prototype.put = function (...details) {
    if (this.name === 'entries') writing = this.transaction;
    return put.apply(this, details);
  };
  Blob.prototype.slice = function (...details) {
    if (writing) {
      Object.assign(Blob.prototype, { slice });
      queueMicrotask(() => window.midway(writing));
    }
    return slice.apply(this, details);
  };
}

for (const [cause, message, midway] of [
  ['Cancel', 'Cancelled. Nothing was added.', () => document.querySelector('.row.even > button').click()],
  ['the browser', 'nothing was changed', (transaction) => transaction.abort()],
]) {
  test(`a restore that ${cause} stops midway stores nothing, and can be tried again`, async ({ phone }) => {
    await phone.visit('backup');
    await phone.upload('Open a backup file', backupOfNotes('Drip. '.repeat(150)).replace(/\{"id":"\w{20}"/g, '\n$&'));
    await phone.sees('This will add');
    await phone.page.evaluate(`void (window.midway = ${midway})`);
    await phone.page.evaluate(interruptRestore);
    await phone.tap('Restore');
    await phone.sees(message);
    expect(await phone.stored()).toEqual([]);
    await phone.tap('Restore');
    await phone.sees('Restored.');
    expect(await phone.stored()).toHaveLength(NOTES);
  });
}

test('a file that goes between its preview and Restore is named as the cause', async ({ phone }) => {
  const path = join(phone.site.root, 'going.txt');
  writeFileSync(path, backupOfNotes('Drip.').replace(/\{"id":"\w{20}"/g, '\n$&'));
  await phone.visit('backup');
  await openFiles(phone, [path]);
  await phone.sees('This will add');
  rmSync(path);
  await phone.tap('Restore');
  await phone.sees('That file has moved or changed');
  expect(await phone.stored()).toEqual([]);
});

test('the installed iPhone app hands every part to one share sheet', async ({ newPhone }) => {
  const phone = await newPhone(INSTALLED_IPHONE);
  await phone.restore(backupOfNotes(LONG_NOTE));
  await phone.tap('GM view');
  await phone.visit('backup');
  await phone.tap('Save a backup', 'Save all 2 parts');
  await phone.sees(/Last backup\w+day/);
  expect(await phone.page.evaluate(() => window.shareSheet.taken.map(({ name }) => name))).toEqual([
    expect.stringContaining('part-1-of-2'),
    expect.stringContaining('part-2-of-2'),
  ]);
});

test('a backup and a CSV show how far they have come by date, and count nothing', async ({ phone }) => {
  await phone.restore(backupOfNotes('Drip.'));
  await phone.page.evaluate(() => {
    window.stages = [];
    new MutationObserver(() => {
      const bar = document.querySelector('label > progress[value]');
      if (bar) window.stages.push([bar.parentElement.textContent, bar.value]);
    }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['value'] });
  });
  async function expectProgress(wording) {
    const stages = await phone.page.evaluate(() => window.stages.splice(0));
    for (const [label] of stages) expect(label).toMatch(new RegExp(`^${wording} up to \\w+day \\d+ \\w+ 2025$`));
    expect([...new Set(stages.map(([, share]) => share))].slice(0, 3)).toEqual(
      [1000, 2000, 3000].map((done) => expect.closeTo(done / NOTES, 1)),
    );
  }
  await phone.visit('backup');
  await phone.tap('Save a backup');
  await phone.sees('This phone holds GM secrets');
  await expectProgress('Gathered The Sump');
  await phone.visit('recap');
  await phone.download('Whole log as CSV');
  await expectProgress('Written');
});
