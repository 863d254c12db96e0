import { expect, test } from 'vitest';
import { changeHouse } from '../../src/actions/game/house';
import { hasTravelled } from '../../src/actions/game/seats';
import { addNote, eraseNote } from '../../src/actions/log/notes';
import { readParty } from '../../src/actions/party/party';
import { GM_SEAT } from '../../src/log/seats';
import { codeOf, newTable, openSync, pass, readFrom, sync, wordsOn } from '../support/game';
import { play } from '../support/play';
import { cut, take, undo } from '../support/scenes';

const note = (phone, text) => phone.act(async (journal) => addNote(journal, text, undefined));
const ids = (entries) => entries.map(({ id }) => id);
const allWords = async (phones) => new Set(await Promise.all(phones.map(wordsOn)));

test('a table is seated, with nobody in the party but its players', async () => {
  const [gm, vex, moth] = await newTable(['Vex', 'Moth'], { sealing: true });
  const seating = (phone) => phone.read((reader) => reader.seating());
  expect(await seating(gm)).toMatchObject({ seat: GM_SEAT, hasGm: true, mayGm: true, sealing: true });
  expect(await seating(vex)).toEqual({ ...(await seating(gm)), seat: vex.me, mayGm: false, maySeal: false });
  expect((await moth.read(readParty)).map(({ name }) => name).sort()).toEqual(['Moth', 'Vex']);
});

test('one pass brings four phones in step after each has played', async () => {
  const phones = await newTable(['Vex', 'Moth', 'Tarn']);
  for (const phone of phones) await play(phone, 12);
  expect((await allWords(phones)).size).toBe(4);
  openSync(...phones);
  await pass(...phones);
  expect((await allWords(phones)).size).toBe(1);
  for (const phone of phones)
    expect(await phone.cache({ publicOnly: true })).toEqual(await phones[0].cache({ publicOnly: true }));
});

test('a routine code holds only what is new, however long someone has been away', async () => {
  const [gm, vex, moth] = await newTable();
  for (let evening = 0; evening < 3; evening++) {
    await play(gm, 10);
    await sync(gm, vex);
  }
  const latest = await note(gm, 'Only this');
  openSync(gm);
  await readFrom(gm, vex);
  expect(ids((await codeOf(gm)).entries)).toEqual([latest.id]);

  const before = await moth.entries();
  expect(await readFrom(moth, gm)).toMatchObject({ belowBase: true, from: { name: 'the GM' } });
  expect(await moth.entries()).toEqual(before);
  await pass(gm, moth);
  expect(await wordsOn(moth)).toBe(await wordsOn(gm));
});

test('an arrival says what it added, undid and erased', async () => {
  const [gm, vex] = await newTable(['Vex']);
  const [haul, regret] = [await cut(vex, { minor: [7, 4] }), await note(vex, 'regrettable')];
  const taken = await take(vex, haul, 3);
  await sync(gm, vex);
  await undo(vex, haul);
  await vex.act((journal) => eraseNote(journal, regret.id));
  const again = await cut(vex);
  const { added, undone, erased, from } = await readFrom(gm, vex);
  expect([from.name, ids(added), ids(undone), ids(erased)]).toEqual([
    'Vex',
    [again.id],
    [haul.id, taken.id],
    [regret.id],
  ]);
  expect(JSON.stringify(await gm.entries())).not.toContain('regrettable');
});

test('a house rule that is undone is undone everywhere', async () => {
  const [gm, vex] = await newTable(['Vex']);
  await gm.act((journal) => changeHouse(journal, { haul: 'tens' }));
  const rule = (await gm.entries()).at(-1);
  await sync(gm, vex);
  expect((await cut(vex, { minor: [7, 4] })).data.slots).toBe(2);
  await undo(gm, rule);
  await sync(gm, vex);
  expect((await cut(vex, { minor: [7, 4] })).data.slots).toBe(11);
});

test('an entry has travelled once a code has carried it, read or not', async () => {
  const [gm] = await newTable(['Vex']);
  const entry = await note(gm, 'Psst');
  const travelled = () => gm.read((reader) => hasTravelled(reader, entry));
  expect(await travelled()).toBe(false);
  await codeOf(gm);
  expect(await travelled()).toBe(true);
});
