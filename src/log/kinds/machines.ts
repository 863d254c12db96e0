import { machineFolds as folds } from '../folds/machines';
import { wasMadeEarlier } from '../ids';
import type { machineSchemas } from '../schemas/machines';
import { always, type Descriptions, never, none, ownRolls } from './description';

export const machineKinds: Descriptions<keyof typeof machineSchemas> = {
  machine: {
    topic: 'Machines',
    nature: 'setup',
    writer: 'gm',
    fold: folds.machine,
    rolls: ownRolls,
    stacks: ({ data: { created, set } }) => !created && (set.symptoms !== undefined || set.groaning !== undefined),
    reveals: (entry) => !!entry.data.disclosed || wasMadeEarlier(entry),
  },
  works: {
    topic: 'Machines',
    nature: 'secret',
    writer: 'gm',
    fold: folds.works,
    rolls: ownRolls,
    stacks: never,
    reveals: never,
  },
  run: {
    topic: 'Machines',
    nature: 'play',
    writer: 'gm',
    fold: folds.run,
    rolls: ({ data }) => [
      { purpose: 'operator', sides: 6, faces: data.called ?? [data.operator] },
      ...(data.mishap?.rolls ?? []),
    ],
    stacks: always,
    reveals: ({ data }) => !!data.prepared,
  },
  catastrophe: {
    topic: 'Machines',
    nature: 'play',
    writer: 'gm',
    fold: folds.catastrophe,
    rolls: ({ data }) => data.mishap.rolls,
    stacks: always,
    reveals: ({ data }) => !!data.prepared,
  },
  repair: {
    topic: 'Machines',
    nature: 'play',
    writer: 'anyone',
    fold: folds.repair,
    rolls: ownRolls,
    stacks: always,
    reveals: never,
  },
  round: {
    topic: 'Machines',
    nature: 'play',
    writer: 'gm',
    fold: folds.round,
    rolls: none,
    stacks: always,
    reveals: never,
  },
};
