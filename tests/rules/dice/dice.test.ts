import { expect, test } from 'vitest';
import { range } from '../../../src/rules/arithmetic';
import { draw, resolve } from '../../../src/rules/dice/dice';
import { fairFace } from '../../../src/rules/dice/fair-face';

const WORDS = 2 ** 32;

test('every die size is unbiased: the words that it accepts divide evenly among its faces', () => {
  for (const sides of range(1, 10_000)) {
    const accepts = (word) => {
      let asked = 0;
      fairFace(sides, () => (asked++ ? 0 : word));
      return asked === 1;
    };
    let [accepted, refused] = [0, WORDS];
    while (refused - accepted > 1) {
      const middle = Math.floor((accepted + refused) / 2);
      if (accepts(middle)) accepted = middle;
      else refused = middle;
    }
    expect(refused % sides).toBe(0);
    expect(fairFace(sides, () => accepted)).toBe(sides);
  }
});

test('consecutive words give each face in turn', () => {
  for (const sides of [2, 3, 6, 10, 100, 1000]) {
    expect(range(0, 2 * sides - 1).map((word) => fairFace(sides, () => word))).toEqual([
      ...range(1, sides),
      ...range(1, sides),
    ]);
  }
});

test('a draw gives every pair of victims the same chance', () => {
  const pairs = range(1, 4).flatMap((first) =>
    range(1, 3).map((second) => {
      const faces = [first, second];
      return resolve(draw('who', 2, [...'abcd']), () => [faces.shift()]).outcome.join('');
    }),
  );
  expect(new Set(pairs).size).toBe(12);
  expect(pairs.some((pair) => pair[0] === pair[1])).toBe(false);
});
