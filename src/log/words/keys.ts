import { type Hazard, PENALTY_WORDS } from '../../rules/climbing/hazards';
import { present, signed } from '../text';

export const BITE_WORDS = { always: 'On every check', failure: 'On a failure' };

export function keySummary({ bites, modifier, damage, penalty }: Hazard): string {
  return present([
    BITE_WORDS[bites],
    modifier && `${signed(modifier)} to the chance`,
    damage && `${damage} damage`,
    penalty !== 'usual' && PENALTY_WORDS[penalty],
  ]).join(' · ');
}
