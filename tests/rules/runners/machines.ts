import { range } from '../../../src/rules/arithmetic';
import { resolve } from '../../../src/rules/dice/dice';
import { catastrophe, endingChance } from '../../../src/rules/machines/catastrophe';
import { operate, runOdds } from '../../../src/rules/machines/operation';

export const runners = {
  'machine.operate': ({ health, ...handling }, house, dice) => resolve(operate(health, handling, house), dice).outcome,
  'machine.odds': ({ health, ...handling }, house) =>
    Object.fromEntries(Object.entries(runOdds(health, handling, house)).map(([key, odds]) => [key, odds.toFraction()])),
  'machine.catastrophe': (given, house, dice) => {
    const { outcome } = resolve(catastrophe({ ...given, nearby: range(1, given.nearby).map(String) }, house), dice);
    return { ...outcome, victims: outcome.victims?.length };
  },
  'machine.catastropheOdds': (_given, house) =>
    Object.fromEntries(range(1, 9).map((row) => [`row${row}`, endingChance(row, house).toFraction()])),
};
