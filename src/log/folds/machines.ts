import { FULL_HEALTH } from '../../rules/machines/health';
import { isOperable, OWN_SUPPLY } from '../../rules/machines/power';
import { type ByKind, type Entry, isEmpty } from '../entry';
import type { CardFields, WorksFields } from '../schemas/machines';
import { nameKey, present } from '../text';
import { type Change, edit, type Indexers, indexedIf, LISTED, put } from '../things/things';

export const WITHHOLDABLE = ['purpose', 'supply'] as const;

export const BURNING = 'burning';
export const OPERABLE = 'operable';
export const SOURCES = 'sources';
/** Whatever gives power: sources, and engines too. */
export const SUPPLIERS = 'suppliers';

export function fedBy(supply: string | null): string {
  return `fed by ${supply}`;
}

/** The machines of one name, removed ones too. */
export function called(name: string): string {
  return `called ${nameKey(name)}`;
}

export const BLANK_CARD: CardFields = {
  name: '',
  role: 'machine',
  purpose: '',
  size: 10,
  power: 'mechanical',
  gives: [],
  supply: OWN_SUPPLY,
  on: true,
  unstoppable: false,
  core: 'bound',
  symptoms: '',
  groaning: false,
  supplyBroken: false,
  destroyed: false,
  setUp: false,
  fed: null,
  away: [],
  bystanders: 0,
  keeper: '',
  removed: false,
};

export const BLANK_WORKS: WorksFields = {
  health: FULL_HEALTH,
  needsSetUp: false,
  supplies: '',
  wrongSupplies: false,
  good: '',
  bad: '',
  wrong: '',
  replicates: false,
  directives: true,
  spirit: '',
  spiritHp: 0,
  notes: '',
};

function foldAftermath({ id, data: { machine, mishap, symptoms, groaning } }: Entry<'run' | 'catastrophe'>): Change[] {
  const core = mishap?.breach?.core.id;
  return present([
    edit('machine', machine.id, (card) => ({
      symptoms,
      groaning,
      destroyed: card.destroyed || !!mishap?.destroyed,
      ...(mishap?.destroyed && { destroyedBy: id }),
      supplyBroken: card.supplyBroken || !!mishap?.supplyBroken,
    })),
    core !== machine.id && core && edit('machine', core, () => ({ core: 'breached' as const })),
  ]);
}

function foldRepair({ data: { job, target, passed, symptoms } }: Entry<'repair'>): Change[] {
  if (job === 'component') return [edit('haul', target.id, () => (passed ? { major: 'working' as const } : {}))];
  return [
    edit('machine', target.id, (card) => ({
      symptoms: symptoms ?? card.symptoms,
      supplyBroken: card.supplyBroken && !(job === 'supply' && passed),
    })),
  ];
}

function foldCard({ id: entryId, data: { id, set, accustomed, disclosed } }: Entry<'machine'>): Change[] {
  const change = put('machine', id, (card) => ({
    ...BLANK_CARD,
    ...card,
    ...set,
    ...(disclosed && { withheld: card?.withheld?.filter((field) => field !== disclosed) }),
    ...(disclosed === 'supply' && { tracedBy: entryId }),
    accustomed: { ...card?.accustomed, ...accustomed },
  }));
  // Later entries repeat its true name, so they must go if this does.
  return [{ ...change, refounds: disclosed === 'purpose' }];
}

export const machineFolds = {
  machine: foldCard,
  works: ({ id, data }) => [
    put('works', data.id, (works) => {
      const fuses = { ...works?.fuses };
      for (const [fuseId, fuse] of Object.entries(data.fuses ?? {})) {
        if (fuse) fuses[fuseId] = { ...fuse, litBy: fuses[fuseId]?.litBy ?? id };
        else delete fuses[fuseId];
      }
      return { ...BLANK_WORKS, ...works, ...data.set, fuses };
    }),
  ],
  run: foldAftermath,
  catastrophe: foldAftermath,
  repair: foldRepair,
  // A phone restored from an old backup counts from too low a number, but each round did pass.
  round: ({ data }) => [put('round', data.keeper, (last) => ({ round: Math.max(data.round, (last?.round ?? 0) + 1) }))],
} satisfies ByKind<Change[]>;

export const machineIndexers: Indexers = {
  machine: ({ name, role, removed, supply, gives }) => ({
    [called(name)]: 0,
    ...indexedIf(!removed, LISTED, 1),
    ...indexedIf(!removed, isOperable({ role }) ? OPERABLE : SOURCES),
    ...indexedIf(!removed && gives.length > 0, SUPPLIERS),
    ...indexedIf(!removed && !!supply && supply !== OWN_SUPPLY, fedBy(supply)),
  }),
  works: ({ fuses }) => indexedIf(!isEmpty(fuses), BURNING),
};
