import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addNote } from '../../src/actions/log/notes';
import { editCharacter } from '../../src/actions/party/party';
import { indexKeysOf } from '../../src/log/folds/indexes';
import { changesOf } from '../../src/log/kinds/all';
import { entryProblem } from '../../src/log/schemas/validate';
import { applyChange } from '../../src/log/things/things';
import { onlyOnce } from '../../src/storage/journal';
import { DATABASE_VERSION } from '../../src/storage/schema';
import { rebuild } from '../../src/storage/things/rebuild';
import { newPhone } from '../support/phone';
import { play } from '../support/play';
import { carried, cut, redo, take, undo } from '../support/scenes';

/** The cache as the design defines it, worked out the slow way. */
function foldFromScratch(entries) {
  const struck = new Map();
  for (const { kind, data } of entries) if (kind === 'strike') struck.set(data.entry, data.struck);
  for (const { kind, data } of entries) if (kind === 'erase') struck.set(data.entry, true);
  const [gone, things, totals] = [new Set(), {}, {}];
  for (const entry of entries) {
    if (struck.get(entry.id) || entry.needs.some((id) => gone.has(id))) gone.add(entry.id);
    for (const change of gone.has(entry.id) ? [] : changesOf(entry)) {
      const key = `${entry.secrecy ?? ''}/${change.type}/${change.id}`;
      things[key] = applyChange(things[key], change, entry);
    }
  }
  for (const [key, thing] of Object.entries(things)) {
    const [side, type] = key.split('/');
    for (const [indexKey, weight] of Object.entries(indexKeysOf(type, thing))) {
      if (weight) totals[`${side}/${type}/${indexKey}`] = (totals[`${side}/${type}/${indexKey}`] ?? 0) + weight;
    }
  }
  return { things, totals };
}

test('after any play, cached state equals a rebuild from the entries, and every entry could be restored', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      const phone = newPhone({ seed });
      await play(phone, 150, { secrets: true });
      const entries = await phone.entries();
      expect(entries.length).toBeGreaterThan(100);
      expect(entries.map(entryProblem).filter(Boolean)).toEqual([]);
      expect(await phone.cache()).toEqual(foldFromScratch(entries));
      await phone.database.write(rebuild);
      expect(await phone.cache()).toEqual(foldFromScratch(entries));
    }),
    { numRuns: 8, endOnFailure: true },
  );
});

test('undo and redo are right at any depth of a long history', async () => {
  const phone = newPhone();
  const edits = [];
  for (let gear = 1; gear <= 110; gear++)
    edits.push(
      await phone.act((journal) => editCharacter(journal, phone.me, { gear, [gear % 9 ? 'str' : 'dex']: gear })),
    );
  for (const [step, index] of [
    [undo, 109],
    [undo, 107],
    [undo, 94],
    [undo, 70],
    [undo, 3],
    [redo, 107],
    [undo, 108],
    [redo, 3],
  ]) {
    await step(phone, edits[index]);
    expect(await phone.cache()).toEqual(foldFromScratch(await phone.entries()));
  }
});

test('an action that fails part-way stores nothing', async () => {
  const phone = newPhone();
  await take(phone, await cut(phone, { minor: [7, 4] }), 11);
  const before = await phone.entries();
  const failing = phone.act(async (journal) => {
    await editCharacter(journal, phone.me, { gear: 3 });
    await editCharacter(journal, phone.me, { injuries: 'x'.repeat(10_001) });
  });
  await expect(failing).rejects.toThrow('over the limit of 10,000 characters');
  expect(await phone.entries()).toEqual(before);
  expect((await phone.thing('character', phone.me)).gear).toBe(0);
  expect(await carried(phone)).toBe(11);
});

test('ids keep their order when the clock is set back', async () => {
  const phone = newPhone();
  const first = await cut(phone);
  phone.clock -= 365 * 86_400_000;
  const second = await cut(phone);
  expect(second.id > first.id).toBe(true);
  expect(second.at).toBeLessThan(first.at);
});

test('a database that a newer release has upgraded can be read but not written', async () => {
  const phone = newPhone();
  await cut(phone);
  await new Promise((upgraded) => {
    indexedDB.open(phone.name, (DATABASE_VERSION + 1) * 10).onsuccess = upgraded;
  });
  await expect(cut(phone)).rejects.toThrow('A newer Bismuth');
  expect(await phone.entries()).toHaveLength(2);
});

test('an action that is retried after its commit landed is stored once', async () => {
  const phone = newPhone();
  const action = onlyOnce(async (journal) => addNote(journal, 'Once', undefined));
  const results = [await phone.act(action), await phone.act(action)];
  expect(await phone.entries()).toEqual([results[0]]);
  expect(results[1]).toEqual(results[0]);
});
