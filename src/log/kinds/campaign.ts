import type { Entry } from '../entry';
import { campaignFolds as folds, isSlot } from '../folds/campaign';
import { stampOf } from '../ids';
import type { campaignSchemas } from '../schemas/campaign';
import { type Descriptions, never, none, ownRolls } from './description';

/** Format 1, which has no authors, wrote a table's publishing just as it wrote an edit. */
function mayPublish({ id, author, data }: Entry<'table'>): boolean {
  return author ? !!data.published : !isSlot(data.id) && stampOf(data.id) !== stampOf(id);
}

export const campaignKinds: Descriptions<keyof typeof campaignSchemas> = {
  strike: { topic: 'Other', nature: 'play', writer: 'anyone', fold: none, rolls: none, stacks: never, reveals: never },
  erase: { topic: 'Other', nature: 'play', writer: 'anyone', fold: none, rolls: none, stacks: never, reveals: never },
  note: {
    topic: 'Notes',
    nature: 'play',
    writer: 'anyone',
    fold: folds.note,
    rolls: none,
    stacks: never,
    // In format 1, which has no authors, a note was public only by being published.
    reveals: ({ author, data }) => !!(author ? data.published : data.text),
  },
  replacement: {
    topic: 'Notes',
    nature: 'play',
    writer: 'anyone',
    fold: folds.replacement,
    rolls: none,
    stacks: never,
    reveals: never,
  },
  house: {
    topic: 'Rules',
    nature: 'setup',
    writer: 'gm',
    fold: folds.house,
    rolls: none,
    stacks: never,
    reveals: never,
  },
  table: {
    topic: 'Rules',
    nature: 'setup',
    writer: 'gm',
    fold: folds.table,
    rolls: none,
    stacks: never,
    reveals: mayPublish,
  },
  'major-replaced': {
    topic: 'Rules',
    nature: 'setup',
    writer: 'gm',
    fold: folds['major-replaced'],
    rolls: none,
    stacks: never,
    reveals: never,
  },
  roll: { topic: 'Dice', nature: 'play', writer: 'anyone', fold: none, rolls: ownRolls, stacks: never, reveals: never },
  'table-roll': {
    topic: 'Dice',
    nature: 'play',
    writer: 'anyone',
    fold: none,
    rolls: ownRolls,
    stacks: never,
    reveals: never,
  },
};
