import { expect, test } from 'vitest';
import { createMachine, editMachine } from '../../src/actions/machines/machines';
import { nextRound, readFuses, readRound } from '../../src/actions/machines/rounds';
import { healthBySymptoms, takeOverMachine } from '../../src/actions/machines/takeover';
import { GM_SEAT } from '../../src/log/seats';
import { listCampaigns } from '../../src/storage/campaign-list';
import { backUp, join, newTable, restore, start, sync, wordsOn } from '../support/game';
import { newPhone } from '../support/phone';
import { cut, readyMachine, run, undo } from '../support/scenes';

const membership = (phone) => phone.read((reader) => reader.readMembership());
const successor = (old, seed = 50) => newPhone({ seed, campaign: old.campaign, clock: old.clock });

test('a backup carries the game and the seat, and never the author', async () => {
  const [gm] = await newTable(['Vex']);
  const [before, after] = [await membership(gm), await membership(await restore(successor(gm), await backUp(gm)))];
  expect(after).toMatchObject({ game: before.game, seat: GM_SEAT });
  expect(after.author).not.toBe(before.author);
});

test('prep from a laptop goes into the game that the phone has joined, whatever its campaign’s id', async () => {
  const laptop = await start(newPhone());
  const phone = await join(newPhone({ seed: 2 }), laptop, { sealing: false });
  const id = await laptop.act((journal) => createMachine(journal, { card: {}, works: { health: 5 }, hidden: true }));
  await restore(phone, await backUp(laptop));
  expect(await phone.database.read(listCampaigns)).toHaveLength(1);
  expect((await phone.thing('works', id)).health).toBe(5);
});

test('a campaign that became two games stays two', async () => {
  const laptop = newPhone();
  await cut(laptop);
  const phone = await start(await restore(successor(laptop), await backUp(laptop)));
  const before = await phone.stored();
  await restore(phone, await backUp(await start(laptop)));
  expect(await phone.database.read(listCampaigns)).toHaveLength(2);
  expect(await phone.stored()).toEqual(before);
});

test.each([
  ['runs', (gm, forge) => run(gm, forge, { operator: 6, breakdown: 4 }), 3],
  ['an edit', (gm, forge) => gm.act((journal) => editMachine(journal, forge, { works: { health: 1 } })), 1],
])(
  'a GM who restores an older backup and learns of %s is asked for Health before running',
  async (_what, wear, health) => {
    const [gm, vex] = await newTable(['Vex']);
    const [forge, untouched] = [await readyMachine(gm), await readyMachine(gm)];
    const backup = await backUp(gm);
    await wear(gm, forge);
    for (let count = 1; count < 20; count++)
      await gm.act((journal) => editMachine(journal, forge, { card: { bystanders: count } }));
    await sync(gm, vex);

    const restored = await restore(successor(gm), backup);
    await sync(restored, vex);
    expect(await wordsOn(restored)).toBe(await wordsOn(gm));
    await expect(run(restored, forge)).rejects.toThrow('Say how it stands');
    await run(restored, untouched);
    const card = await restored.thing('machine', forge);
    expect(await restored.read((reader) => healthBySymptoms(reader, card))).toBe(health);
    await restored.act((journal) => takeOverMachine(journal, forge, health, []));
    await run(restored, forge, { operator: 6, breakdown: health });
    expect((await restored.thing('works', forge)).health).toBe(health - 1);
  },
);

test('a fuse in an old backup that has since gone off does not go off again', async () => {
  const [gm, vex] = await newTable(['Vex']);
  const forge = await readyMachine(gm);
  await run(gm, forge, { operator: 6, breakdown: 6, table: 7, delay: 1 });
  const backup = await backUp(gm);
  await gm.act((journal) => nextRound(journal, 'app'), { table: 4 });
  await sync(gm, vex);
  const restored = await restore(successor(gm), backup);
  expect(await restored.read(readFuses)).toHaveLength(1);
  await sync(restored, vex);
  expect((await restored.act((journal) => nextRound(journal, 'app'), { table: 4 })).eventful).toBe(false);
  await restored.act((journal) => takeOverMachine(journal, forge, 2, []));
  expect(await restored.read(readFuses)).toEqual([]);
});

test('a fuse that only ticked on the lost phone goes off on time', async () => {
  const [gm, vex] = await newTable(['Vex']);
  const tick = (phone) => phone.act((journal) => nextRound(journal, 'app'), { table: 4 });
  await run(gm, await readyMachine(gm), { operator: 6, breakdown: 6, table: 7, delay: 5 });
  await tick(gm);
  const backup = await backUp(gm);
  await tick(gm);
  await tick(gm);
  await undo(gm, (await tick(gm)).entry);
  await sync(gm, vex);
  const restored = await restore(successor(gm), backup);
  await sync(restored, vex);
  expect(await restored.read(readFuses)).toEqual(await gm.read(readFuses));
  expect([(await tick(restored)).eventful, (await tick(restored)).eventful]).toEqual([false, true]);
});

test('a GM on a new phone counts rounds on from the game’s, whichever phone counted them', async () => {
  const tick = (phone) => phone.act((journal) => nextRound(journal, 'app'));
  const [gm, spare] = [newPhone(), newPhone({ seed: 2 })];
  for (const phone of [gm, gm, gm, spare]) await tick(phone);
  const backup = await backUp(await start(gm));
  await restore(await join(spare, gm, { sealing: false }), backup);
  expect(await spare.read(readRound)).toBe(4);

  for (const phone of [gm, gm, gm]) await tick(phone);
  spare.clock = gm.clock;
  const { entry } = await tick(spare);
  await sync(gm, spare);
  expect([await gm.read(readRound), await spare.read(readRound)]).toEqual([8, 8]);
  await undo(spare, entry);
  expect(await spare.read(readRound)).toBe(7);
});

test('rounds that the lost phone counted come off a fuse once, even after the new phone has counted its own', async () => {
  const [gm, vex] = await newTable(['Vex']);
  const tick = (phone) => phone.act((journal) => nextRound(journal, 'app'), { table: 4 });
  const left = async (phone) => (await phone.read(readFuses)).map(({ rounds }) => rounds);
  const forge = await readyMachine(gm);
  await run(gm, forge, { operator: 6, breakdown: 6, table: 7, delay: 6 });
  // Nothing burns while its machine is put away.
  const putAway = await gm.act((journal) => editMachine(journal, forge, { card: { removed: true } }));
  await tick(gm);
  await undo(gm, putAway);
  await tick(gm);
  const backup = await backUp(gm);
  await tick(gm);
  await tick(gm);
  await sync(gm, vex);
  const restored = await restore(successor(gm), backup);
  await tick(restored);
  expect(await left(restored)).toEqual([4]);
  await sync(restored, vex);
  expect(await left(restored)).toEqual([2]);
  const next = await tick(restored);
  expect([next.eventful, await left(restored)]).toEqual([false, [1]]);
  await undo(restored, next.entry);
  expect(await left(restored)).toEqual([2]);
  expect([(await tick(restored)).eventful, (await tick(restored)).eventful]).toEqual([false, true]);
});
