import Dexie from 'dexie';
import { expect, test } from 'vitest';
import { addPieces } from '../../src/storage/bulk';
import { openDatabase } from '../../src/storage/database';
import { DATABASE_VERSION, STORES } from '../../src/storage/schema';
import { newPhone } from '../support/phone';
import { cut } from '../support/scenes';

const later = (value) => new Promise((done) => setTimeout(done, 5, value));

async function twoCuts() {
  const played = newPhone();
  await cut(played);
  const first = await played.stored();
  return { played, first, second: [await cut(played)] };
}

const rowCounts = (tables) => Promise.all(Object.keys(STORES).map((store) => tables[store].count()));
const isEmpty = async ({ database }) => (await database.read(rowCounts)).every((count) => count === 0);

test('a restore whose second piece cannot be read keeps nothing of its first', async () => {
  const [{ first }, phone] = [await twoCuts(), newPhone()];
  const pieces = [() => later(first), () => later().then(() => Promise.reject(new Error('Unplugged')))];
  await expect(phone.database.write((tables) => addPieces(tables, phone.campaign, pieces))).rejects.toThrow(
    'Unplugged',
  );
  expect(await isEmpty(phone)).toBe(true);
});

test('a restore that the browser abandons while it reads its file fails, and does not hang', async () => {
  const [{ first, second }, phone] = [await twoCuts(), newPhone()];
  const restoring = phone.database.write((tables) => {
    const abandon = () => tables.idbtrans.abort();
    return addPieces(tables, phone.campaign, [
      () => later(first),
      () =>
        later()
          .then(abandon)
          .then(() => second),
    ]);
  });
  await expect(restoring).rejects.toThrow(/abort/i);
  expect(await isEmpty(phone)).toBe(true);
});

test('an upgrade that fails midway leaves the database as it was', async () => {
  const { played } = await twoCuts();
  const earlier = new Dexie('half upgraded');
  earlier.version(DATABASE_VERSION - 1).stores(STORES);
  await earlier.table('campaigns').put(played.campaign);
  await earlier.table('entries').bulkPut(await played.database.read((tables) => tables.entries.toArray()));
  await earlier.table('things').put({ key: 'stale', indexKeys: [], snapshots: [] });
  earlier.close();

  function onRebuilding(done) {
    if (done > 0) throw new Error('Out of memory');
  }
  await expect(openDatabase('half upgraded', { onRebuilding }).read(rowCounts)).rejects.toThrow('Out of memory');
  await earlier.open();
  expect(earlier.backendDB().version).toBe((DATABASE_VERSION - 1) * 10);
  expect(await earlier.table('things').toCollection().primaryKeys()).toEqual(['stale']);
});
