import { partyFolds as folds } from '../folds/party';
import type { partySchemas } from '../schemas/party';
import { type Descriptions, never, none } from './description';

export const partyKinds: Descriptions<keyof typeof partySchemas> = {
  character: {
    topic: 'Party',
    nature: 'play',
    writer: 'anyone',
    fold: folds.character,
    rolls: none,
    stacks: never,
  },
  move: {
    topic: 'Salvage',
    nature: 'play',
    writer: 'anyone',
    fold: folds.move,
    rolls: none,
    stacks: never,
  },
  item: {
    topic: 'Salvage',
    nature: 'play',
    writer: 'anyone',
    fold: folds.item,
    rolls: none,
    stacks: never,
  },
  tick: {
    topic: 'Party',
    nature: 'play',
    writer: 'anyone',
    fold: folds.tick,
    rolls: none,
    stacks: never,
  },
};
