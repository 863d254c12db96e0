import { expect, test } from 'vitest';
import { revealLook, revealMachine, revealPurpose, revealSupply } from '../../../src/actions/machines/discovery';
import { createMachine, editMachine, readChain } from '../../../src/actions/machines/machines';
import { nextRound } from '../../../src/actions/machines/rounds';
import { runMachine } from '../../../src/actions/machines/runs';
import { saveTable } from '../../../src/actions/tables/tables';
import { fedBy } from '../../../src/log/folds/machines';
import { recapOf } from '../../../src/log/recap/recap';
import { namerFor } from '../../../src/log/words/words';
import { STOCK_CATASTROPHES } from '../../../src/rules/machines/catastrophe';
import { newPhone } from '../../support/phone';
import { readyMachine, redo, run, undo } from '../../support/scenes';

const NAMES = ['Frog squeezer', 'Makes frog juice', 'Boiler', 'Raises steam', 'Kettle'];

async function foundByItsLook() {
  const phone = newPhone();
  const hide = (card, works = {}) => phone.act((journal) => createMachine(journal, { card, works, hidden: true }));
  const core = await hide({ name: 'Kettle', role: 'core', gives: ['heat'] }, { spiritHp: 9 });
  const fed = { what: '', plainlyWrong: false };
  const engine = await hide({
    name: 'Boiler',
    purpose: 'Raises steam',
    role: 'engine',
    power: 'heat',
    gives: ['steam'],
    supply: core,
    fed,
  });
  const id = await hide(
    { name: 'Frog squeezer', purpose: 'Makes frog juice', power: 'steam', supply: engine, fed },
    { health: 4 },
  );
  await phone.act((journal) => revealLook(journal, id, 'A brass drum'));
  const known = async () => {
    const readable = JSON.stringify([await phone.entries('player'), await phone.cache({ publicOnly: true })]);
    return NAMES.filter((name) => readable.includes(name));
  };
  return { phone, id, engine, core, known };
}

test('a machine comes to light a piece at a time, and runs on its true chain meanwhile', async () => {
  const { phone, id, engine, known } = await foundByItsLook();
  expect((await run(phone, id, { operator: 6, breakdown: 1 })).data.machine.name).toBe('A brass drum');
  expect(await known()).toEqual([]);
  await phone.act((journal) => revealSupply(journal, id));
  expect(await known()).toEqual(['Boiler']);
  await phone.act((journal) => revealPurpose(journal, id));
  expect(await known()).toEqual(NAMES.slice(0, 3));
  await phone.act((journal) => revealSupply(journal, engine));
  expect(await known()).toEqual([...NAMES.slice(0, 3), 'Kettle']);
});

test('one reveal shows all that is left, and one undo hides it again with what repeated its name', async () => {
  const { phone, id, known } = await foundByItsLook();
  const entry = await phone.act((journal) => revealMachine(journal, id));
  await phone.act((journal) => editMachine(journal, id, { card: { setUp: true } }));
  expect(await known()).toEqual(NAMES);
  const chain = () => phone.read(async (reader) => readChain(reader, await reader.thing('machine', id)), 'player');
  expect(await chain()).toHaveLength(3);
  await undo(phone, entry);
  expect([await known(), (await chain()).length]).toEqual([[], 1]);
});

test('the GM edits what is withheld in secret, and sees what feeds what', async () => {
  const { phone, id, engine, known } = await foundByItsLook();
  const edit = (card) => phone.act((journal) => editMachine(journal, id, { card }));
  const edited = await edit({ purpose: 'Raises steam', size: 3 });
  expect([await known(), await phone.thing('machine', id)]).toMatchObject([[], { purpose: 'Raises steam', size: 3 }]);
  await undo(phone, edited);
  expect(await phone.read((reader) => reader.list('machine', fedBy(engine)))).toMatchObject([
    { id, purpose: NAMES[1] },
  ]);
  phone.view = 'player';
  await expect(edit({ supply: 'own' })).rejects.toThrow('Only the GM');
});

