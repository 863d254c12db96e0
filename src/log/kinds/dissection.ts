import { dissectionFolds as folds } from '../folds/dissection';
import type { dissectionSchemas } from '../schemas/dissection';
import { type Descriptions, never, none, ownRolls } from './description';

export const dissectionKinds: Descriptions<keyof typeof dissectionSchemas> = {
  carcass: {
    topic: 'Dissections',
    nature: 'setup',
    writer: 'anyone',
    fold: folds.carcass,
    rolls: none,
    stacks: never,
  },
  statblock: {
    topic: 'Dissections',
    nature: 'secret',
    writer: 'gm',
    fold: folds.statblock,
    rolls: none,
    stacks: never,
  },
  dissection: {
    topic: 'Dissections',
    nature: 'play',
    writer: 'anyone',
    fold: folds.dissection,
    rolls: ownRolls,
    stacks: never,
  },
  answer: {
    topic: 'Dissections',
    nature: 'play',
    writer: 'anyone',
    fold: folds.answer,
    rolls: none,
    stacks: never,
  },
  correction: {
    topic: 'Dissections',
    nature: 'play',
    writer: 'anyone',
    fold: folds.correction,
    rolls: none,
    stacks: never,
  },
  ruling: {
    topic: 'Dissections',
    nature: 'setup',
    writer: 'anyone',
    fold: folds.ruling,
    rolls: none,
    stacks: never,
  },
};
