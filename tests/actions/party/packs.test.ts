import { expect, test } from 'vitest';
import { rollAttempt } from '../../../src/actions/climbing/climbing';
import { editMachine } from '../../../src/actions/machines/machines';
import { repair } from '../../../src/actions/machines/repairs';
import { readCarried, readDroppable } from '../../../src/actions/party/carried';
import { removeCharacter } from '../../../src/actions/party/departure';
import { readWounds, tickOff } from '../../../src/actions/party/harm';
import { readInventory } from '../../../src/actions/party/inventory';
import { addItem, editStack, moveStack, moveStacks, takeAll } from '../../../src/actions/party/packs';
import { addCharacter, editCharacter } from '../../../src/actions/party/party';
import { BLANK_ROUTE } from '../../../src/log/folds/climbing';
import { GROUND, stashed } from '../../../src/log/folds/hauls';
import { BLANK_CHARACTER } from '../../../src/log/folds/party';
import { isListed } from '../../../src/log/marks';
import { entryProblem } from '../../../src/log/schemas/validate';
import { ORDERS, packOf, placesOf } from '../../../src/log/things/stacks';
import { wordsOf } from '../../../src/log/words/describe';
import { goodsTitle } from '../../../src/log/words/goods';
import { namerFor } from '../../../src/log/words/words';
import { parseGoods } from '../../../src/rules/goods';
import { newPhone } from '../../support/phone';
import { readsOf } from '../../support/reads';
import { addCore, carried, cut, readyMachine, redo, run, take, undo } from '../../support/scenes';
import { repeated, store } from '../../support/shapes';

const ROPE = { name: 'rope', description: '', count: 1, each: 1 };
const COINS = { name: 'sp', description: '', count: 200, each: 0 };

const pack = async (phone, who = phone.me) => packOf(await phone.read((reader) => reader.list('haul', who)), who);
const places = async (phone) => placesOf(await phone.read((reader) => reader.list('haul', GROUND)));
const rows = (stacks) => stacks.map(({ count, name }) => `${count} ${name}`);

/** Vex holds 11 copper wire from each of two cuts. */
async function twoHauls() {
  const phone = newPhone();
  await phone.act((journal) => editCharacter(journal, phone.me, { name: 'Vex' }));
  const moth = await phone.act((journal) => addCharacter(journal, { ...BLANK_CHARACTER, name: 'Moth' }));
  const cuts = [await cut(phone, { minor: [7, 4] }), await cut(phone, { minor: [7, 4] })];
  for (const haul of cuts) await take(phone, haul, 11);
  const wire = { holder: phone.me, key: (await pack(phone))[0].key };
  const move = (given, address = wire) => phone.act((journal) => moveStack(journal, address, given));
  const lastLine = async () => wordsOf((await phone.entries()).findLast(isListed), namerFor([])).headline;
  return { phone, moth, cuts, wire, move, lastLine };
}

test('like salvage is one stack, and moves across hauls as one line of the log', async () => {
  const { phone, moth, move, lastLine } = await twoHauls();
  expect(rows(await pack(phone))).toEqual(['22 copper wire']);
  const handed = await move({ count: 14, to: moth });
  expect([await carried(phone), await carried(phone, moth)]).toEqual([8, 14]);
  expect(await lastLine()).toBe('Vex handed 14 slots of copper wire to Moth');
  await expect(move({ count: 14, to: moth })).rejects.toThrow('already been moved');
  await undo(phone, handed);
  expect([await carried(phone), await carried(phone, moth)]).toEqual([22, 0]);
});

test('a move goes whole when any haul that it drew on is undone', async () => {
  const { phone, moth, cuts, move } = await twoHauls();
  await move({ count: 14, to: moth });
  await undo(phone, cuts[1]);
  expect([await carried(phone), await carried(phone, moth)]).toEqual([11, 0]);
  await redo(phone, cuts[1]);
  expect([await carried(phone), await carried(phone, moth)]).toEqual([8, 14]);
});

test('a trade brings items back, and takes them with it when undone', async () => {
  const { phone, move } = await twoHauls();
  const trade = { partner: 'the Vault', price: '200 sp and a rope' };
  const traded = await move({ count: 20, to: 'traded', trade, brings: [COINS, ROPE] });
  const stacks = await pack(phone);
  expect(rows(stacks.toSorted(ORDERS.name))).toEqual(['2 copper wire', '1 rope', '200 sp']);
  expect(rows(stacks.toSorted(ORDERS.size))).toEqual(['2 copper wire', '1 rope', '200 sp']);
  expect(rows(stacks)).toEqual(['1 rope', '200 sp', '2 copper wire']);
  expect(await carried(phone)).toBe(3);
  expect((await phone.entries()).map(entryProblem).filter(Boolean)).toEqual([]);
  await undo(phone, traded);
  expect(rows(await pack(phone))).toEqual(['22 copper wire']);
});

