import { describe, expect, test } from 'vitest';
import { rollAttempt } from '../../src/actions/climbing/climbing';
import { createRoute } from '../../src/actions/climbing/routes';
import { rollOperatorDice } from '../../src/actions/machines/gms-word';
import { createMachine } from '../../src/actions/machines/machines';
import { rollNotation } from '../../src/actions/tables/tray';
import { BLANK_ROUTE } from '../../src/log/folds/climbing';
import { tellDice } from '../../src/log/recap/errands';
import { indexed, matcher } from '../../src/log/search';
import { nameKey, plainText } from '../../src/log/text';
import { wordsOf } from '../../src/log/words/describe';
import { definite } from '../../src/log/words/goods';
import { asWritten } from '../../src/log/words/words';
import { parseNotation } from '../../src/rules/dice/notation-parser';
import { newPhone } from '../support/phone';
import { readyMachine, run } from '../support/scenes';

const roll = (typed, faces, label = '') =>
  newPhone().act((journal) => rollNotation(journal, parseNotation(typed).notation, label), faces);
const finds = (words, entry) => matcher({ words, topic: '', day: '', subjects: [] })(indexed(entry, asWritten));

test('of the Operator dice, only the one that counts is called out', async () => {
  const phone = newPhone();
  await phone.act((journal) => createMachine(journal, { card: { name: 'Press' }, works: {} }));
  const [card] = await phone.read((reader) => reader.list('machine'));
  const entry = await phone.act((journal) => rollOperatorDice(journal, card.id, phone.me), { roll: [5, 6, 4] });
  expect(wordsOf(entry, asWritten)).toEqual({ headline: 'Operator dice for Press: 4', outcome: [], working: [] });
  expect(entry.needs).toContain(card.origin);
  expect(tellDice([entry], asWritten)).toEqual(['Operator dice for Press: 4.']);
});

test.each([
  ['The lift shaft', 'the lift shaft'],
  ['A brass drum', 'a brass drum'],
  ['Theatre', 'Theatre'],
  ['A Wing', 'A Wing'],
  ['THE PIT', 'THE PIT'],
])('“%s” reads as “%s” within a sentence', async (name, within) => {
  const phone = newPhone();
  const route = await phone.act(async (journal) => createRoute(journal, { ...BLANK_ROUTE, name, length: 40 }));
  const climb = await phone.act((journal) => rollAttempt(journal, { who: phone.me, route, overrides: {} }), {
    check: 1,
  });
  expect(wordsOf(climb, asWritten).headline).toMatch(new RegExp(` on ${within}$`));
  const ran = await run(phone, await readyMachine(phone, {}, { name }), { breakdown: 1 });
  expect(wordsOf(ran, asWritten).headline).toContain(` ran ${within}:`);
  expect(definite(name).replace('the Theatre', 'Theatre')).toBe(within);
});

describe('search', () => {
  test.each([
    ["warden's", 'Warden’s'],
    ['warden’s', "Warden's"],
    ['lodz', 'Łódź'],
    ['strasse', 'Straße'],
    ['soren aether', 'Søren Æther'],
    ['"gun-drone"', '“Gun–drone”'],
    ['cogwheel', 'Cog\u00adwheel'],
  ])('%s finds %s, and is the same type in the field guide', async (typed, written) => {
    expect(finds(typed, await roll('d6', {}, written))).toBe(true);
    expect(nameKey(typed)).toBe(nameKey(written));
  });

  test.each(['d%', '2d20kl+3', '4d6dl1', '1W6', '1d20+-1', '3D6*10'])(
    '%s finds the roll that it made',
    async (typed) => {
      expect(finds(typed, await roll(typed))).toBe(true);
      expect(finds(typed, await roll('d8'))).toBe(false);
    },
  );

  test('other scripts keep their letters', () => expect(plainText('Ключ שרה 鍵')).toBe('ключ שרה 鍵'));
});

test.each([
  ['d20', { roll: 7 }, 'Rolled d20: 7', []],
  ['2d6+1d4-1', { roll: 3 }, 'Rolled 2d6+d4-1: 8', ['3 + 3 + 3 −1 = 8']],
  ['2d6x10-3d4dl', { roll: 2 }, 'Rolled 2d6x10-3d4kh2: 36', ['(2 + 2) × 10 − (2 + 2) = 36']],
  ['d66+1', { d66: [3, 5] }, 'Rolled d66+1: 36', ['35 +1 = 36']],
])('%s shows its working', async (typed, faces, headline, working) => {
  expect(wordsOf(await roll(typed, faces), asWritten)).toMatchObject({ headline, working });
});
