import { MAJOR_WORDS } from '../../rules/dissection/dissection';
import { dissectionFolds as folds } from '../folds/dissection';
import { wasMadeEarlier } from '../ids';
import type { dissectionSchemas, Major } from '../schemas/dissection';
import { type Descriptions, never, none, ownRolls } from './description';

function quotesPrep({ data: { major } }: { data: { major: Major | null } }): boolean {
  return !!major && (!!major.component || major.text !== MAJOR_WORDS[major.result]);
}

export const dissectionKinds: Descriptions<keyof typeof dissectionSchemas> = {
  carcass: {
    topic: 'Dissections',
    nature: 'setup',
    writer: 'anyone',
    fold: folds.carcass,
    rolls: none,
    stacks: never,
    reveals: (entry) => !entry.quiet && wasMadeEarlier(entry),
  },
  statblock: {
    topic: 'Dissections',
    nature: 'secret',
    writer: 'gm',
    fold: folds.statblock,
    rolls: none,
    stacks: never,
    reveals: never,
  },
  dissection: {
    topic: 'Dissections',
    nature: 'play',
    writer: 'anyone',
    fold: folds.dissection,
    rolls: ownRolls,
    stacks: never,
    reveals: quotesPrep,
  },
  answer: {
    topic: 'Dissections',
    nature: 'play',
    writer: 'anyone',
    fold: folds.answer,
    rolls: none,
    stacks: never,
    reveals: ({ data }) => !!data.prepared,
  },
  ruling: {
    topic: 'Dissections',
    nature: 'setup',
    writer: 'anyone',
    fold: folds.ruling,
    rolls: none,
    stacks: never,
    reveals: quotesPrep,
  },
};
