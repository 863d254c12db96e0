import { expect, test } from 'vitest';
import { recordAnswer } from '../../src/actions/dissection/questions';
import { nextRound } from '../../src/actions/machines/rounds';
import { addCharacter } from '../../src/actions/party/party';
import { dayOf } from '../../src/log/dates';
import { eveningsOf } from '../../src/log/evenings';
import { BLANK_CHARACTER } from '../../src/log/folds/party';
import { indexed, matcher } from '../../src/log/search';
import { whereabouts } from '../../src/log/words/climbing';
import { namerFor } from '../../src/log/words/words';
import { NEW_YEAR, newPhone } from '../support/phone';
import { cut, readyMachine, run } from '../support/scenes';

const HOUR = 3_600_000;
const ANY = { words: '', topic: '', day: '', subjects: [] };

test.each([
  ['unit', true],
  ['ÜNIT cafe', true],
  ['(3*', true],
  ['99.9%', true],
  ['9..9', false],
  ['.*', false],
  ['unit tea', false],
])('searching for %j finds the note: %s', (words, found) => {
  const note = { id: '1', at: 0, kind: 'note', needs: [], data: { text: 'Café 99.9% Ünit (3*4)' } };
  expect(matcher({ ...ANY, words })(indexed(note, namerFor([])))).toBe(found);
});

test('filters narrow by kind, character, machine and day', async () => {
  const phone = newPhone();
  const dissection = await cut(phone);
  const forge = await readyMachine(phone);
  phone.clock += 48 * HOUR;
  await run(phone, forge, { breakdown: 1 });
  const entries = (await phone.entries('player')).filter(({ quiet }) => !quiet);
  const kinds = (filter) =>
    entries.filter((entry) => matcher({ ...ANY, ...filter })(indexed(entry, namerFor([])))).map(({ kind }) => kind);
  const [who, machine] = [await phone.thing('character', phone.me), await phone.thing('machine', forge)];
  expect(kinds({ topic: 'Dissections' })).toEqual(['dissection']);
  expect(kinds({ subjects: [who] })).toEqual(['dissection', 'run']);
  expect(kinds({ subjects: [who, machine] })).toEqual(['run']);
  expect(kinds({ day: dayOf(dissection.at) })).toEqual(['dissection', 'machine', 'machine']);
});

const eveningSizes = (hours, now, kinds = {}) =>
  eveningsOf(
    hours.map((hour, index) => ({
      entry: { id: `${index}`, kind: kinds[index] ?? 'roll', at: NEW_YEAR + hour * HOUR },
    })),
    NEW_YEAR + now * HOUR,
  ).map(({ entries }) => entries.length);

test('an evening ends after six idle hours', () => {
  expect(eveningSizes([0, 5.9, 11.8, 17.8, 18], 19)).toEqual([2, 3]);
});

test('rolls made while the clock was a year ahead stay in their evening', () => {
  const ahead = 365 * 24;
  expect(eveningSizes([0, 48, ahead, ahead + 1, 50], 51)).toEqual([4, 1]);
  expect(eveningSizes([0, ahead, 48], 51)).toEqual([2, 1]);
  expect(eveningSizes([0, 48, ahead], 51)).toEqual([2, 1]);
});

test('an undo or an erasure the next day starts no evening', () => {
  expect(eveningSizes([0, 1, 20, 21], 22, { 2: 'strike', 3: 'erase' })).toEqual([2]);
});

test('a character’s filter has their answers and the harm done to them, and no rounds', async () => {
  const phone = newPhone();
  const moth = await phone.act((journal) => addCharacter(journal, { ...BLANK_CHARACTER, name: 'Moth' }));
  const { id } = await cut(phone, {}, { split: { questions: 1, major: 0 } });
  await phone.act((journal) => recordAnswer(journal, { dissection: id, type: '', question: 'HD', answer: '3' }));
  await phone.act((journal) => nextRound(journal, 'app'));
  await run(phone, await readyMachine(phone), { operator: 6, breakdown: 5, table: [1] });
  const entries = (await phone.entries('player')).filter(({ quiet }) => !quiet);
  const index = new Map(entries.map((entry) => [entry.id, indexed(entry, namerFor([]))]));
  async function kindsFor(who) {
    const matches = matcher({ ...ANY, subjects: [await phone.thing('character', who)] }, index);
    return entries.filter((entry) => matches(index.get(entry.id))).map(({ kind }) => kind);
  }
  expect(await kindsFor(phone.me)).toEqual(['dissection', 'answer', 'run']);
  expect(await kindsFor(moth)).toEqual(['character', 'run']);
});

test.each([
  [{ kind: 'pipe', direction: 'up' }, 119.88, 'stuck almost at the top'],
  [{ kind: 'pipe', direction: 'down' }, 119.88, 'stuck almost at the bottom'],
  [{ kind: 'tunnel', direction: 'up' }, 119.9999, 'stuck almost at the end'],
  [{ kind: 'pipe', direction: 'up', legs: 2 }, 59.94, 'stuck almost 60 ft up'],
  [{ kind: 'pipe', direction: 'up' }, 82.4, 'stuck 82.4 ft up'],
  [{ kind: 'pipe', direction: 'up' }, 119, 'stuck 119 ft up'],
])('on a 120 ft route %j, %d ft along is “%s”', (shape, position, words) => {
  expect(whereabouts({ length: 120, legs: 1, ...shape }, position, 'stuck')).toBe(words);
});