test('an item of no slots can be split, and its slots changed', async () => {
  const { phone, moth, move, lastLine } = await twoHauls();
  await phone.act((journal) => addItem(journal, moth, COINS));
  const coins = { holder: moth, key: (await pack(phone, moth))[0].key };
  await move({ count: 50, to: 'used' }, coins);
  expect([await lastLine(), await carried(phone, moth)]).toEqual(['Moth used up 50 sp', 0]);
  await phone.act((journal) => editStack(journal, coins, { each: 2 }));
  expect(await carried(phone, moth)).toBe(300);
});

test('renaming covers the stack, undoes as one, and makes no clash of later moves', async () => {
  const { phone, moth, wire, move } = await twoHauls();
  const renamed = await phone.act((journal) => editStack(journal, wire, { name: 'snares', description: 'Sharp' }));
  const [snares] = await pack(phone);
  expect(snares).toMatchObject({ name: 'snares', description: 'Sharp', count: 22 });
  await move({ count: 12, to: moth }, { holder: phone.me, key: snares.key });
  await undo(phone, renamed);
  expect(rows(await pack(phone, moth))).toEqual(['12 copper wire']);
  expect(await phone.read((reader) => reader.list('haul', 'conflicted'))).toEqual([]);
});

test('stashes keep their things apart, however their names are typed', async () => {
  const { phone, moth, move, lastLine } = await twoHauls();
  await move({ count: 10, to: stashed('Pump room') });
  await move({ count: 3, to: stashed('the pump  room') });
  await move({ count: 2, to: GROUND });
  const left = async () =>
    (await places(phone)).map(({ name, stacks }) => [name.match(/pump/i)?.[0].toLowerCase() ?? name, ...rows(stacks)]);
  expect((await left()).sort()).toEqual([
    ['', '2 copper wire'],
    ['pump', '13 copper wire'],
  ]);
  const { holder, stacks } = (await places(phone)).find(({ name }) => name);
  await move({ count: 13, to: moth }, { holder, key: stacks[0].key });
  expect(await lastLine()).toMatch(/^Moth took 13 slots of copper wire from the pump +room$/i);
  expect(await left()).toEqual([['', '2 copper wire']]);
});

test('a run’s product is kept once, and goes if the run is undone', async () => {
  const phone = newPhone();
  const good = await run(phone, await readyMachine(phone), { operator: 6, breakdown: 1 });
  const keep = () => phone.act((journal) => addItem(journal, phone.me, ROPE, { run: good.id, source: 'Forge' }));
  await keep();
  await expect(keep()).rejects.toThrow('already');
  await undo(phone, good);
  expect(await pack(phone)).toEqual([]);
  await expect(keep()).rejects.toThrow('undone');
});

test('harm shows for those it hit, until it is ticked off or the evening is over', async () => {
  const { phone, moth } = await twoHauls();
  const read = () => phone.read((reader) => readWounds(reader, phone.clock), 'player');
  const shown = async () =>
    (await read()).map(({ who, harms }) => [
      who === moth ? 'Moth' : 'Vex',
      ...harms.map(({ by, damage }) => `${by} ${damage}`),
    ]);
  const climb = { who: moth, route: { ...BLANK_ROUTE, length: 40 }, overrides: {} };
  await phone.act((journal) => rollAttempt(journal, climb), { check: 6, quarters: 2, fallDamage: [3, 4] });
  const forge = await readyMachine(phone, {}, { away: [moth] });
  const supply = await addCore(phone, 9);
  await phone.act((journal) => editMachine(journal, forge, { card: { supply } }));
  const blast = await run(phone, forge, { operator: 6, breakdown: 5, table: [1], damage: [1, 2, 3] });
  // As a rename from another phone would arrive, with no check of its own.
  await phone.act(async (journal) => journal.write('character', { id: phone.me, name: 'Vex', set: { name: 'Moth' } }));
  expect(await shown()).toEqual([
    ['Moth', 'fall 7'],
    ['Vex', 'catastrophe 6', 'breach 9'],
  ]);

  const [fall] = await read();
  const tick = await phone.act((journal) => tickOff(journal, fall));
  await expect(phone.act((journal) => tickOff(journal, fall))).rejects.toThrow('already');
  await undo(phone, blast);
  expect(await shown()).toEqual([]);
  await undo(phone, tick);
  expect(await shown()).toEqual([['Moth', 'fall 7']]);
  phone.clock += 7 * 24 * 3_600_000;
  await cut(phone);
  expect(await shown()).toEqual([]);
});

