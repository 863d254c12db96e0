import { MAJOR_WORDS } from '../rules/dissection/dissection';
import { type ByKind, type Entry, handle, type Tells } from './entry';
import { isSlot } from './folds/campaign';
import { stampOf } from './ids';

// Before 1.4 an entry did not say what it told, so that is worked out from what it holds. 1.0 named no authors.

interface OldFlags {
  published?: boolean;
  prepared?: boolean;
  ownSymptoms?: boolean;
}

function flagsOf({ data }: Entry): OldFlags {
  return data as OldFlags;
}

function wasMadeEarlier({ id, data }: Entry<'carcass' | 'route' | 'machine' | 'table'>): boolean {
  return stampOf(data.id) !== stampOf(id);
}

function toldByCreating(entry: Entry<'carcass' | 'route' | 'machine'>): Tells {
  return !!entry.data.created && wasMadeEarlier(entry) && 'thing';
}

function toldByFlag(entry: Entry): Tells {
  const { prepared, ownSymptoms } = flagsOf(entry);
  return !!(prepared || ownSymptoms) && 'prep';
}

function toldByMajor({ data: { major } }: Entry<'dissection' | 'ruling'>): Tells {
  return !!major && (!!major.component || major.text !== MAJOR_WORDS[major.result]) && 'prep';
}

const TOLD: ByKind<Tells> = {
  // In 1.0 a note was public only by being published.
  note: (entry) => !!(entry.author ? flagsOf(entry).published : entry.data.text) && (entry.byGm ? 'thing' : 'note'),
  table: (entry) =>
    !!(entry.author ? flagsOf(entry).published : !isSlot(entry.data.id) && wasMadeEarlier(entry)) && 'thing',
  // A wreck's carcass takes its machine's id.
  carcass: (entry) => !entry.quiet && toldByCreating(entry),
  route: toldByCreating,
  machine: (entry) => (entry.data.disclosed ? 'thing' : toldByCreating(entry) || toldByFlag(entry)),
  hazard: () => 'thing',
  attempt: ({ data }) => data.stings.length > 0 && 'prep',
  settlement: ({ data }) => data.result.stings.length > 0 && 'prep',
  dissection: toldByMajor,
  ruling: toldByMajor,
  answer: toldByFlag,
  run: toldByFlag,
  catastrophe: toldByFlag,
  repair: toldByFlag,
  revision: () => 'prep',
  withdrawn: () => 'prep',
};

/** Brings an entry from any earlier release up to date. Every entry passes through here on its way in. */
export function upgraded(entry: Entry): Entry {
  if (entry.secrecy || entry.tells !== undefined) return entry;
  const tells = handle(TOLD, entry);
  return tells ? { ...entry, tells } : entry;
}
