import { describe, expect, test } from 'vitest';
import { rollAttempt } from '../../../src/actions/climbing/climbing';
import { createRoute, readHazards, revealHazard, revealRoute, saveHazard } from '../../../src/actions/climbing/routes';
import { revealCarcass, saveCarcass } from '../../../src/actions/dissection/carcasses';
import { ruleOnMajor } from '../../../src/actions/dissection/rulings';
import { addNote, publishNote } from '../../../src/actions/log/notes';
import { revealLook, revealMachine, revealSupply } from '../../../src/actions/machines/discovery';
import { createMachine, editMachine, fitCore } from '../../../src/actions/machines/machines';
import { readInventory } from '../../../src/actions/party/inventory';
import { dropAtRoute } from '../../../src/actions/party/packs';
import { addCharacter } from '../../../src/actions/party/party';
import { moveSalvage } from '../../../src/actions/party/salvage';
import { revealTable, saveTable } from '../../../src/actions/tables/tables';
import { BLANK_ROUTE } from '../../../src/log/folds/climbing';
import { BLANK_STATBLOCK, componentId } from '../../../src/log/folds/dissection';
import { BLANK_CHARACTER } from '../../../src/log/folds/party';
import { isListed } from '../../../src/log/marks';
import { BLANK_HAZARD } from '../../../src/rules/climbing/hazards';
import { UNTRACED } from '../../../src/rules/machines/power';
import { listTable } from '../../../src/rules/tables/table';
import { addEntries } from '../../../src/storage/bulk';
import { withoutAuthors } from '../../support/old-share';
import { newPhone } from '../../support/phone';
import { SECRET } from '../../support/play';
import { addCore, carried, cut, readyMachine, redo, run, take, undo } from '../../support/scenes';

const WIRES = { ...BLANK_HAZARD, name: SECRET, bites: 'always', damage: '1d4' };
const hideMachine = (journal) => createMachine(journal, { card: { name: SECRET }, works: {}, hidden: true });
const hideRoute = async (journal) => createRoute(journal, { ...BLANK_ROUTE, name: SECRET }, { hidden: true });
const addKey = async (journal) => (await saveHazard(journal, createRoute(journal, BLANK_ROUTE), undefined, WIRES)).data;
const playersRead = async (phone) => JSON.stringify(await phone.entries('player')).includes(SECRET);

describe.each([
  ['machine', hideMachine, revealMachine],
  ['route', hideRoute, revealRoute],
  ['carcass', (journal) => saveCarcass(journal, undefined, { name: SECRET, type: '' }, BLANK_STATBLOCK), revealCarcass],
  ['hazard', async (journal) => (await addKey(journal)).id, revealHazard],
  [
    'table',
    async (journal) =>
      (await saveTable(journal, undefined, { name: 'Loot', ...listTable([SECRET]) }, { secret: true })).data.id,
    revealTable,
  ],
  [
    'note',
    async (journal) => addNote(journal, SECRET, 'gm').id,
    async (journal, id) => publishNote(journal, (await journal.entry(id)).entry),
  ],
])('a revealed %s', (type, prepare, reveal) => {
  test('is secret again after Undo, with the GM’s copy whole, and public again after Redo', async () => {
    const phone = newPhone();
    const id = await phone.act(prepare);
    const hidden = await phone.thing(type, id);
    const entry = await phone.act((journal) => reveal(journal, id));
    expect(await playersRead(phone)).toBe(true);
    await undo(phone, entry);
    expect([await playersRead(phone), await phone.thing(type, id)]).toEqual([false, hidden]);
    await redo(phone, entry);
    expect(await playersRead(phone)).toBe(true);
  });

  // A note needs nothing of its secret version, so it can come back alone.
  if (type === 'note') return;
  test('cannot be revealed by Redo once its secret has been undone', async () => {
    const phone = newPhone();
    const id = await phone.act(prepare);
    const { origin } = await phone.thing(type, id);
    const entry = await phone.act((journal) => reveal(journal, id));
    await undo(phone, entry);
    await undo(phone, { id: origin });
    await expect(redo(phone, entry)).rejects.toThrow('changed or gone');
  });
});

