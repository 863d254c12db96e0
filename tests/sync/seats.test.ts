import { expect, test } from 'vitest';
import { rollAttempt } from '../../src/actions/climbing/climbing';
import { createRoute } from '../../src/actions/climbing/routes';
import { readClashes } from '../../src/actions/game/clashes';
import { setSealing, takeSeat } from '../../src/actions/game/game';
import { changeHouse } from '../../src/actions/game/house';
import { addNote, editNote, eraseNote } from '../../src/actions/log/notes';
import { readHouse } from '../../src/actions/lookup';
import { lacksSecrets } from '../../src/actions/machines/custody';
import { revealMachine } from '../../src/actions/machines/discovery';
import { createMachine, editMachine } from '../../src/actions/machines/machines';
import { nextRound, readFuses, readRound } from '../../src/actions/machines/rounds';
import { takeOverMachine } from '../../src/actions/machines/takeover';
import { removeCharacter } from '../../src/actions/party/departure';
import { addCharacter, readParty } from '../../src/actions/party/party';
import { saveTable } from '../../src/actions/tables/tables';
import { BLANK_ROUTE } from '../../src/log/folds/climbing';
import { BLANK_CHARACTER } from '../../src/log/folds/party';
import { wordsOf } from '../../src/log/words/describe';
import { asWritten } from '../../src/log/words/words';
import { countUnconfirmed } from '../../src/storage/membership';
import { join, newTable, readFrom, sheetOf, start, sync } from '../support/game';
import { newPhone } from '../support/phone';
import { cut, readyMachine, redo, run, take, undo } from '../support/scenes';

const BEES = { rows: [{ low: 1, high: 10, text: 'Bees', result: 'nothing' }] };
const note = (phone, text) => phone.act(async (journal) => addNote(journal, text, undefined));
const names = async (phone) => (await phone.read(readParty)).map(({ name }) => name).sort();
const majorOn = async (phone) => (await cut(phone, { major: 5 }, { split: { questions: 0, major: 1 } })).data.major;

test('a player undoes their own entries, and the GM any', async () => {
  const [gm, vex, moth] = await newTable();
  const [first, second] = [await cut(vex), await cut(vex)];
  await sync(gm, vex, moth);
  await expect(undo(moth, first)).rejects.toThrow('another seat');
  await undo(vex, first);
  await undo(gm, second);
  await sync(gm, vex, moth);
  await expect(redo(vex, second)).rejects.toThrow('The GM undid this');
  expect((await moth.read((reader) => reader.entries([first.id, second.id]))).map((each) => each.void)).toEqual([
    true,
    true,
  ]);
});

test('an undo that voids another seat’s entry is refused if that is known, and a clash if it is not', async () => {
  const [gm, vex, moth] = await newTable();
  const [known, unknown] = [await cut(vex, { minor: [7, 4] }), await cut(vex, { minor: [7, 4] })];
  await sync(gm, vex, moth);
  await take(moth, known, 2);
  await sync(gm, vex, moth);
  await expect(undo(vex, known)).rejects.toThrow('only the GM');
  const taken = await take(moth, unknown, 2);
  await undo(vex, unknown);
  await sync(gm, vex, moth);
  for (const phone of [gm, vex, moth]) {
    expect(await phone.read(readClashes)).toMatchObject([{ id: taken.id }]);
  }
});

test('nobody un-creates a character, so an explosion that they caused stands', async () => {
  const [gm, moth] = await newTable(['Moth']);
  const joined = { id: (await moth.thing('character', moth.me)).origin };
  for (const phone of [moth, gm]) await expect(undo(phone, joined)).rejects.toThrow('removed under Party');
  await moth.act((journal) => removeCharacter(journal, moth.me));
});

test('only its writer’s seat edits or erases a note, one from before the game included', async () => {
  const gm = newPhone();
  const early = await note(gm, 'Before');
  const vex = await join(newPhone({ seed: 2 }), await start(gm), sheetOf('Vex'));
  const [late, hers] = [await note(gm, 'After'), await note(vex, 'Mine')];
  await sync(gm, vex);
  for (const [phone, entry] of [
    [vex, early],
    [vex, late],
    [gm, hers],
  ]) {
    await expect(phone.act((journal) => eraseNote(journal, entry.id))).rejects.toThrow('Only the seat');
    await expect(phone.act((journal) => editNote(journal, entry, 'Defaced'))).rejects.toThrow('Only the seat');
  }
  await gm.act((journal) => eraseNote(journal, early.id));
  await vex.act((journal) => editNote(journal, hers, 'Still mine'));
});

test.each([
  ['a house rule', (journal) => changeHouse(journal, { haul: 'tens' })],
  ['a table', (journal) => saveTable(journal, 'major', BEES)],
  ['a machine', (journal) => createMachine(journal, { card: {}, works: {} })],
  ['a round', (journal) => nextRound(journal, 'app')],
])('%s is the GM’s, unless the game has no GM’s phone', async (_what, action) => {
  const [, vex] = await newTable(['Vex']);
  const before = await vex.entries();
  await expect(vex.act(action)).rejects.toThrow('GM’s phone');
  expect(await vex.entries()).toEqual(before);
  const onPaper = await start(newPhone({ seed: 7 }), sheetOf('Ash'));
  await (await join(newPhone({ seed: 8 }), onPaper, sheetOf('Bryn'))).act(action);
});