test('a repair draws its supplies from the whole stack', async () => {
  const { phone, cuts } = await twoHauls();
  const job = { who: phone.me, job: 'health', target: await readyMachine(phone), passed: true, supplies: '' };
  const mended = await phone.act((journal) => repair(journal, { ...job, salvage: { haul: cuts[0].id, slots: 15 } }));
  expect([mended.data.supplies, await carried(phone)]).toEqual(['15 slots of copper wire', 7]);
  await undo(phone, mended);
  expect(await carried(phone)).toBe(22);
});

test('what comes back to someone who has left is listed, and can be picked up', async () => {
  const { phone, moth, wire, move } = await twoHauls();
  const handed = await move({ count: 4, to: moth });
  await phone.act((journal) => removeCharacter(journal, phone.me));
  // As an undo from another phone would arrive, with no check of its own.
  await phone.act(async (journal) =>
    journal.write('strike', { entry: handed.id, struck: true }, { needs: [handed.id] }),
  );
  const listed = async () => {
    const { packs, places: left } = await phone.read(readInventory, 'player');
    return [...packs, ...left].map(({ member, name, stacks }) => [member?.name ?? name, ...rows(stacks)]);
  };
  expect(await listed()).toEqual([['Moth'], ['', '18 copper wire'], ['Vex’s old pack', '4 copper wire']]);
  await move({ count: 4, to: moth }, wire);
  expect(await listed()).toEqual([
    ['Moth', '4 copper wire'],
    ['', '18 copper wire'],
  ]);
});

test('what is not taken lies in the carcass’s room, and what is dropped later does not', async () => {
  const phone = newPhone();
  const id = await phone.act(async (journal) => {
    const carcass = { id: journal.newId(), name: 'Rattler', created: true };
    journal.write('carcass', { ...carcass, set: { name: 'Rattler', type: 'drone', room: 'Pump room' } });
    return carcass.id;
  });
  await take(phone, await cut(phone, { minor: [7, 4] }, { carcass: { id, name: '', type: '' } }), 8);
  const wire = { holder: phone.me, key: (await pack(phone))[0].key };
  await phone.act((journal) => moveStack(journal, wire, { count: 1, to: GROUND }));
  await phone.act((journal) => moveStack(journal, wire, { count: 2, to: stashed('pump room') }));
  expect((await places(phone)).map(({ name, stacks }) => [name, ...rows(stacks)])).toEqual([
    ['Pump room', '5 copper wire'],
    ['', '1 copper wire'],
  ]);
});

test('an edit leaves alone what others hold of the same haul, and undoes and redoes whole', async () => {
  const { phone, moth, wire, move } = await twoHauls();
  await move({ count: 4, to: moth });
  await move({ count: 2, to: stashed('vent') });
  const everywhere = async () =>
    [await pack(phone), await pack(phone, moth), (await places(phone))[0].stacks].flatMap(rows);
  const renamed = await phone.act((journal) => editStack(journal, wire, { name: 'snares' }));
  expect(await everywhere()).toEqual(['16 snares', '4 copper wire', '2 copper wire']);
  expect((await pack(phone))[0].lots.map(({ haul }) => haul.source)).toEqual(['a machine', 'a machine']);
  expect((await phone.entries()).map(entryProblem).filter(Boolean)).toEqual([]);
  await undo(phone, renamed);
  expect(await everywhere()).toEqual(['16 copper wire', '4 copper wire', '2 copper wire']);
  const used = await move({ count: 1, to: 'used' });
  await expect(redo(phone, renamed)).rejects.toThrow('would clash');
  await undo(phone, used);
  await redo(phone, renamed);
  await move({ count: 16, to: moth }, { holder: phone.me, key: (await pack(phone))[0].key });
  expect(rows(await pack(phone, moth))).toEqual(['16 snares', '4 copper wire']);
});

