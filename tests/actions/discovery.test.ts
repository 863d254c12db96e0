import { expect, test } from 'vitest';
import { revealLook, revealMachine, revealPurpose, revealSupply } from '../../src/actions/discovery';
import { createMachine, editMachine, readChain } from '../../src/actions/machines';
import { runMachine } from '../../src/actions/runs';
import { fedBy } from '../../src/log/folds/machines';
import { newPhone } from '../support/phone';
import { readyMachine, run, undo } from '../support/scenes';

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
  expect(await phone.read((reader) => reader.shelf('machine', fedBy(engine)))).toMatchObject([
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
  const newest = async (viewer) => (await phone.read((reader) => reader.shelf('machine'), viewer))[0];
  expect([await known(), await newest('player'), await newest('gm')]).toMatchObject([
    [],
    { name: expect.stringMatching(/^A brass drum \d$/), purpose: '' },
    { secretName: expect.stringMatching(/^Frog squeezer \d$/), purpose: NAMES[1] },
  ]);
  phone.view = 'gm';
  await undo(phone, calving);
  expect((await newest('gm')).id).toBe(id);
});