test('what was played on a machine is hidden with its reveal, and what the GM noted since is kept', async () => {
  const phone = newPhone();
  const id = await phone.act(hideMachine);
  const entry = await phone.act((journal) => revealMachine(journal, id));
  await phone.act((journal) => editMachine(journal, id, { card: { setUp: true } }));
  await phone.act(async (journal) => addNote(journal, 'It hums', 'gm', await journal.thing('machine', id)));
  await undo(phone, entry);
  expect(await playersRead(phone)).toBe(false);
  expect(await phone.read((reader) => reader.list('note', id))).toMatchObject([{ text: 'It hums' }]);
});

test('a bite of a known key is undone in plain sight, and goes with the bite that made the key known', async () => {
  const phone = newPhone();
  const { route } = await phone.act(addKey);
  const moth = await phone.act((journal) => addCharacter(journal, { ...BLANK_CHARACTER, name: 'Moth' }));
  const climb = (who) => phone.act((journal) => rollAttempt(journal, { who, route: route.id, overrides: {} }));
  const known = () => phone.read((reader) => readHazards(reader, route.id), 'player');
  phone.view = 'player';
  const bites = [await climb(phone.me), await climb(moth)];
  await undo(phone, bites[1]);
  expect(await phone.read((reader) => reader.entry(bites[1].id), 'player')).toMatchObject({ struck: true });
  await redo(phone, bites[1]);
  await expect(undo(phone, bites[0])).rejects.toThrow('Only the GM');
  expect(await known()).toMatchObject([WIRES]);
  phone.view = 'gm';
  await undo(phone, bites[0]);
  expect([await known(), await playersRead(phone)]).toEqual([[], false]);
});

test('in player view, real dice are asked for the same with secret keys as without', async () => {
  const askedFor = async (keys) => {
    const phone = newPhone();
    const route = await phone.act(async (journal) =>
      createRoute(journal, { ...BLANK_ROUTE, length: 100, roped: true }),
    );
    for (const key of keys) await phone.act((journal) => saveHazard(journal, route, undefined, key));
    phone.view = 'player';
    const { data } = await phone.act((journal) => rollAttempt(journal, { who: phone.me, route, overrides: {} }), {
      check: 6,
      quarters: 4,
    });
    return [phone.asked, data.stings.length, data.rolls.find(({ purpose }) => purpose === 'fallDamage').faces.length];
  };
  const [plain, keyed] = [await askedFor([]), await askedFor([{ ...WIRES, penalty: 'plunge' }])];
  expect([plain, keyed]).toEqual([
    [['1d6', '1d4', '3d6'], 0, 3],
    [['1d6', '1d4', '3d6'], 1, 10],
  ]);
});

test('player view can neither make nor undo the GM’s calls, but can undo its own', async () => {
  const phone = newPhone();
  const source = (card) => phone.act((journal) => createMachine(journal, { card, works: {} }));
  const [henge, core] = [await source({ role: 'henge' }), await source({ role: 'core', unstoppable: true })];
  const forge = await readyMachine(phone);
  const edit = (id, card) => phone.act((journal) => editMachine(journal, id, { card }));
  const switched = await edit(henge, { on: false });
  phone.view = 'player';
  await expect(undo(phone, switched)).rejects.toThrow('Only the GM');
  await expect(edit(henge, { on: true })).rejects.toThrow('Only the GM');
  await expect(edit(core, { unstoppable: false })).rejects.toThrow('Only the GM');
  await undo(phone, await edit(forge, { on: false }));
  expect((await phone.thing('machine', forge)).on).toBe(true);
  expect((await phone.entries('player')).filter(isListed).at(-1).byGm).toBeUndefined();
});

test('a climb does not repeat the name of a key whose reveal is then undone', async () => {
  const phone = newPhone();
  const slime = { ...BLANK_HAZARD, name: SECRET, bites: 'failure', modifier: -1 };
  const route = await phone.act(async (journal) => createRoute(journal, BLANK_ROUTE));
  const key = await phone.act((journal) => saveHazard(journal, route, undefined, slime));
  const reveal = await phone.act((journal) => revealHazard(journal, key.data.id));
  await phone.act((journal) => rollAttempt(journal, { who: phone.me, route, overrides: {} }), { check: 1 });
  await undo(phone, reveal);
  expect(await playersRead(phone)).toBe(false);
});

