import { settlingFolds as folds } from '../folds/settling';
import type { settlingSchemas } from '../schemas/settling';
import { type Descriptions, never, none } from './description';

const plain = { nature: 'play', rolls: none, stacks: never } as const;

export const settlingKinds: Descriptions<keyof typeof settlingSchemas> = {
  // A player who opens what was sent ahead keeps its secrets under seal.
  seal: { ...plain, topic: 'Other', writer: 'anyone', fold: folds.seal },
  numbers: { ...plain, topic: 'Other', writer: 'gm', fold: folds.numbers },
  question: { ...plain, topic: 'Dissections', writer: 'anyone', fold: folds.question },
  settlement: {
    ...plain,
    topic: 'Climbs',
    writer: 'gm',
    fold: folds.settlement,
  },
};