test('changing an item’s slots changes nobody else’s load', async () => {
  const { phone, moth, move } = await twoHauls();
  await phone.act((journal) => addItem(journal, moth, { ...COINS, count: 5 }));
  const coins = { holder: moth, key: (await pack(phone, moth))[0].key };
  await move({ count: 2, to: phone.me }, coins);
  await phone.act((journal) => editStack(journal, coins, { each: 2 }));
  expect([await carried(phone), await carried(phone, moth)]).toEqual([22, 6]);
});

test('a prize stored under its long name stacks with a new one', async () => {
  const phone = newPhone();
  for (const name of ['bismuth brain', 'bismuth brain (sell to the Vault, or a trophy)'])
    await take(phone, await cut(phone, { minor: [10, 10] }), 3, name);
  const stacks = await pack(phone);
  expect(rows(stacks)).toEqual(['6 bismuth brain']);
  await phone.act((journal) => moveStack(journal, { holder: phone.me, key: stacks[0].key }, { count: 6, to: 'used' }));
  expect(await carried(phone)).toBe(0);
});

test('a listed stack shows its full count, however few of its hauls are read', async () => {
  const phone = newPhone();
  for (const holder of [phone.me, stashed('Vent/duct'), stashed('vent duct'), GROUND])
    for (let made = 0; made < 4; made++) await phone.act((journal) => addItem(journal, holder, { ...ROPE, each: 2 }));
  await phone.act((journal) => addItem(journal, stashed('VENT duct'), { ...ROPE, each: 2 }));
  const { packs, places: left, partial } = await phone.read((reader) => readInventory(reader, 2));
  const sizes = [...packs, ...left].flatMap(({ stacks }) => stacks.map(({ count, slots }) => [count, slots]));
  expect([partial, ...sizes]).toEqual([true, [4, 8], [9, 18], [4, 8]]);
});

test('only the places on show are counted', async () => {
  const phone = newPhone();
  for (let made = 0; made < 30; made++) await phone.act((journal) => addItem(journal, stashed(`Vent ${made}`), ROPE));
  const { result, requests } = await readsOf(() => phone.read((reader) => readInventory(reader, 20, 2)));
  expect(result.places.map(({ name }) => name)).toEqual(['Vent 29', 'Vent 28']);
  expect(result.hasMorePlaces).toBe(true);
  expect(requests).toBeLessThan(20);
});

test('a repair or a drop is offered every stack in full, however many hauls lie on top of it', async () => {
  const { phone, moth, move } = await twoHauls();
  await cut(phone, { major: 10, minor: 1 }, { split: { questions: 0, major: 1 } });
  await phone.act((journal) => addItem(journal, phone.me, ROPE));
  const coin = await phone.act((journal) => addItem(journal, phone.me, { ...COINS, count: 1 }));
  await store(phone, repeated([coin], 250));
  await move({ count: 1, to: moth });
  const goods = () => phone.read((reader) => readCarried(reader, phone.me, 'goods'));
  expect(rows(await goods())).toEqual(['251 sp', '1 rope', '21 copper wire']);
  expect(rows(await phone.read((reader) => readDroppable(reader, phone.me)))).toEqual([
    '1 rope',
    '21 copper wire',
    '1 the major component of a machine',
  ]);

  const target = await readyMachine(phone);
  const salvage = { haul: (await goods())[2].haul, slots: 21 };
  await phone.act((journal) =>
    repair(journal, { who: phone.me, job: 'health', target, passed: true, supplies: '', salvage }),
  );
  expect(rows(await goods())).toEqual(['251 sp', '1 rope']);
});

test('an old stash is listed, however many hauls have been left elsewhere since', async () => {
  const phone = newPhone();
  await phone.act((journal) => addItem(journal, stashed('Old well'), COINS));
  await store(phone, repeated([await phone.act((journal) => addItem(journal, GROUND, ROPE))], 60));
  const { places: left } = await phone.read((reader) => readInventory(reader, 50, 6));
  expect(left.map(({ name, stacks }) => [name, ...rows(stacks)])).toEqual([
    ['', '61 rope'],
    ['Old well', '200 sp'],
  ]);
});

