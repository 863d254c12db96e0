import Fraction from 'fraction.js';
import { expect, test } from 'vitest';
import { range } from '../../../src/rules/arithmetic';
import { resolve } from '../../../src/rules/dice/dice';
import { formatPercent } from '../../../src/rules/dice/odds';
import {
  dissect,
  fitSplit,
  MAJOR_RESULTS,
  majorOutcome,
  STOCK_MAJOR,
  slotDistribution,
} from '../../../src/rules/dissection/dissection';
import { majorChance } from '../../../src/rules/dissection/major-odds';
import { DEFAULT_HOUSE, HOUSE_RULES } from '../../../src/rules/house';
import { breakdownEdges, operate, operatorEdges, poolFor, runOdds } from '../../../src/rules/machines/operation';

/** Runs a rule once for every way that its dice can fall. */
function everyOutcome(rule, count, sides) {
  return range(0, sides ** count - 1).map((way) => {
    const faces = range(0, count - 1).map((die) => (Math.floor(way / sides ** die) % sides) + 1);
    return resolve(rule(), (request) => faces.splice(0, request.count)).outcome;
  });
}

const share = (outcomes, happens) => new Fraction(outcomes.filter(happens).length, outcomes.length).toFraction();

test.each(HOUSE_RULES.haul.flatMap((haul) => range(1, 4).map((dice) => [haul, dice])))(
  'the spread of slots (%s, %i dice) equals brute force',
  (haul, minor) => {
    const counted = new Map();
    for (const { slots } of everyOutcome(
      () => dissect({ questions: 0, minor, major: 0 }, { ...DEFAULT_HOUSE, haul }),
      minor,
      10,
    )) {
      counted.set(slots, (counted.get(slots) ?? 0n) + 1n);
    }
    expect(slotDistribution(minor, haul)).toEqual(counted);
  },
);

test.each(range(1, 4))('the major odds for %i dice equal brute force', (major) => {
  const outcomes = everyOutcome(() => dissect({ questions: 0, minor: 0, major }, DEFAULT_HOUSE), major, 10);
  for (const result of MAJOR_RESULTS) {
    expect(majorChance(major, STOCK_MAJOR, result).toFraction()).toBe(
      share(outcomes, ({ best }) => majorOutcome(STOCK_MAJOR, best).result === result),
    );
  }
});

test.each(range(0, 15))('the odds of a run equal brute force, for handling %i', (bits) => {
  const handling = {
    skilled: !!(bits & 1),
    accustomed: !!(bits & 2),
    wrongSupplies: !!(bits & 4),
    setUp: !!(bits & 8),
  };
  const house = { ...DEFAULT_HOUSE, advantage: 'net' };
  const dice = poolFor(operatorEdges(handling), 'net').count + poolFor(breakdownEdges(handling), 'net').count;
  const health = bits % 7;
  const outcomes = everyOutcome(() => operate(health, handling, house), dice, 6);
  for (const key of ['works', 'wear', 'catastrophe']) {
    expect(runOdds(health, handling, house)[key].toFraction()).toBe(share(outcomes, (run) => run[key]));
  }
});

test('a remembered split fits a smaller or a larger pool', () => {
  expect(fitSplit({ questions: 2, major: 2 }, 3)).toEqual({ questions: 1, minor: 0, major: 2 });
  expect(fitSplit({ questions: 2, major: 2 }, 7)).toEqual({ questions: 2, minor: 3, major: 2 });
});

test('a slim chance never reads as none, nor a slim risk as certainty', () => {
  const texts = [
    [0, 1],
    [1, 100_000],
    [1, 3],
    [99_999, 100_000],
    [1, 1],
  ].map(([top, bottom]) => formatPercent(new Fraction(top, bottom)));
  expect(texts).toEqual(['0%', '<0.1%', '33.3%', '>99.9%', '100%']);
});