test('a change of seat is announced, and takes its rights with it', async () => {
  const [gm, vex] = await newTable(['Vex'], { sealing: true });
  await expect(vex.act((journal) => setSealing(journal, false))).rejects.toThrow('Only the GM');
  await gm.act((journal) => takeSeat(journal, sheetOf('Ash')));
  expect(wordsOf((await readFrom(vex, gm)).added.at(-1), asWritten).headline).toBe(
    'A phone moved from the GM’s seat to Ash’s',
  );
  expect(await vex.read((reader) => reader.seating())).toMatchObject({ hasGm: false, mayGm: true, sealing: false });
  await vex.act((journal) => takeSeat(journal, { sealing: false }));
  await sync(vex, gm);
  expect(await gm.read((reader) => reader.seating())).toMatchObject({ hasGm: true, mayGm: false, sealing: false });
});

test('a starter that was never used stays out of the game', async () => {
  const [gm, moth] = [newPhone(), newPhone({ seed: 2 })];
  await gm.act((journal) => addCharacter(journal, { ...BLANK_CHARACTER, name: 'Vex' }));
  const character = await moth.act((journal) => addCharacter(journal, { ...BLANK_CHARACTER, name: 'Moth' }));
  await join(moth, await start(gm), { character });
  await sync(gm, moth);
  expect(await names(gm)).toEqual(['Moth', 'Vex']);
});

test('a log that a player brings overrules neither the GM’s rules nor the party', async () => {
  const [gm, vex] = [newPhone(), newPhone({ seed: 2 })];
  await gm.act((journal) => changeHouse(journal, { haul: 'tens' }));
  const moth = await gm.act((journal) => addCharacter(journal, { ...BLANK_CHARACTER, name: 'Moth' }));
  await vex.accept(await gm.share());
  await undo(vex, { id: (await vex.thing('character', moth)).origin });
  await vex.act((journal) => changeHouse(journal, { haul: 'sum', extremes: 'never-certain' }));
  await vex.act((journal) => saveTable(journal, 'major', BEES));
  await join(vex, await start(gm), sheetOf('Vex'));
  await sync(gm, vex);
  expect(await gm.read(readHouse)).toMatchObject({ haul: 'tens', extremes: 'certain' });
  expect(await names(gm)).toContain('Moth');
  expect((await majorOn(vex)).text).not.toBe('Bees');
});

test('the GM runs, removes and undoes machines that a player made', async () => {
  const [gm, vex] = [await start(newPhone()), newPhone({ seed: 2 })];
  const [forge, other, third] = [await readyMachine(vex), await readyMachine(vex), await readyMachine(vex)];
  await join(vex, gm, sheetOf('Vex'));
  await sync(gm, vex);
  await expect(run(vex, forge)).rejects.toThrow('GM’s phone');
  await expect(run(gm, forge)).rejects.toThrow('Say how it stands');
  await gm.act((journal) => takeOverMachine(journal, forge, 3, [{ row: 7, rounds: 2 }]));
  await run(gm, forge, { operator: 6, breakdown: 3 });
  expect((await gm.thing('works', forge)).health).toBe(2);
  expect(await gm.read(readFuses)).toMatchObject([{ row: 7, rounds: 2 }]);
  await gm.act((journal) => editMachine(journal, other, { card: { removed: true } }));
  await undo(gm, { id: (await gm.thing('machine', third)).origin });
  const left = await gm.read((reader) => reader.list('machine'));
  expect(left.map(({ id }) => id)).toEqual([forge]);
  expect(await gm.read((reader) => lacksSecrets(reader, left[0]), 'player')).toBe(false);
});

test('what the GM kept before the game is still the GM’s in it', async () => {
  const gm = newPhone();
  const route = await gm.act(async (journal) => createRoute(journal, BLANK_ROUTE));
  await gm.act((journal) => saveTable(journal, 'major', BEES));
  await gm.act((journal) => nextRound(journal, 'app'));
  const vex = await join(newPhone({ seed: 2 }), await start(gm), sheetOf('Vex'));
  expect([await gm.read(readRound), await majorOn(vex)]).toEqual([2, null]);
  const climb = (phone, on) =>
    phone.act((journal) => rollAttempt(journal, { who: phone.me, route: on, overrides: {} }));
  const attempts = [await climb(gm, route), await climb(vex, route), await climb(vex, BLANK_ROUTE)];
  expect(attempts.map(({ data }) => data.provisional)).toEqual([false, true, false]);
  await gm.act((journal) => saveTable(journal, 'major', { removed: true }));
  await sync(gm, vex);
  expect(await majorOn(vex)).not.toBeNull();
});

test('a reveal can be undone until a code has carried it', async () => {
  const [gm, vex] = await newTable(['Vex']);
  const id = await gm.act((journal) => createMachine(journal, { card: {}, works: {}, hidden: true }));
  await undo(gm, await gm.act((journal) => revealMachine(journal, id)));
  const reveal = await gm.act((journal) => revealMachine(journal, id));
  await readFrom(vex, gm);
  await expect(undo(gm, reveal)).rejects.toThrow('Remove it instead');
});

test('a player’s actions count until another phone’s code shows that it has them', async () => {
  const [gm, vex] = await newTable(['Vex']);
  const count = () =>
    vex.database.read(async (tables) => countUnconfirmed(tables, await tables.memberships.get(vex.campaign.id)));
  expect(await count()).toBe(0);
  await take(vex, await cut(vex, { minor: [7, 4] }), 1);
  await vex.act(async (journal) => addNote(journal, 'Private', 'own'));
  await readFrom(vex, gm);
  await readFrom(gm, vex);
  expect(await count()).toBe(2);
  await readFrom(vex, gm);
  expect(await count()).toBe(0);
});
