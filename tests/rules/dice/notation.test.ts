import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../../src/rules/arithmetic';
import { resolve } from '../../../src/rules/dice/dice';
import { parseDice } from '../../../src/rules/dice/dice-text';
import { formatNotation, keptIndexes, notationBounds, rollTerms } from '../../../src/rules/dice/notation';
import { notationDistribution } from '../../../src/rules/dice/notation-odds';
import { findNotations, parseNotation } from '../../../src/rules/dice/notation-parser';

const parse = (text) => parseNotation(text).notation;

const times = fc.constantFrom(1, 1, -1, 10, -3);
const terms = (mostDice, mostSides) =>
  fc.integer({ min: 1, max: mostDice }).chain((count) =>
    fc.record({
      count: fc.constant(count),
      sides: fc.integer({ min: 1, max: mostSides }).filter((sides) => sides !== 66 && sides !== 666),
      keep: fc.option(
        fc.record({ which: fc.constantFrom('highest', 'lowest'), count: fc.integer({ min: 1, max: count }) }),
        { nil: undefined },
      ),
      times,
    }),
  );
const digitTerms = (mostDice) =>
  fc.record({ count: fc.integer({ min: 2, max: mostDice }), sides: fc.constant(6), digits: fc.constant(true), times });
const notations = (term, maxLength) =>
  fc.record({ terms: fc.array(term, { minLength: 1, maxLength }), modifier: fc.integer({ min: -99, max: 99 }) });

const rolled = (notation, ...sets) => resolve(rollTerms('roll', notation), () => sets.shift()).outcome;

function everyRoll(count, sides) {
  if (count === 0) return [[]];
  return everyRoll(count - 1, sides).flatMap((faces) => range(1, sides).map((face) => [...faces, face]));
}

