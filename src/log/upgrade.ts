import { MAJOR_WORDS } from '../rules/dissection/dissection';
import { STOCK_CATASTROPHES } from '../rules/machines/catastrophe';
import { areOwnSymptoms } from '../rules/machines/symptoms';
import { type ByKind, type Entry, handle, type Tells } from './entry';
import { isSlot } from './folds/campaign';
import { stampOf } from './ids';
import { withPlainNames } from './prize-names';

// Before 1.4 an entry did not say what it told, so that is worked out from what it holds. 1.0 named no authors.

interface OldFlags {
  published?: boolean;
  prepared?: boolean;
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
  return !!flagsOf(entry).prepared && 'prep';
}

function toldByLooks(symptoms = ''): Tells {
  return symptoms !== '' && areOwnSymptoms(symptoms) && 'prep';
}

function toldByOutcome(entry: Entry<'run' | 'catastrophe'>): Tells {
  const { mishap, symptoms } = entry.data;
  const isOwnRow = !!mishap && !STOCK_CATASTROPHES.some(({ text }) => mishap.text.startsWith(text));
  return (isOwnRow && 'prep') || toldByFlag(entry) || toldByLooks(symptoms);
}

function toldByMajor({ data: { major } }: Entry<'dissection' | 'ruling'>): Tells {
  return !!major && (!!major.component || major.text !== MAJOR_WORDS[major.result]) && 'prep';
}

const TOLD: ByKind<Tells> = {
  // In 1.0 a note was public only by being published.
  note: (entry) => !!(entry.author ? flagsOf(entry).published : entry.data.text) && (entry.byGm ? 'thing' : 'note'),
  // 1.0 wrote a table's publishing just as it wrote a player's edit, so that hides after Undo but stays anyone's.
  table: (entry) =>
    entry.author ? !!flagsOf(entry).published && 'thing' : !isSlot(entry.data.id) && wasMadeEarlier(entry) && 'note',
  // A wreck's carcass takes its machine's id.
  carcass: (entry) => !entry.quiet && toldByCreating(entry),
  route: toldByCreating,
  machine: (entry) => (entry.data.disclosed ? 'thing' : toldByCreating(entry) || toldByLooks(entry.data.set.symptoms)),
  hazard: () => 'thing',
  attempt: ({ data }) => data.stings.length > 0 && 'prep',
  settlement: ({ data }) => data.result.stings.length > 0 && 'prep',
  dissection: toldByMajor,
  ruling: (entry) => toldByMajor(entry) && (entry.author && !entry.byGm ? 'note' : 'prep'),
  answer: toldByFlag,
  run: toldByOutcome,
  catastrophe: toldByOutcome,
  repair: ({ data }) => toldByLooks(data.symptoms),
  revision: () => 'prep',
  withdrawn: () => 'prep',
};

function withTells(entry: Entry): Entry {
  if (entry.secrecy || entry.tells !== undefined) return entry;
  const tells = handle(TOLD, entry);
  return tells ? { ...entry, tells } : entry;
}

/**
 * Brings an entry from any earlier release up to date, or returns the very same one. Every entry from a file, a code
 * or an older database passes through here.
 */
export function upgraded(entry: Entry): Entry {
  return withPlainNames(withTells(entry));
}

/** 1.0 kept no secret copy of a note that it published, so erasing that would lose its words. */
export function isOnlyCopy(entry: Entry): entry is Entry<'note'> {
  return entry.kind === 'note' && !entry.author;
}
