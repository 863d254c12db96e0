import { expect, test } from 'vitest';
import { dayOf } from '../../src/log/dates';
import { eveningsOf } from '../../src/log/evenings';
import { indexed, matcher } from '../../src/log/search';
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