test('items of one name stay apart while their descriptions differ', async () => {
  const phone = newPhone();
  const key = (name, description) => phone.act((journal) => addItem(journal, phone.me, { ...ROPE, name, description }));
  const shown = async () => (await pack(phone)).map(({ count, name, description }) => [count, name, description]);
  await key('key', 'Brass');
  await key('key', 'Iron');
  await key('Key', 'iron');
  expect(await shown()).toEqual([
    [2, 'Key', 'iron'],
    [1, 'key', 'Brass'],
  ]);
  const brass = { holder: phone.me, key: (await pack(phone))[1].key };
  await phone.act((journal) => editStack(journal, brass, { name: 'vault key' }));
  expect(await shown()).toEqual([
    [2, 'Key', 'iron'],
    [1, 'vault key', 'Brass'],
  ]);
});

test.each([1, 11])('handing %i back and forth stores as much the last time as the second', async (count) => {
  const { phone, moth, wire, move } = await twoHauls();
  const handings = [];
  for (let round = 0; round < 20; round++)
    handings.push(await move({ count, to: moth }), await move({ count, to: phone.me }, { ...wire, holder: moth }));
  const sizes = handings.map((entry) => JSON.stringify(entry).length);
  expect(sizes.slice(-2)).toEqual(sizes.slice(2, 4));
  await undo(phone, handings[1]);
  expect([await carried(phone), await carried(phone, moth)]).toEqual([22 - count, count]);
});

test('undoing an arrival takes along the moves that drew on it, and no others', async () => {
  const { phone, moth, wire, move } = await twoHauls();
  const [first, second] = [await move({ count: 3, to: moth }), await move({ count: 3, to: moth })];
  const useUp = (count) => move({ count, to: 'used' }, { ...wire, holder: moth });
  await useUp(2);
  await useUp(2);
  const loads = async () => [await carried(phone), await carried(phone, moth)];
  await undo(phone, first);
  expect(await loads()).toEqual([19, 1]);
  await redo(phone, first);
  await undo(phone, second);
  expect(await loads()).toEqual([19, 3]);
});

test('a sale from several packs is one line, pays whoever carries it, and goes whole with any of its hauls', async () => {
  const { phone, moth, cuts, wire, lastLine } = await twoHauls();
  await phone.act((journal) => addItem(journal, moth, ROPE));
  const going = [
    { holder: moth, key: (await pack(phone, moth))[0].key, count: 1 },
    { ...wire, count: 20 },
  ];
  const price = '£200 and 6 slots of copper wire';
  const deal = { to: 'traded', trade: { partner: 'the Vault', price }, brings: parseGoods(price), carrier: phone.me };
  await phone.act((journal) => moveStacks(journal, going, deal));
  expect(await lastLine()).toBe(`The party traded the rope and 20 slots of copper wire to the Vault for ${price}`);
  expect([(await pack(phone)).map(goodsTitle), await carried(phone), await carried(phone, moth)]).toEqual([
    ['Copper wire', '£200'],
    8,
    0,
  ]);
  expect((await phone.entries()).map(entryProblem).filter(Boolean)).toEqual([]);
  await undo(phone, cuts[1]);
  expect([rows(await pack(phone)), rows(await pack(phone, moth))]).toEqual([['11 copper wire'], ['1 rope']]);
});

test('a whole stash is picked up, and put back, as one', async () => {
  const { phone, moth, move, lastLine } = await twoHauls();
  await move({ count: 14, to: stashed('the pump room') });
  await move({ count: 1, to: GROUND });
  await phone.act((journal) => addItem(journal, stashed('Pump room'), COINS));
  const before = await places(phone);
  const takeStash = () => phone.act((journal) => takeAll(journal, stashed('pump room'), moth));
  const taken = await takeStash();
  expect(await lastLine()).toBe('Moth took 14 slots of copper wire and 200 sp from the pump room');
  expect(rows(await pack(phone, moth))).toEqual(['200 sp', '14 copper wire']);
  await expect(takeStash()).rejects.toThrow('already been moved');
  await undo(phone, taken);
  expect(await places(phone)).toEqual(before);
});

test('no character takes a name that is in use, until its owner has left', async () => {
  const { phone, moth } = await twoHauls();
  const add = (name) => phone.act((journal) => addCharacter(journal, { ...BLANK_CHARACTER, name }));
  const rename = (name) => phone.act((journal) => editCharacter(journal, moth, { name }));
  await expect(add('vex')).rejects.toThrow('already called vex');
  await expect(rename('Vex')).rejects.toThrow('already called Vex');
  await rename('MOTH');
  await phone.act((journal) => removeCharacter(journal, moth));
  await add('Moth');
  expect((await phone.read(readInventory)).packs.map(({ member }) => member.name)).toEqual(['Vex', 'Moth']);
});
