import { machineFolds as folds } from '../folds/machines';
import type { machineSchemas } from '../schemas/machines';
import { always, type Descriptions, never, none, ownRolls } from './description';

/** What a run goes by, or leaves behind. */
const RUN_DEPENDS_ON = ['supply', 'on', 'setUp', 'fed', 'symptoms', 'groaning'];

export const machineKinds: Descriptions<keyof typeof machineSchemas> = {
  machine: {
    topic: 'Machines',
    nature: 'setup',
    writer: 'gm',
    fold: folds.machine,
    rolls: ownRolls,
    stacks: ({ data: { created, disclosed, set } }) =>
      !created && !disclosed && RUN_DEPENDS_ON.some((field) => field in set),
  },
  works: {
    topic: 'Machines',
    nature: 'secret',
    writer: 'gm',
    fold: folds.works,
    rolls: ownRolls,
    stacks: never,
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
  },
  catastrophe: {
    topic: 'Machines',
    nature: 'play',
    writer: 'gm',
    fold: folds.catastrophe,
    rolls: ({ data }) => data.mishap.rolls,
    stacks: always,
  },
  repair: {
    topic: 'Machines',
    nature: 'play',
    writer: 'anyone',
    fold: folds.repair,
    rolls: ownRolls,
    stacks: always,
  },
  round: {
    topic: 'Machines',
    nature: 'play',
    writer: 'gm',
    fold: folds.round,
    rolls: none,
    stacks: always,
  },
};
