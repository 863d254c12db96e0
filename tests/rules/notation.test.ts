import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../src/rules/arithmetic';
import { formatNotation, keptIndexes, notationBounds, notationTotal, parseNotation } from '../../src/rules/notation';
import { notationDistribution } from '../../src/rules/notation-odds';

const parse = (text) => parseNotation(text).notation;

const notations = (mostDice, mostSides) =>
  fc.integer({ min: 1, max: mostDice }).chain((count) =>
    fc.record({
      count: fc.constant(count),
      sides: fc.integer({ min: 1, max: mostSides }),
      keep: fc.option(
        fc.record({ which: fc.constantFrom('highest', 'lowest'), count: fc.integer({ min: 1, max: count }) }),
        { nil: undefined },
      ),
      modifier: fc.integer({ min: -99, max: 99 }),
    }),
  );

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
    ['d6+d8', 'syntax', 'one kind'],
    ['4d6k3', 'syntax', 'kh'],
    ['2d20+1kh', 'syntax', 'before the modifier'],
    ['2d6kh3', 'syntax', 'only 2'],
    ['2d6kh0', 'syntax', 'Keep at least'],
    ['1.5d6', 'syntax', 'whole numbers'],
    ['101d6', 'limit', '100 dice'],
    ['d1001', 'limit', '1,000 sides'],
    ['d6+99999999999999999999', 'limit', '1,000,000'],
  ])('"%s" is refused with its cause', (text, problem, cause) => {
    expect(parseNotation(text)).toEqual({ ok: false, problem, message: expect.stringContaining(cause) });
  });

  test('any text gets an answer', () => {
    const nearly = fc.string({ unit: fc.constantFrom(...'0129dkhl%+- ') });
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
      fc.property(notations(100, 1000), (notation) => {
        expect(parse(formatNotation(notation))).toEqual(notation);
      }),
    );
  });

  test('kept dice stay in the order rolled, and the earlier wins a tie', () => {
    expect(keptIndexes(parse('4d6kh3'), [2, 6, 2, 5])).toEqual([0, 1, 3]);
    expect(keptIndexes(parse('3d6kl'), [4, 1, 1])).toEqual([1]);
    expect(keptIndexes(parse('2d6'), [4, 1])).toEqual([0, 1]);
    expect(notationTotal(parse('4d6kh3-2'), [2, 6, 2, 5])).toBe(11);
  });
});

describe('odds of typed dice', () => {
  test('equal a count of every possible roll', () => {
    fc.assert(
      fc.property(notations(5, 5), (notation) => {
        const counted = new Map();
        for (const faces of everyRoll(notation.count, notation.sides)) {
          const total = notationTotal(notation, faces);
          counted.set(total, (counted.get(total) ?? 0n) + 1n);
        }
        expect([...notationDistribution(notation)]).toEqual([...counted].sort(([a], [b]) => a - b));
        expect(notationBounds(notation)).toEqual({
          min: Math.min(...counted.keys()),
          max: Math.max(...counted.keys()),
        });
      }),
    );
  });

  test.each(['100d6', '20d20', '5d1000', '100d1000kh', '10d20kh5', '3d100kl2', '100d6kh50'])('cover %s', (text) => {
    const notation = parse(text);
    const rolls = [...notationDistribution(notation).values()].reduce((total, weight) => total + weight);
    expect(rolls).toBe(BigInt(notation.sides) ** BigInt(notation.count));
  });

  test.each(['100d1000', '100d100', '100d1000kh50', '3d1000kl2'])('are declined for %s', (text) => {
    expect(notationDistribution(parse(text))).toBeUndefined();
  });
});
