import Fraction from 'fraction.js';
import { expect, test } from 'vitest';
import { range } from '../../../src/rules/arithmetic';
import { keptDistribution } from '../../../src/rules/dice/distribution';
import { chance } from '../../../src/rules/dice/odds';
import { DEFAULT_HOUSE, HOUSE_RULES } from '../../../src/rules/house';
import { callOut, keptOf, operate, operatorPool, runOdds } from '../../../src/rules/machines/operation';

function* throwsOf(count, sides) {
  if (count === 0) return yield [];
  for (const rest of throwsOf(count - 1, sides)) for (const face of range(1, sides)) yield [face, ...rest];
}

/** The exact chance of each outcome, over every face of every die that a rule asks for and that is not `fixed`. */
function chancesOf(rule, outcomeOf = ({ operator }) => operator, fixed = { breakdown: [1] }) {
  const chances = new Map();
  function follow(earlier, odds) {
    const rolling = rule();
    const { done, value } = earlier.reduce((_, faces) => rolling.next(faces), rolling.next());
    if (done) return chances.set(outcomeOf(value), odds.add(chances.get(outcomeOf(value)) ?? 0));
    if (fixed[value.purpose]) return follow([...earlier, fixed[value.purpose]], odds);
    // Throws that are called out alike are followed once.
    const calls = new Map();
    for (const faces of throwsOf(value.count, value.sides)) {
      const call = JSON.stringify(value.keep ? [keptOf(value, faces)] : faces);
      calls.set(call, (calls.get(call) ?? 0) + 1);
    }
    for (const [call, ways] of calls)
      follow([...earlier, JSON.parse(call)], odds.mul(ways).div(value.sides ** value.count));
  }
  follow([], new Fraction(1));
  return chances;
}

const cases = HOUSE_RULES.advantage.flatMap((advantage) =>
  range(0, 7).map((bits) => [
    advantage,
    { skilled: !!(bits & 1), accustomed: !!(bits & 2), wrongSupplies: !!(bits & 4) },
  ]),
);

test.each(cases)('called dice keep the odds under %s, for %j', (advantage, given) => {
  const house = { ...DEFAULT_HOUSE, advantage };
  const handling = { ...given, setUp: true };
  const pool = operatorPool({ ...handling, wrongSupplies: false }, house);
  const exact = keptDistribution({ ...operatorPool(handling, house), sides: 6 }, operatorPool(handling, house).keep);
  for (const isSpoken of [true, false]) {
    function* calledRun() {
      return yield* operate(4, handling, house, { pool, faces: yield* callOut(pool, isSpoken) });
    }
    const chances = chancesOf(calledRun);
    for (const face of range(1, 6)) {
      expect(chances.get(face).toFraction()).toBe(chance(exact, (rolled) => rolled === face).toFraction());
    }
  }
  const works = chancesOf(
    () => operate(4, handling, house),
    ({ works }) => works,
    {},
  );
  expect(works.get(true).toFraction()).toBe(runOdds(4, handling, house).works.toFraction());
});
