import { climbingFolds as folds } from '../folds/climbing';
import type { climbingSchemas } from '../schemas/climbing';
import { always, type Descriptions, never, none, ownRolls } from './description';

export const climbingKinds: Descriptions<keyof typeof climbingSchemas> = {
  route: {
    topic: 'Climbs',
    nature: 'setup',
    writer: 'anyone',
    fold: folds.route,
    rolls: none,
    stacks: never,
  },
  hazard: {
    topic: 'Climbs',
    nature: 'setup',
    writer: 'anyone',
    fold: folds.hazard,
    rolls: none,
    stacks: never,
  },
  attempt: {
    topic: 'Climbs',
    nature: 'play',
    writer: 'anyone',
    fold: folds.attempt,
    rolls: ownRolls,
    stacks: always,
  },
  shift: {
    topic: 'Climbs',
    nature: 'play',
    writer: 'anyone',
    fold: folds.shift,
    rolls: none,
    stacks: always,
  },
};
