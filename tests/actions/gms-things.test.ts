import { describe, expect, test } from 'vitest';
import { createRoute, editRoute } from '../../src/actions/climbing/routes';
import { revealCarcass, saveCarcass } from '../../src/actions/dissection/carcasses';
import { revealFact } from '../../src/actions/dissection/questions';
import { ruleOnMajor } from '../../src/actions/dissection/rulings';
import { changeHouse } from '../../src/actions/game/house';
import { addNote, editNote, eraseNote, publishNote } from '../../src/actions/log/notes';
import { revealLook } from '../../src/actions/machines/discovery';
import { createMachine, editMachine, fitCore } from '../../src/actions/machines/machines';
import { repair } from '../../src/actions/machines/repairs';
import { saveTable } from '../../src/actions/tables/tables';
import { rollOnTable } from '../../src/actions/tables/tray';
import { BLANK_ROUTE } from '../../src/log/folds/climbing';
import { BLANK_STATBLOCK } from '../../src/log/folds/dissection';
import { GM_ONLY } from '../../src/log/refusal';
import { listTable } from '../../src/rules/tables/table';
import { join, readFrom, sheetOf, start } from '../support/game';
import { newPhone } from '../support/phone';
import { addCore, cut, readyMachine, redo, run, undo } from '../support/scenes';

const FED = { what: 'coal', plainlyWrong: false };

const machine = (card) => (journal) => createMachine(journal, { card: { name: 'It', ...card }, works: {} });
const route = async (journal) => createRoute(journal, { ...BLANK_ROUTE, poor: true, dark: true });
const table = (id) => async (journal) =>
  (await saveTable(journal, id, { name: 'Loot', ...listTable(['Gold']) })).data.id;
const note = async (journal) => addNote(journal, 'Hello', undefined);
const editCard = (card) => (journal, id) => editMachine(journal, id, { card });
const putAway = (journal, id) => saveTable(journal, id, { removed: true });

describe.each([
  ['erasing a public note', note, (journal, { id }) => eraseNote(journal, id)],
  ['editing a public note', note, (journal, entry) => editNote(journal, entry, 'Bye')],
  ['removing a henge', machine({ role: 'henge' }), editCard({ removed: true })],
  ['giving a dead machine its own supply', machine({ supply: null }), editCard({ supply: 'own' })],
  ['giving it a core', machine({ supply: null }), fitCore],
  ['removing a table', table(), putAway],
  ['resetting a stock table', table('minor'), putAway],
  [
    'changing a house rule',
    (journal) => changeHouse(journal, { haul: 'tens' }),
    (journal) => changeHouse(journal, { haul: 'sum' }),
  ],
  ['unticking Poor', route, (journal, id) => editRoute(journal, id, { set: { poor: false } })],
])('%s', (_, make, change) => {
  async function attempt(madeIn, changedIn) {
    const phone = Object.assign(newPhone(), { view: madeIn });
    const made = await phone.act(make);
    const before = await phone.stored();
    phone.view = changedIn;
    const refusal = await phone
      .act((journal) => change(journal, made))
      .then(
        () => undefined,
        ({ message }) => message,
      );
    return { refusal, isChanged: (await phone.stored()).length > before.length };
  }

  test('is refused in player view only if it was made in GM view', async () => {
    expect(await attempt('gm', 'player')).toEqual({ refusal: GM_ONLY, isChanged: false });
    expect(await attempt('gm', 'gm')).toEqual({ isChanged: true });
    expect(await attempt('player', 'player')).toEqual({ isChanged: true });
  });
});

test('what the GM sets on a player’s thing makes it the GM’s until that is undone, but feeding it does not', async () => {
  const phone = Object.assign(newPhone(), { view: 'player' });
  const id = await phone.act(machine());
  const edit = (view, card) => Object.assign(phone, { view }).act((journal) => editMachine(journal, id, { card }));
  await edit('gm', { fed: FED });
  await edit('player', { size: 3 });
  const cutOff = await edit('gm', { supply: null });
  await expect(edit('player', { supply: 'own' })).rejects.toThrow(GM_ONLY);
  await undo(Object.assign(phone, { view: 'gm' }), cutOff);
  await edit('player', { size: 4 });
  expect(await phone.thing('machine', id)).toMatchObject({ size: 4, supply: 'own' });
});

test('characters still feed, run and repair the GM’s machine, and set a line and bring a light on their route', async () => {
  const phone = newPhone();
  const [forge, shaft] = [await phone.act(machine()), await phone.act(route)];
  phone.view = 'player';
  await phone.act((journal) => editMachine(journal, forge, { card: { fed: FED, setUp: true } }));
  await run(phone, forge, { operator: 6, breakdown: 1 });
  await phone.act((journal) =>
    repair(journal, { who: phone.me, job: 'health', target: forge, passed: true, supplies: '' }),
  );
  await phone.act((journal) =>
    editRoute(journal, shaft, { set: { line: true, dark: false }, studied: { [phone.me]: true } }),
  );
  expect(await phone.thing('route', shaft)).toMatchObject({ line: true, dark: false, poor: true });
  expect((await phone.entries('player')).map(({ kind }) => kind)).toEqual(expect.arrayContaining(['run', 'repair']));
});

