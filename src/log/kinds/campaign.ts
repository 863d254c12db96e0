import { campaignFolds as folds } from '../folds/campaign';
import type { campaignSchemas } from '../schemas/campaign';
import { type Descriptions, never, none, ownRolls } from './description';

export const campaignKinds: Descriptions<keyof typeof campaignSchemas> = {
  strike: { topic: 'Other', nature: 'play', writer: 'anyone', fold: none, rolls: none, stacks: never },
  erase: { topic: 'Other', nature: 'play', writer: 'anyone', fold: none, rolls: none, stacks: never },
  note: {
    topic: 'Notes',
    nature: 'setup',
    writer: 'anyone',
    fold: folds.note,
    rolls: none,
    stacks: never,
  },
  replacement: {
    topic: 'Notes',
    nature: 'play',
    writer: 'anyone',
    fold: folds.replacement,
    rolls: none,
    stacks: never,
  },
  house: {
    topic: 'Rules',
    nature: 'setup',
    writer: 'gm',
    fold: folds.house,
    rolls: none,
    stacks: never,
  },
  table: {
    topic: 'Rules',
    nature: 'setup',
    writer: 'gm',
    fold: folds.table,
    rolls: none,
    stacks: never,
  },
  'major-replaced': {
    topic: 'Rules',
    nature: 'setup',
    writer: 'gm',
    fold: folds['major-replaced'],
    rolls: none,
    stacks: never,
  },
  roll: { topic: 'Dice', nature: 'play', writer: 'anyone', fold: none, rolls: ownRolls, stacks: never },
  'table-roll': {
    topic: 'Dice',
    nature: 'play',
    writer: 'anyone',
    fold: none,
    rolls: ownRolls,
    stacks: never,
  },
};