describe('typed dice', () => {
  test.each([
    ['1D20', 'd20'],
    ['  2 d 6  +  3 ', '2d6+3'],
    ['2d6\u22121', '2d6-1'],
    ['2d6\u00a0–\u00a01', '2d6-1'],
    ['2d6—1', '2d6-1'],
    ['２ｄ６＋１', '2d6+1'],
    ['2D%', '2d100'],
    ['2d20KH', '2d20kh1'],
    ['4d6 kl 3 - 0', '4d6kl3'],
    ['d20+5-1', 'd20+4'],
    ['100d1,000', '100d1000'],
    ['2d6 + 1d4', '2d6+d4'],
    ['d20 - 1d4 + 2', 'd20-d4+2'],
    ['3 + 2d6', '2d6+3'],
    ['3d6 × 10', '3d6x10'],
    ['3d6*1,000+5', '3d6x1000+5'],
    ['4d6dl1', '4d6kh3'],
    ['4d6d1', '4d6kh3'],
    ['4d6k3', '4d6kh3'],
    ['3d6dh', '3d6kl2'],
    ['1W6', 'd6'],
    ['1d20+-1', 'd20-1'],
    ['1d20 - -1', 'd20+1'],
    ['1D66', 'd66'],
    ['2d66', 'd66+d66'],
    ['d00', 'd100'],
  ])('%s is %s', (text, expected) => {
    expect(formatNotation(parse(text))).toBe(expected);
  });

  test.each([
    ['', 'syntax', 'Type some dice'],
    ['12', 'syntax', 'no dice'],
    ['2d+1', 'syntax', 'number of sides'],
    ['0d6', 'syntax', 'at least one die'],
    ['2d6 1', 'syntax', 'plus or minus'],
    ['2d6+', 'syntax', 'number after'],
    ['d6!', 'syntax', '“d6!” cannot be rolled'],
    ['4dF', 'syntax', '“4dF” cannot be rolled'],
    ['(2d6+1)x10', 'syntax', 'Brackets'],
    ['2d6+1x10', 'syntax', 'straight after the dice'],
    ['2d6x0', 'syntax', '1 or more'],
    ['2d6d8', 'syntax', 'cannot drop 8'],
    ['2d6dl2', 'syntax', 'Keep at least'],
    ['2d66kh', 'syntax', 'digit'],
    ['60d6+60d4', 'limit', '100 dice'],
    ['d6x1001', 'limit', 'multiply by up to 1,000'],
    ['2d20+1kh', 'syntax', 'before the modifier'],
    ['2d6kh3', 'syntax', 'only 2'],
    ['2d6kh0', 'syntax', 'Keep at least'],
    ['1.5d6', 'syntax', 'whole numbers'],
    ['101d6', 'limit', '100 dice'],
    ['8d6 d4', 'syntax', 'plus or minus between'],
    ['2d6,1d4', 'syntax', 'plus or minus between'],
    ['1d8+2 slashing', 'syntax', '“1d8+2 slashing”'],
    ['d1001', 'limit', '1,000 sides'],
    ['d6+99999999999999999999', 'limit', '1,000,000'],
  ])('"%s" is refused with its cause', (text, problem, cause) => {
    expect(parseNotation(text)).toEqual({ ok: false, problem, message: expect.stringContaining(cause) });
  });

  test('any text gets an answer', () => {
    const nearly = fc.string({ unit: fc.constantFrom(...'01269dwkhlx%+- ') });
    fc.assert(
      fc.property(fc.oneof(fc.string({ unit: 'binary' }), nearly), (text) => {
        const parsed = parseNotation(text);
        if (parsed.ok) expect(parse(formatNotation(parsed.notation))).toEqual(parsed.notation);
        else expect(parsed.message).toMatch(/\.$/);
      }),
    );
    for (const unit of ['1', ' ', 'd6', '+1']) expect(parseNotation(unit.repeat(1e6)).ok).toBe(false);
  });

  test('dice written out read back the same', () => {
    fc.assert(
      fc.property(notations(fc.oneof(terms(25, 1000), digitTerms(3)), 4), (notation) => {
        expect(parse(formatNotation(notation))).toEqual(notation);
      }),
    );
  });

  test('kept dice stay in the order rolled, and the earlier wins a tie', () => {
    expect(keptIndexes(parse('4d6kh3').terms[0], [2, 6, 2, 5])).toEqual([0, 1, 3]);
    expect(keptIndexes(parse('3d6kl').terms[0], [4, 1, 1])).toEqual([1]);
    expect(keptIndexes(parse('2d6').terms[0], [4, 1])).toEqual([0, 1]);
  });

  test.each([
    ['4d6kh3-2', [[2, 6, 2, 5]], 11, [2]],
    ['d66', [[3, 5]], 35, []],
    ['d666+1', [[6, 1, 2]], 613, []],
    [
      '2d6x10-2d4kl',
      [
        [1, 2],
        [4, 3],
      ],
      27,
      [2],
    ],
  ])('%s on %j', (text, sets, total, dropped) => expect(rolled(parse(text), ...sets)).toEqual({ total, dropped }));

  test.each([
    ['2d6 rats and 1d4+1 bats', ['2d6', 'd4+1']],
    ['3d6 x 10 gp, or 2d4gp (d66)', ['3d6x10', '2d4', 'd66']],
    ['1d4 10-foot poles, d6-3 fuses', ['d4', 'd6-3']],
    ['A droid2 named R2D2X, and 500d6 ants', []],
  ])('%j mentions %j', (text, dice) => expect(findNotations(text).map(formatNotation)).toEqual(dice));

  test('a table’s die is one kind of dice and nothing more', () => {
    expect(parseDice(' 2 W 6 ')).toEqual({ count: 2, sides: 6 });
    expect(parseDice('d66')).toEqual({ count: 2, sides: 6, digits: true });
    for (const text of ['2x6', '2d6+1', 'd', '']) expect(parseDice(text)).toBeUndefined();
  });
});

describe('odds of typed dice', () => {
  test('equal a count of every possible roll', () => {
    fc.assert(
      fc.property(
        fc.oneof(notations(terms(5, 5), 1), notations(fc.oneof(terms(2, 4), digitTerms(2)), 2)),
        (notation) => {
          const counted = new Map();
          const [firsts, seconds = [[]]] = notation.terms.map(({ count, sides }) => everyRoll(count, sides));
          for (const sets of firsts.flatMap((first) => seconds.map((second) => [first, second]))) {
            const { total } = rolled(notation, ...sets);
            counted.set(total, (counted.get(total) ?? 0n) + 1n);
          }
          expect([...notationDistribution(notation)]).toEqual([...counted].sort(([a], [b]) => a - b));
          expect(notationBounds(notation)).toEqual({
            min: Math.min(...counted.keys()),
            max: Math.max(...counted.keys()),
          });
        },
      ),
    );
  });

  test.each(['100d6', '20d20', '5d1000', '100d1000kh', '10d20kh5', '3d100kl2', '100d6kh50', '8d6+4d8+2d10', 'd666'])(
    'cover %s',
    (text) => {
      const notation = parse(text);
      const rolls = [...notationDistribution(notation).values()].reduce((total, weight) => total + weight);
      expect(rolls).toBe(notation.terms.reduce((all, { sides, count }) => all * BigInt(sides) ** BigInt(count), 1n));
    },
  );

  test.each(['100d1000', '100d100', '100d1000kh50', '3d1000kl2', 'd1000x1000+d1000'])('are declined for %s', (text) => {
    expect(notationDistribution(parse(text))).toBeUndefined();
  });
});
