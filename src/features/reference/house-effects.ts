import Fraction from 'fraction.js';
import { formatPercent, mean } from '../../rules/dice/odds';
import { slotDistribution } from '../../rules/dissection/dissection';
import { DEFAULT_HOUSE, type House } from '../../rules/house';
import { endingChance } from '../../rules/machines/catastrophe';
import { FULL_HEALTH } from '../../rules/machines/health';
import { runOdds } from '../../rules/machines/operation';

function averageHaul(haul: House['haul']): string {
  return `Three dice bring ${mean(slotDistribution(3, haul)).valueOf()} slots on average.`;
}

function noviceOdds(advantage: House['advantage']): string {
  const works = (skilled: boolean, wrongSupplies: boolean): string =>
    formatPercent(
      runOdds(FULL_HEALTH, { skilled, accustomed: false, wrongSupplies, setUp: true }, { ...DEFAULT_HOUSE, advantage })
        .works,
    );
  return `On a strange machine, a novice succeeds ${works(false, false)} of the time, and an expert with wrong supplies ${works(true, true)}.`;
}

function explosionOdds(ninthRow: House['ninthRow']): string {
  const ending = (row: number): string => formatPercent(endingChance(row, { ...DEFAULT_HOUSE, ninthRow }));
  return `Of all catastrophes, ${ending(1)} end in an explosion and ${ending(9)} harmlessly.`;
}

const ONE_IN_SIX = formatPercent(new Fraction(1, 6));

const EFFECTS: { [Key in keyof House]: Record<House[Key], () => string> } = {
  haul: {
    sum: () => `A haul fills as many slots as the dice add up to, as in the post. ${averageHaul('sum')}`,
    tens: () => `A haul fills one slot, and one more for each full ten in the sum. ${averageHaul('tens')}`,
  },
  extremes: {
    certain: () => 'A climbing chance runs from 0-in-6 to 6-in-6, so a check can be hopeless or safe.',
    'never-certain': () =>
      `A climbing chance stays between 1-in-6 and 5-in-6, so there is always a ${ONE_IN_SIX} hope and a ${ONE_IN_SIX} risk.`,
  },
  advantage: {
    stack: () => `Advantages and disadvantages cancel in pairs, and each one left adds a die. ${noviceOdds('stack')}`,
    net: () =>
      `Advantages and disadvantages cancel in pairs, and what is left adds one die at most. ${noviceOdds('net')}`,
    any: () =>
      `Any advantage cancels every disadvantage, and the reverse. Otherwise there is one extra die. ${noviceOdds('any')}`,
  },
  ninthRow: {
    'second-eight': () =>
      `The table is a d8, and the harmless ninth row comes up on a second 8 running. ${explosionOdds('second-eight')}`,
    flavour: () =>
      `The table is a d8, and the ninth row’s flash or clang is only how row 8 looks. ${explosionOdds('flavour')}`,
    d9: () => `Every roll on the table uses a d9. ${explosionOdds('d9')}`,
  },
};

/** Under `flavour`, knowing the rule would turn every omen into a warning of row 8. */
export function isSecretRule(key: keyof House, house: House): boolean {
  return key === 'ninthRow' && house.ninthRow === 'flavour';
}

/** What a house rule's value does, with its effect on the odds worked out by the rules themselves. */
export function houseEffect<Key extends keyof House>(key: Key, house: House): string {
  return EFFECTS[key][house[key]]();
}
