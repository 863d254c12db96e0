import Fraction from 'fraction.js';
import { expect, test } from 'vitest';
import { range } from '../../../src/rules/arithmetic';
import { DEFAULT_HOUSE, HOUSE_RULES } from '../../../src/rules/house';
import { callOut, operate, operatorPool, runOdds } from '../../../src/rules/machines/operation';

function* throwsOf(count, sides) {
  if (count === 0) return yield [];
  for (const rest of throwsOf(count - 1, sides)) for (const face of range(1, sides)) yield [face, ...rest];
}

/** The exact chance of an outcome, over every face of every die that a rule asks for. */
function chanceOf(rule, isWanted, earlier = []) {
  const rolling = rule();
  const { done, value } = earlier.reduce((_, faces) => rolling.next(faces), rolling.next());
  if (done) return new Fraction(Number(isWanted(value)));
  let total = new Fraction(0);
  for (const faces of throwsOf(value.count, value.sides))
    total = total.add(chanceOf(rule, isWanted, [...earlier, faces]));
  return total.div(value.sides ** value.count);
}

const cases = HOUSE_RULES.advantage.flatMap((advantage) =>
  range(0, 7).map((bits) => [
    advantage,
    { skilled: !!(bits & 1), accustomed: !!(bits & 2), wrongSupplies: !!(bits & 4) },
  ]),
);

test.each(cases)('called dice keep the odds under %s, for %j', (advantage, given) => {
  const [house, handling] = [
    { ...DEFAULT_HOUSE, advantage },
    { ...given, setUp: true },
  ];
  function* calledRun() {
    const faces = yield* callOut(operatorPool({ ...handling, wrongSupplies: false }, house));
    return yield* operate(4, handling, house, faces);
  }
  const direct = () => operate(4, handling, house);
  expect(chanceOf(calledRun, ({ works }) => works).toFraction()).toBe(runOdds(4, handling, house).works.toFraction());
  const isHigh = ({ operator }) => operator > 4;
  expect(chanceOf(calledRun, isHigh).toFraction()).toBe(chanceOf(direct, isHigh).toFraction());
});
