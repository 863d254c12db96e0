import { prepFolds as folds } from '../folds/prep';
import type { prepSchemas } from '../schemas/prep';
import { type Descriptions, never, none } from './description';

const secret = { topic: 'Notes', nature: 'secret', writer: 'gm', rolls: none, stacks: never } as const;

export const prepKinds: Descriptions<keyof typeof prepSchemas> = {
  level: { ...secret, fold: folds.level },
  room: { ...secret, fold: folds.room },
  'carcass-type': { ...secret, topic: 'Dissections', fold: folds['carcass-type'] },
  reading: { ...secret, fold: folds.reading },
  paste: { ...secret, fold: none },
  revision: { ...secret, nature: 'setup', fold: none },
};
