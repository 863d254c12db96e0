import { gameFolds as folds } from '../folds/game';
import type { gameSchemas } from '../schemas/game';
import { type Descriptions, never, none } from './description';

const plain = { nature: 'play', rolls: none, stacks: never } as const;

export const gameKinds: Descriptions<keyof typeof gameSchemas> = {
  game: { ...plain, topic: 'Party', writer: 'gm', fold: folds.game },
  sealing: { ...plain, topic: 'Rules', writer: 'gm', fold: folds.sealing },
  withdrawn: { ...plain, topic: 'Other', writer: 'anyone', fold: none },
  clash: { ...plain, topic: 'Dissections', writer: 'anyone', fold: folds.clash },
  seat: { ...plain, topic: 'Party', writer: 'anyone', fold: folds.seat },
};
