import { expect, test } from 'vitest';
import { readPowered } from '../../src/actions/machines/chains';
import { editMachine, readChain } from '../../src/actions/machines/machines';
import { planUndo } from '../../src/actions/undo/undo';
import { OPERABLE } from '../../src/log/folds/machines';
import { dependentsOf } from '../../src/storage/dependents';
import { newPhone } from '../support/phone';
import { play } from '../support/play';
import { readsOf } from '../support/reads';
import { redo, undo } from '../support/scenes';
import { addChain, store, wornMachine } from '../support/shapes';

test('a list of machines reads a long power chain once, and still sees a fault at its far end', async () => {
  const phone = newPhone();
  const ids = await addChain(phone, 120);
  await phone.act((journal) => editMachine(journal, ids[0], { card: { on: false } }));
  const { result, requests, rows } = await readsOf(() => phone.read((reader) => readPowered(reader, OPERABLE, 20)));
  expect(result.map(({ fault }) => fault.reason)).toEqual(Array(20).fill('Weir is switched off.'));
  expect(requests).toBeLessThan(60);
  expect(rows).toBeLessThan(120 + 60);
  const chain = await phone.read((reader) => readChain(reader, result[0].card));
  expect(chain.map(({ id }) => id)).toEqual(ids.toReversed());
});

test('a machine with many runs is undone and redone in few requests', async () => {
  const phone = newPhone();
  const { id, later } = await wornMachine(phone, 520);
  await store(phone, later);
  const [before, made] = [await phone.cache(), { id: (await phone.thing('machine', id)).origin }];
  const planning = await readsOf(() => phone.read((reader) => planUndo(reader, made.id)));
  const undoing = await readsOf(() => undo(phone, made));
  expect(undoing.requests).toBeLessThan(later.length / 4);
  // What was read to plan it is not read again to store it.
  expect(undoing.rows).toBeLessThan(planning.rows + 30);
  expect(await phone.thing('machine', id)).toBeUndefined();
  expect(await phone.thing('works', id)).toBeUndefined();
  await redo(phone, made);
  expect(await phone.cache()).toEqual(before);
}, 120_000);

test('an undo takes along what was stored after its dependents were read', async () => {
  const phone = newPhone();
  const first = await phone.act(async (journal) => journal.write('note', { text: 'First' }));
  const second = await phone.act(async (journal) => {
    await journal.dependents(first);
    const note = journal.write('note', { text: 'Second' }, { needs: [first.id] });
    await journal.storePending();
    journal.write('strike', { entry: first.id, struck: true }, { needs: [first.id] });
    return note;
  });
  expect(await phone.read((reader) => reader.entry(second.id))).toMatchObject({ void: true });
});

test('what an undo would take is told from the first of it, counting only what is in view', async () => {
  const phone = newPhone();
  const { id, later } = await wornMachine(phone, 300);
  await store(phone, later);
  const { origin } = await phone.thing('machine', id);
  const { result, rows } = await readsOf(() => phone.read((reader) => planUndo(reader, origin, 50)));
  expect([result.partial, result.alsoGoing.length, result.obstacle]).toEqual([true, 50, undefined]);
  expect(rows).toBeLessThan(60);
  const isCutShort = async (viewer) => (await phone.read((reader) => planUndo(reader, origin, 400), viewer)).partial;
  expect([await isCutShort('gm'), await isCutShort('player')]).toEqual([true, false]);
}, 60_000);

test('sweeping finds just the dependents that a walk of the log does', async () => {
  const phone = newPhone({ seed: 5 });
  await play(phone, 250, { secrets: true });
  const entries = await phone.stored();
  for (const step of [1, 3, 9]) {
    const roots = entries.filter((_, index) => index % step === 0 && index < step * 30).map(({ id }) => id);
    const walked = [];
    for (const { id, needs } of entries)
      if (needs.some((need) => roots.includes(need) || walked.includes(need))) walked.push(id);
    const swept = await phone.database.read((tables) => dependentsOf(tables, phone.campaign.id, roots));
    expect(swept.map(({ entry }) => entry.id).sort()).toEqual(walked);
  }
}, 60_000);