describe('a machine that is known by its look', () => {
  const showLook = (phone, id) => phone.act((journal) => revealLook(journal, id, 'A lump'));

  test('is not named by the core that was fitted while it was hidden', async () => {
    const phone = newPhone();
    const id = await phone.act(hideMachine);
    const core = await phone.act((journal) => fitCore(journal, id));
    await showLook(phone, id);
    await phone.act((journal) => revealSupply(journal, id));
    expect([await playersRead(phone), (await phone.thing('machine', core)).name]).toEqual([false, 'Demon-core']);
  });

  test('is untraced again after Undo, though it has been connected since', async () => {
    const phone = newPhone();
    const [id, core] = [await phone.act(hideMachine), await addCore(phone, 9)];
    await showLook(phone, id);
    const traced = await phone.act((journal) => revealSupply(journal, id));
    await phone.act((journal) => editMachine(journal, id, { card: { supply: core } }));
    await undo(phone, traced);
    expect((await phone.thing('machine', id, 'player')).supply).toBe(UNTRACED);
  });
});

test('a hidden source that comes back by Undo does not feed a machine revealed meanwhile', async () => {
  const phone = newPhone();
  const id = await phone.act(hideMachine);
  const core = await phone.act((journal) => fitCore(journal, id));
  const removal = await phone.act((journal) => editMachine(journal, core, { card: { removed: true } }));
  await phone.act((journal) => revealMachine(journal, id));
  await undo(phone, removal);
  expect((await phone.thing('machine', id)).supply).toBe(null);
});

test('a component that the GM’s word named is secret again after Undo, though it has been moved', async () => {
  const phone = newPhone();
  const entry = await cut(phone, { major: 9 }, { split: { questions: 0, major: 2 } });
  await phone.act((journal) => ruleOnMajor(journal, entry, { result: 'component', text: '', component: SECRET }));
  const ruling = (await phone.entries()).at(-1);
  await phone.act((journal) =>
    moveSalvage(journal, { haul: componentId(entry.id), slots: 1, from: phone.me, to: 'traded' }),
  );
  await undo(phone, ruling);
  expect(await playersRead(phone)).toBe(false);
});

test('what is dropped at a route gives away neither a hidden one nor one that is hidden again', async () => {
  const phone = newPhone();
  const id = await phone.act(hideRoute);
  await take(phone, await cut(phone, { minor: [6, 6] }), 4);
  const [{ key }] = (await phone.read(readInventory)).packs[0].stacks;
  const drop = () =>
    phone.act(async (journal) => dropAtRoute(journal, { holder: phone.me, key }, 1, await journal.thing('route', id)));
  await drop();
  expect(await playersRead(phone)).toBe(false);
  const reveal = await phone.act((journal) => revealRoute(journal, id));
  expect((await drop()).data.toStash).toBe(SECRET);
  await undo(phone, reveal);
  expect([await playersRead(phone), await carried(phone)]).toEqual([false, 3]);
});

test('a table that format 1 published is secret again after Undo', async () => {
  const [old, phone] = [newPhone(), newPhone()];
  const table = { name: 'Loot', ...listTable([SECRET]) };
  const { data } = await old.act((journal) => saveTable(journal, undefined, table, { secret: true }));
  const published = await old.act((journal) => revealTable(journal, data.id));
  const entries = withoutAuthors(await old.stored());
  await phone.database.write((tables) => addEntries(tables, phone.campaign, entries));
  await undo(phone, published);
  expect([await playersRead(phone), (await phone.thing('table', data.id)).rows]).toEqual([false, table.rows]);
});

test('a note that format 1 published is secret again after Undo, and can be redone', async () => {
  const [old, phone] = [newPhone(), newPhone()];
  const note = await old.act(async (journal) => addNote(journal, SECRET, undefined));
  const entries = withoutAuthors(await old.stored());
  await phone.database.write((tables) => addEntries(tables, phone.campaign, entries));
  await undo(phone, note);
  expect([await playersRead(phone), (await phone.entries())[0].data.text]).toEqual([false, SECRET]);
  await redo(phone, note);
  expect(await playersRead(phone)).toBe(true);
});

test('an output in the GM’s words is secret again once its run is undone, and a stock one stays in the log', async () => {
  const phone = newPhone();
  const forge = await readyMachine(phone, { good: SECRET });
  await undo(phone, await run(phone, forge, { operator: 6, breakdown: 1 }));
  await undo(phone, await run(phone, forge, { operator: 1, breakdown: 2 }));
  const runs = (await phone.entries('player')).filter(({ kind }) => kind === 'run');
  expect([await playersRead(phone), runs.length]).toEqual([false, 1]);
});
