import { chancesFor } from '../../../src/rules/climb-chance';
import { check } from '../../../src/rules/climb-check';
import { resolve } from '../../../src/rules/dice';

export const runners = {
  'climb.chance': chancesFor,
  'climb.roll': ({ climb, crawl, checks, direction, ...stance }, _house, dice) =>
    resolve(check({ ...stance, legs: checks, direction: direction ?? 'up' }, { climb, crawl }), dice).outcome,
};
