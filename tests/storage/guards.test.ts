import { expect, test } from 'vitest';
import { addNote } from '../../src/actions/log/notes';
import { entryProblem } from '../../src/log/schemas/validate';
import { addEntries } from '../../src/storage/bulk';
import { openDatabase } from '../../src/storage/database';
import { DATABASE_VERSION, STORES } from '../../src/storage/schema';
import { rebuild } from '../../src/storage/things/rebuild';
import { newPhone } from '../support/phone';
import { cut } from '../support/scenes';

const id = (number) => `0mydcy6jk${`${number}`.padStart(11, '0')}`;
const note = (number, fields) => ({ id: id(number), at: 1, kind: 'note', needs: [], data: { text: 'x' }, ...fields });
const mark = (number, struck, fields) =>
  note(number, { kind: 'strike', needs: [id(1)], data: { entry: id(1), struck }, ...fields });
const store = (phone, ...entries) => phone.database.write((tables) => addEntries(tables, phone.campaign, entries));
const isVoid = async (phone) => (await phone.read((reader) => reader.entry(id(1)))).void;

test.each([
  [undefined, 'gm'],
  [undefined, 'own'],
  ['own', 'gm'],
])('an entry whose secrecy is %s cannot need one whose secrecy is %s', async (secrecy, needed) => {
  const phone = newPhone();
  const entries = [note(1, { secrecy: needed }), note(2, { secrecy, needs: [id(1)] })];
  await expect(store(phone, ...entries)).rejects.toThrow('depends on a secret one');
  expect(await phone.entries()).toEqual([]);
});

test('a secret undo or erasure cannot change a public entry', async () => {
  const phone = newPhone();
  await store(phone, note(1), mark(2, true, { secrecy: 'gm' }), mark(3, true, { kind: 'erase', secrecy: 'own' }));
  expect([await isVoid(phone), (await phone.entries('player'))[0]]).toEqual([false, note(1, { tells: 'note' })]);
});

test.each([true, false])('the latest of undo and redo wins, though it arrives first (undo: %s)', async (struck) => {
  const phone = newPhone();
  await store(phone, note(1), mark(3, struck));
  await store(phone, mark(2, !struck));
  expect(await isVoid(phone)).toBe(struck);
});

test('a redo leaves an entry void while it needs a void one, and a rebuild mends a row that says otherwise', async () => {
  const phone = newPhone();
  const markSecond = (number, struck) => mark(number, struck, { needs: [id(2)], data: { entry: id(2), struck } });
  const later = [note(2, { needs: [id(1)] }), markSecond(3, true), mark(4, true), markSecond(5, false)];
  for (const entry of [note(1), ...later]) await store(phone, entry);
  expect(await phone.thing('note', id(2))).toBeUndefined();
  await phone.database.write(async (tables) => {
    await tables.entries.update(`${phone.campaign.id}/${id(2)}`, { void: false });
    await rebuild(tables);
  });
  expect(await phone.thing('note', id(2))).toBeUndefined();
  await store(phone, mark(6, false));
  expect(await phone.thing('note', id(2))).toMatchObject({ id: id(2) });
});

test('whatever id is accepted, the entries written after it can be restored', async () => {
  const phone = newPhone();
  const highest = note(1, { id: 'r'.padEnd(20, 'z') });
  expect(entryProblem(highest)).toBeUndefined();
  expect(entryProblem(note(1, { id: 'z'.repeat(20) }))).toContain('“id”');
  await store(phone, highest);
  await phone.act(async (journal) => addNote(journal, 'after', undefined));
  expect((await phone.entries()).map((entry) => entryProblem(entry))).toEqual([undefined, undefined]);
});

test('a cache that an earlier release folded is rebuilt before anything reads it, with progress', async () => {
  const played = newPhone();
  await cut(played);
  const rows = await played.database.read((tables) => tables.entries.toArray());
  const { default: Dexie } = await import('dexie');
  const earlier = new Dexie('earlier');
  earlier.version(DATABASE_VERSION - 1).stores(STORES);
  await earlier.table('campaigns').put(played.campaign);
  await earlier.table('entries').bulkPut(rows.map((row) => ({ ...row, links: [] })));
  await earlier.table('things').put({ key: 'stale', indexKeys: [], snapshots: [] });
  earlier.close();

  const reports = [];
  const database = openDatabase('earlier', { onRebuilding: (done, total) => reports.push(done / total) });
  const contents = (tables) => Promise.all([tables.things.toArray(), tables.entries.toArray()]);
  expect(await database.read(contents)).toMatchObject(await played.database.read(contents));
  expect(reports).toEqual([0, 1]);
});
