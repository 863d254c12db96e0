import { chancesFor } from '../../../src/rules/climbing/climb-chance';
import { check } from '../../../src/rules/climbing/climb-check';
import { resolve } from '../../../src/rules/dice/dice';

export const runners = {
  'climb.chance': chancesFor,
  'climb.roll': ({ climb, crawl, checks, direction, ...stance }, _house, dice) =>
    resolve(check({ ...stance, legs: checks, direction: direction ?? 'up' }, { climb, crawl }), dice).outcome,
};
