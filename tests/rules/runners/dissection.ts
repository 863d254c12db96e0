import { resolve } from '../../../src/rules/dice/dice';
import { mean } from '../../../src/rules/dice/odds';
import {
  dissect,
  MAJOR_RESULTS,
  majorOutcome,
  poolSize,
  STOCK_MAJOR,
  slotDistribution,
} from '../../../src/rules/dissection/dissection';
import { majorChance } from '../../../src/rules/dissection/major-odds';

export const runners = {
  'dissection.pool': ({ intBonus, skilled }) => ({ dice: poolSize(intBonus, skilled) }),
  'dissection.roll': (split, house, dice) => {
    const { outcome } = resolve(dissect(split, house), dice);
    return { ...outcome, major: outcome.best && majorOutcome(STOCK_MAJOR, outcome.best).result };
  },
  'dissection.odds': ({ minor, major }, house) => ({
    meanSlots: mean(slotDistribution(minor, house.haul)).toFraction(),
    ...Object.fromEntries(
      MAJOR_RESULTS.map((result) => [result, majorChance(major, STOCK_MAJOR, result).toFraction()]),
    ),
  }),
};
