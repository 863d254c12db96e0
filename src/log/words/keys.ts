import { chanceOf, type Hazard, PENALTY_WORDS } from '../../rules/climbing/hazards';
import { numeral } from '../../rules/numerals';
import { capitalised, present, signed } from '../text';

export const BITE_WORDS = { always: 'On every check', failure: 'On a failure' };

export function placeInWords([from, to]: readonly [number, number]): string {
  return from === to ? `at ${numeral(from)} ft` : `from ${numeral(from)} to ${numeral(to)} ft`;
}

export function keySummary(key: Hazard): string {
  const { bites, modifier, damage, penalty, place } = key;
  const chance = chanceOf(key);
  return present([
    place && capitalised(placeInWords(place)),
    place && bites === 'always' ? 'Whoever passes it' : BITE_WORDS[bites],
    chance && `${chance} in 6`,
    modifier && `${signed(modifier)} to the chance`,
    damage && `${damage} damage`,
    penalty !== 'usual' && PENALTY_WORDS[penalty],
  ]).join(' · ');
}
