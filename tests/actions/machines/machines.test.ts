import { expect, test } from 'vitest';
import { changeHouse } from '../../../src/actions/game/house';
import { revealMachine } from '../../../src/actions/machines/discovery';
import { createMachine, designOf, editMachine, readChain } from '../../../src/actions/machines/machines';
import { repair } from '../../../src/actions/machines/repairs';
import { cancelFuse, nextRound, readFuses, readRound, skipToFuse } from '../../../src/actions/machines/rounds';
import { saveTable } from '../../../src/actions/tables/tables';
import { range } from '../../../src/rules/arithmetic';
import { POWERS } from '../../../src/rules/machines/power';
import { powerFault } from '../../../src/rules/machines/power-faults';
import { blueprintFor, STOCK_MACHINES } from '../../../src/rules/machines/stock-machines';
import { symptomsFor } from '../../../src/rules/machines/symptoms';
import { listTable } from '../../../src/rules/tables/table';
import { readPage } from '../../../src/widgets/entries/pages';
import { newPhone } from '../../support/phone';
import { addCore, carried, cut, readyMachine, run, take, undo } from '../../support/scenes';

const DISASTER = { operator: 6, breakdown: 5 };
const round = (phone, faces) => phone.act((journal) => nextRound(journal, 'app'), faces);
const fuses = async (phone) => (await phone.read(readFuses)).map(({ row, rounds }) => ({ row, rounds }));
const health = async (phone, id) => (await phone.thing('works', id)).health;
const fault = (phone, id) =>
  phone.read(async (reader) => powerFault(await readChain(reader, await reader.thing('machine', id)))?.reason);
const edit = (phone, id, card) => phone.act((journal) => editMachine(journal, id, { card }));

test('a chain of rows 8, 7 and 3 breaches the core, and undo walks it all back', async () => {
  const phone = newPhone();
  const core = await addCore(phone, 15);
  const forge = await readyMachine(phone, {}, { supply: core, bystanders: 3 });
  const lit = await run(phone, forge, { ...DISASTER, table: [8], delay: [1] });
  expect(lit.data.mishap).toBeNull();
  const groan = await round(phone, { table: [7, 2], delay: [2] });
  expect((await phone.thing('machine', forge, 'player')).groaning).toBe(true);
  const wait = await round(phone);
  const lash = await round(phone, { table: [3], damage: [4, 5], victims: [2], breach: [1] });

  const { mishap } = (await phone.entries('player')).at(-1).data;
  expect(mishap).toMatchObject({ damage: { full: 9, onSave: 4 }, breach: { damage: { full: 15, onSave: 7 } } });
  expect(new Set(mishap.victims).size).toBe(2);
  expect([await health(phone, forge), await fault(phone, forge), await fuses(phone)]).toEqual([
    3,
    'Core is breached.',
    [],
  ]);

  await expect(undo(phone, lit)).rejects.toThrow('newest first');
  await undo(phone, lash.entry);
  expect([await health(phone, forge), await fault(phone, forge), await fuses(phone)]).toEqual([
    4,
    undefined,
    [{ row: 7, rounds: 1 }],
  ]);
  await undo(phone, wait.entry);
  await undo(phone, groan.entry);
  expect(await fuses(phone)).toEqual([{ row: 8, rounds: 1 }]);
  await undo(phone, lit);
  expect([await fuses(phone), await phone.read(readRound)]).toEqual([[], 1]);
});

test('switching off puts out no fuse, but an explosion and the GM do', async () => {
  const phone = newPhone();
  const forge = await readyMachine(phone);
  for (const delay of [3, 3, 5, 6]) await run(phone, forge, { ...DISASTER, table: [7], delay: [delay] });
  await edit(phone, forge, { on: false });
  await phone.act(async (journal) => cancelFuse(journal, (await readFuses(journal)).at(-1)));
  expect(await fuses(phone)).toHaveLength(3);
  await phone.act((journal) => skipToFuse(journal, 'app'), { table: [1] });
  expect([await fuses(phone), await phone.read(readRound)]).toEqual([[], 4]);
  expect((await phone.entries()).filter(({ kind }) => kind === 'catastrophe')).toHaveLength(1);
  await expect(
    phone.act((journal) =>
      repair(journal, { who: phone.me, job: 'health', target: forge, passed: true, supplies: '' }),
    ),
  ).rejects.toThrow('destroyed');
});

test('the GM’s log lists every fuse that goes off after a skip of hundreds of ticks', async () => {
  const phone = newPhone();
  for (let count = 0; count < 40; count++) {
    await run(phone, await readyMachine(phone), { ...DISASTER, table: [8], delay: [6] });
  }
  const { entry } = await phone.act((journal) => skipToFuse(journal, 'app'));
  const wentOff = (entries) => entries.filter(({ kind, of }) => kind === 'works' && of === entry.id);
  let [listed, after] = [[], undefined];
  do {
    const page = await phone.read((reader) => readPage(reader, { after, limit: 16, oldestFirst: true }));
    [listed, after] = [[...listed, ...page.entries.map((standing) => standing.entry)], page.next];
  } while (after);
  expect(wentOff(listed)).toHaveLength(40);
});

test('under “flavour” a row 8 shows the omen and still lights its fuse', async () => {
  const phone = newPhone();
  await phone.act((journal) => changeHouse(journal, { ninthRow: 'flavour' }));
  const { data } = await run(phone, await readyMachine(phone), { ...DISASTER, table: [8], delay: [4] });
  expect(data.mishap.text).toContain('A flash');
  expect(await fuses(phone)).toEqual([{ row: 8, rounds: 4 }]);
});