test('a dead link that nobody has found is not named, and a core is named only once it bursts', async () => {
  const { phone, id, engine, core, known } = await foundByItsLook();
  const off = await phone.act((journal) => editMachine(journal, core, { card: { on: false } }));
  phone.view = 'player';
  await expect(run(phone, id)).rejects.toThrow(/^Nothing happens. It has no power.$/);
  phone.view = 'gm';
  await undo(phone, off);
  await phone.act((journal) => revealLook(journal, engine));
  await phone.act((journal) => editMachine(journal, engine, { works: { health: 1 } }));
  await run(phone, engine, { breakdown: 6, table: 5 });
  expect(await known()).toEqual(['Boiler']);
  await run(phone, engine, { breakdown: 6, table: 1 });
  expect([await known(), (await phone.thing('machine', core, 'player')).core]).toEqual([
    ['Boiler', 'Kettle'],
    'breached',
  ]);
});

/** The two ways to a row of the catastrophe table. Each returns the entry to undo. */
const CATASTROPHES = {
  run: (phone, id, table) => run(phone, id, { operator: 1, breakdown: 6, table }),
  async round(phone, id, table) {
    await run(phone, id, { operator: 1, breakdown: 6, table: 7, delay: 1 });
    return (await phone.act((journal) => nextRound(journal, 'app'), { table })).entry;
  },
};

test.each(Object.entries(CATASTROPHES))(
  'undoing the %s that burst an untraced core hides it again',
  async (_, befall) => {
    const { phone, engine, core, known } = await foundByItsLook();
    await phone.act((journal) => revealLook(journal, engine));
    await phone.act((journal) => editMachine(journal, engine, { works: { health: 1 } }));
    const seen = async () => [
      await known(),
      (await phone.thing('machine', engine, 'player')).supply === core,
      (await phone.thing('machine', core)).core,
    ];
    const burst = await befall(phone, engine, 1);
    expect(await seen()).toEqual([['Boiler', 'Kettle'], true, 'breached']);
    const recap = JSON.stringify(recapOf(await phone.read((reader) => reader.everything(), 'player'), namerFor([])));
    expect(recap).toContain('bursts out of the Kettle');
    expect(recap).not.toContain('is born');
    await undo(phone, burst);
    expect(await seen()).toEqual([['Boiler'], false, 'bound']);
    await redo(phone, burst);
    expect(await seen()).toEqual([['Boiler', 'Kettle'], true, 'breached']);
  },
);

test.each(Object.entries(CATASTROPHES))(
  'an undone %s hides the GM’s own row, and not a stock one',
  async (_, befall) => {
    const phone = newPhone();
    const rows = STOCK_CATASTROPHES.map((row) => (row.low === 4 ? { ...row, text: 'Eels pour out.' } : row));
    await phone.act((journal) => saveTable(journal, 'catastrophes', { rows }));
    const readable = async () => JSON.stringify(await phone.entries('player'));
    const own = await befall(phone, await readyMachine(phone), 4);
    expect(await readable()).toContain('Eels');
    await undo(phone, own);
    expect(await readable()).not.toContain('Eels');
    await redo(phone, own);
    expect(await readable()).toContain('Eels');
    await undo(phone, await befall(phone, await readyMachine(phone), 3));
    expect(await readable()).toContain('lashes out');
  },
);

test('called dice are all that is asked for and all that is shown, whatever the supplies', async () => {
  for (const wrongSupplies of [false, true]) {
    const phone = newPhone();
    const id = await readyMachine(phone, { wrongSupplies });
    const { data } = await phone.act((journal) => runMachine(journal, id, phone.me, 'app', true), { operator: 5 });
    expect([phone.asked, data.called, data.operator]).toEqual([['3d6'], [5, 5, 5], 5]);
  }
});

test('a calf goes by its parent’s look, keeps its purpose for the GM, and goes with its run', async () => {
  const { phone, id, known } = await foundByItsLook();
  await phone.act((journal) => editMachine(journal, id, { works: { replicates: true, needsSetUp: false } }));
  phone.view = 'player';
  const calving = await run(phone, id, { operator: 6, breakdown: 1 });
  const newest = async (viewer) => (await phone.read((reader) => reader.list('machine'), viewer))[0];
  expect([await known(), await newest('player'), await newest('gm')]).toMatchObject([
    [],
    { name: expect.stringMatching(/^A brass drum \d$/), purpose: '' },
    { secretName: expect.stringMatching(/^Frog squeezer \d$/), purpose: NAMES[1] },
  ]);
  phone.view = 'gm';
  await undo(phone, calving);
  expect((await newest('gm')).id).toBe(id);
});
