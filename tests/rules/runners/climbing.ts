import { chancesFor } from '../../../src/rules/climbing/climb-chance';
import { check } from '../../../src/rules/climbing/climb-check';
import { BLANK_HAZARD } from '../../../src/rules/climbing/hazards';
import { resolve } from '../../../src/rules/dice/dice';

function rolled({ climb, crawl, checks, direction, ...stance }, hazards, dice) {
  const rolling = check({ ...stance, legs: checks, direction: direction ?? 'up' }, { climb, crawl }, hazards);
  return resolve(rolling, dice).outcome;
}

export const runners = {
  'climb.chance': (given, house) => chancesFor({ modifiers: [], ...given }, house),
  'climb.roll': (given, _house, dice) => rolled(given, [], dice),
  'climb.key': ({ key, ...given }, _house, dice) => ({
    bitten: rolled(given, [{ ...BLANK_HAZARD, ...key }], dice).stings.length > 0,
  }),
};