test('power names the link that leaves a machine dead, and refuses a loop', async () => {
  const phone = newPhone();
  const make = (card) => phone.act((journal) => createMachine(journal, { card, works: {} }));
  const henge = await make({ name: 'Henge', role: 'henge', gives: ['star'] });
  const lens = await make({ name: 'Lens', role: 'engine', power: 'star', gives: ['Heat', 'star'] });
  const forge = await readyMachine(phone, {}, { supply: henge });
  expect(await fault(phone, forge)).toBe('Forge needs heat power, which Henge does not give.');
  await edit(phone, lens, { supply: henge });
  await edit(phone, forge, { supply: lens });
  expect(await fault(phone, forge)).toBeUndefined();
  await edit(phone, henge, { on: false });
  await expect(run(phone, forge)).rejects.toThrow('Henge is waiting for its stars.');
  await expect(edit(phone, lens, { supply: forge })).rejects.toThrow('loop');
});

test('a core two links upstream is not breached', async () => {
  const phone = newPhone();
  const engine = await readyMachine(phone, {}, { gives: ['heat'], supply: await addCore(phone, 9) });
  const { data } = await run(phone, await readyMachine(phone, {}, { supply: engine }), { ...DISASTER, table: [1] });
  expect(data.mishap).toMatchObject({ destroyed: true, radius: 20 });
  expect(data.mishap.breach).toBeUndefined();
});

test('a repair spends its salvage either way, and a rebuilt supply runs again', async () => {
  const phone = newPhone();
  const haul = await cut(phone, { minor: [7, 4] });
  await take(phone, haul, 11);
  const forge = await readyMachine(phone);
  await run(phone, forge, { ...DISASTER, table: [2], healthLoss: [2] });
  const work = (job, passed) =>
    phone.act((journal) =>
      repair(journal, {
        who: phone.me,
        job,
        target: forge,
        passed,
        supplies: '',
        salvage: { haul: haul.id, slots: 2 },
      }),
    );
  await work('health', false);
  expect([await health(phone, forge), await carried(phone)]).toEqual([2, 9]);
  await work('supply', true);
  expect([await health(phone, forge), await fault(phone, forge)]).toEqual([2, undefined]);
  const mended = await work('health', true);
  expect([await health(phone, forge), await carried(phone)]).toEqual([3, 5]);
  await undo(phone, mended);
  expect([await health(phone, forge), await carried(phone)]).toEqual([2, 7]);
});

test.each([
  ['a clean run', { operator: 6, breakdown: 1 }, [true]],
  ['a silent catastrophe', { ...DISASTER, table: [8] }, [false]],
  ['a failed run', { operator: 1, breakdown: 1 }, []],
])('an Iron Replicator’s offspring after %s', async (_name, faces, directives) => {
  const phone = newPhone();
  const parent = await readyMachine(phone, designOf(blueprintFor('iron replicator')).works);
  await run(phone, parent, faces);
  const young = (await phone.read((reader) => reader.list('machine'), 'player')).filter(({ id }) => id !== parent);
  expect(await Promise.all(young.map(async ({ id }) => (await phone.thing('works', id)).directives))).toEqual(
    directives,
  );
});

test('a prepared machine and its core stay out of sight until revealed', async () => {
  const phone = newPhone();
  const prepare = (card) => phone.act((journal) => createMachine(journal, { card, works: {}, hidden: true }));
  const [core, forge] = [
    await prepare({ name: 'Core', role: 'core', gives: ['mechanical'] }),
    await prepare({ name: 'Forge' }),
  ];
  await edit(phone, forge, { supply: core });
  expect(await phone.entries('player')).toEqual([]);
  await phone.act((journal) => revealMachine(journal, forge));
  expect(await phone.read((reader) => reader.list('machine'), 'player')).toMatchObject([
    { name: 'Forge' },
    { name: 'Core' },
  ]);
  expect(await phone.read((reader) => reader.list('machine'))).toHaveLength(2);
  await expect(undo(phone, (await phone.entries())[0])).rejects.toThrow('since been revealed');
});

test('reworded catastrophes and symptoms reach new entries only', async () => {
  const phone = newPhone();
  const forge = await readyMachine(phone);
  const before = await run(phone, forge, { ...DISASTER, table: [5] });
  for (const slot of ['catastrophes', 'symptoms']) {
    await phone.act((journal) => saveTable(journal, slot, listTable(range(1, 9).map((row) => `${slot} ${row}`))));
  }
  const after = await run(phone, forge, { ...DISASTER, table: [5] });
  expect([after.data.mishap.text, after.data.symptoms]).toEqual(['catastrophes 5', 'symptoms 3']);
  expect((await phone.read((reader) => reader.entry(before.id))).entry).toEqual(before);
});

test('each Health has its own symptoms for each power, with no number in them', () => {
  const lines = [...POWERS, 'moonshine'].flatMap((power) => range(0, 6).map((level) => symptomsFor(level, power)));
  expect(new Set(lines).size).toBe(35);
  expect(lines.join()).not.toMatch(/\d/);
});

test('all twelve stock machines are ready to play', () => {
  expect(STOCK_MACHINES).toHaveLength(12);
  for (const machine of STOCK_MACHINES) expect(Object.values(machine).every(Boolean), machine.name).toBe(true);
});
