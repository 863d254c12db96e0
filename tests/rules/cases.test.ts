import { describe, expect, test } from 'vitest';
import { DEFAULT_HOUSE } from '../../src/rules/house';

const files = import.meta.glob('./cases/*.json', { eager: true, import: 'default' });
const runners = Object.assign(
  {},
  ...Object.values(import.meta.glob('./runners/*.ts', { eager: true, import: 'runners' })),
);

const FEET = ['reached', 'fall', 'position'];

/** Hands out a case's faces. Fall damage and the choice of victims may take any. */
function diceOf(held = {}) {
  return ({ purpose, count, sides, byApp }) => {
    if (byApp || purpose === 'fallDamage') return Array(count).fill(1);
    expect(held[purpose], `dice for ${purpose}`).toBeDefined();
    expect({ count, sides }).toEqual({ count: held[purpose].faces.length, sides: held[purpose].sides });
    return held[purpose].faces;
  };
}

describe.each(Object.entries(files))('%s', (_file, cases) => {
  test.each(cases.map((item, index) => [index + 1, item.rule, item]))('case %i: %s', (_number, rule, item) => {
    expect(runners, 'a known rule').toHaveProperty([rule]);
    const actual = runners[rule](item.given, { ...DEFAULT_HOUSE, ...item.house }, diceOf(item.dice));
    for (const [key, expected] of Object.entries(item.expect)) {
      if (FEET.includes(key)) expect(Math.abs(actual[key] - expected), key).toBeLessThanOrEqual(0.001);
      else expect(actual[key], key).toEqual(expected);
    }
  });
});
