import fc from 'fast-check';
import { expect, test } from 'vitest';
import { digitsFor, drawNumber, slipsOf } from '../../../src/log/seals/spoken';
import { range } from '../../../src/rules/arithmetic';
import { seeded } from '../../support/phone';

test('a slip is one wrong digit, or two neighbours swapped', () => {
  const slips = new Set(slipsOf('4172'));
  expect(slips.size).toBe(1 + 4 * 9 + 3);
  for (const slip of ['4172', '5172', '4179', '1472', '4712', '4127']) expect(slips).toContain(slip);
});

test.each([
  [1, 4],
  [99, 4],
  [101, 5],
  [999, 5],
  [2000, 6],
])('%i numbers have %i digits', (count, digits) => expect(digitsFor(count, [], 0)).toBe(digits));

test('whatever the batches, no number repeats, no slip opens another, and a guess opens one time in a hundred at most', () => {
  const batches = fc.array(fc.integer({ min: 1, max: 120 }), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(fc.nat(), batches, fc.boolean(), (seed, counts, allStayHidden) => {
      const { below } = seeded(seed);
      const draw = (digits) => Array.from({ length: digits }, () => below(10)).join('');
      const given = new Set();
      let inUse = [];
      for (const count of counts) {
        if (!allStayHidden) inUse = [];
        let digits = digitsFor(count, inUse, Math.max(0, ...[...given].map(({ length }) => length)));
        for (const _ of range(1, count)) {
          const number = drawNumber(digits, (heard) => given.has(heard), draw);
          expect(given.has(number)).toBe(false);
          given.add(number);
          inUse.push(number);
          digits = number.length;
        }
        expect(inUse.reduce((chance, { length }) => chance + 10 ** -length, 0)).toBeLessThanOrEqual(0.01);
      }
      const openedBy = (typed) =>
        range(4, typed.length)
          .map((end) => typed.slice(0, end))
          .find((start) => given.has(start));
      const wrong = [...given].filter((number) =>
        slipsOf(number).some((slip) => (openedBy(slip) ?? number) !== number),
      );
      expect(wrong).toEqual([]);
    }),
    { numRuns: 20 },
  );
});