test('a question that showed a fact is not taken back in player view, but a player’s own note is', async () => {
  const phone = newPhone();
  const facts = [{ label: 'AC', value: '15' }];
  const id = await phone.act((journal) =>
    saveCarcass(journal, undefined, { name: 'Drone', type: '' }, { ...BLANK_STATBLOCK, facts }),
  );
  await phone.act((journal) => revealCarcass(journal, id));
  phone.view = 'player';
  const entry = await cut(phone, {}, { split: { questions: 1, major: 0 }, carcass: { id } });
  await phone.act((journal) => revealFact(journal, entry, 'AC'));
  await expect(undo(phone, (await phone.entries()).at(-1))).rejects.toThrow(GM_ONLY);
  await expect(undo(phone, entry)).rejects.toThrow(GM_ONLY);

  const own = await phone.act(async (journal) => addNote(journal, 'Mine', 'own'));
  await undo(phone, await phone.act((journal) => publishNote(journal, own)));
  expect(JSON.stringify(await phone.entries('outsider'))).not.toContain('Mine');
});

test('refusing a loop names no link that the players have not traced', async () => {
  const phone = Object.assign(newPhone(), { view: 'player' });
  const pump = await phone.act(machine({ name: 'Pump', role: 'engine', gives: ['heat'] }));
  phone.view = 'gm';
  const card = { name: 'Boiler', role: 'engine', gives: ['steam'], supply: pump };
  const boiler = await phone.act((journal) => createMachine(journal, { card, works: {}, hidden: true }));
  await phone.act((journal) => revealLook(journal, boiler, 'A tank'));
  const connect = () => phone.act((journal) => editMachine(journal, pump, { card: { supply: boiler } }));
  await expect(connect()).rejects.toThrow('A tank already draws its power from Pump');
  phone.view = 'player';
  await expect(connect()).rejects.toThrow(GM_ONLY);
});

test('a roll on a public table can be kept secret', async () => {
  const phone = newPhone();
  const id = await phone.act(table());
  await phone.act((journal) => rollOnTable(journal, id, 'gm'));
  const rolls = async (viewer) => (await phone.entries(viewer)).filter(({ kind }) => kind === 'table-roll').length;
  expect([await rolls('gm'), await rolls('player')]).toEqual([1, 0]);
});

test.each(['supply', 'fed'])(
  'a change of %s is undone only after the later runs, and redone before them',
  async (field) => {
    const phone = newPhone();
    const [forge, core] = [await readyMachine(phone), await addCore(phone, 9)];
    const edit = await phone.act((journal) =>
      editMachine(journal, forge, { card: { [field]: { supply: core, fed: FED }[field] } }),
    );
    const burst = await run(phone, forge, { operator: 6, breakdown: 5, table: 3, breach: 1 });
    await expect(undo(phone, edit)).rejects.toThrow('newest first');
    await undo(phone, burst);
    await undo(phone, edit);
    await expect(redo(phone, burst)).rejects.toThrow('oldest first');
  },
);

test('a player can erase a note that they published in GM view before joining, but not one of the GM’s', async () => {
  const [gm, player] = [await start(newPhone()), newPhone({ seed: 2 })];
  const [theirs, own] = [await gm.act(note), await player.act(note)];
  await join(Object.assign(player, { view: 'player' }), gm, sheetOf('Vex'));
  await expect(player.act((journal) => eraseNote(journal, theirs.id))).rejects.toThrow('Only the seat');
  await player.act((journal) => eraseNote(journal, own.id));
  expect((await player.read((reader) => reader.entry(own.id))).entry.data.text).toBe('');
});

test('noting a component in player view does not name it from the GM’s statblock', async () => {
  const gm = await start(newPhone());
  const statblock = { ...BLANK_STATBLOCK, component: 'a death ray' };
  const id = await gm.act((journal) => saveCarcass(journal, undefined, { name: 'Drone', type: '' }, statblock));
  await gm.act((journal) => revealCarcass(journal, id));
  const player = await join(Object.assign(newPhone({ seed: 2 }), { view: 'player' }), gm, sheetOf('Vex'));
  const entry = await cut(player, { major: 1 }, { split: { questions: 0, major: 1 }, carcass: { id } });
  await readFrom(gm, player);
  gm.view = 'player';
  await gm.act((journal) => ruleOnMajor(journal, entry, { result: 'component', text: 'So' }));
  expect((await gm.thing('findings', entry.id)).major.result).toBe('component');
  expect(JSON.stringify(await gm.entries('player'))).not.toContain('death ray');
});

test('once a route is the GM’s, a player neither undoes nor redoes their earlier changes to it', async () => {
  const phone = Object.assign(newPhone(), { view: 'player' });
  const id = await phone.act(route);
  const edit = (set) => phone.act((journal) => editRoute(journal, id, { set }));
  const [hostile, lit] = [await edit({ hostile: true }), await edit({ dark: false })];
  const removal = await edit({ removed: true });
  await undo(phone, removal);
  phone.view = 'gm';
  await edit({ name: 'The chimney' });
  phone.view = 'player';
  await expect(redo(phone, removal)).rejects.toThrow(GM_ONLY);
  await expect(undo(phone, hostile)).rejects.toThrow(GM_ONLY);
  await undo(phone, lit);
  expect(await phone.thing('route', id)).toMatchObject({ removed: false, hostile: true, dark: true });
});
