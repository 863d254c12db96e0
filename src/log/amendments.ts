import { type ByKind, type Entry, handle } from './entry';
import { toldId } from './folds/campaign';
import { isUnveiling } from './kinds/all';
import { present } from './text';
import type { Thing, ThingRef, ThingType } from './things/things';

/** A thing in which later entries have changed how an entry reads. */
interface Amendment extends ThingRef {
  apply: (state: never) => Entry;
}

function amendedBy<Type extends ThingType>(type: Type, id: string, apply: (state: Thing<Type>) => Entry): Amendment {
  return { type, id, apply };
}

/** Of several settlements of one roll, the log lists only the one that counts. */
function listedIf(counts: boolean, entry: Entry): Entry {
  return counts ? entry : { ...entry, quiet: true };
}

const AMENDMENTS: ByKind<Amendment | undefined> = {
  settlement: (entry) => amendedBy('verdict', entry.data.attempt, ({ by }) => listedIf(by === entry.id, entry)),
  ruling: (entry) =>
    entry.data.settles
      ? amendedBy('findings', entry.data.dissection, ({ settledBy }) =>
          listedIf(!!settledBy?.includes(entry.id), entry),
        )
      : undefined,
  answer: (entry) =>
    entry.data.asked
      ? amendedBy('findings', entry.data.dissection, ({ answers }) =>
          listedIf(
            answers.some(({ by }) => by === entry.id),
            entry,
          ),
        )
      : undefined,
  note: (note) => amendedBy('replacements', note.id, () => listedIf(false, note)),
  attempt: (attempt) =>
    attempt.data.provisional
      ? amendedBy('verdict', attempt.id, ({ result }) =>
          result ? { ...attempt, data: { ...attempt.data, ...result, provisional: false } } : attempt,
        )
      : undefined,
  dissection: (cut) =>
    cut.data.best !== null && !cut.data.major
      ? amendedBy('findings', cut.id, ({ major }) => ({ ...cut, data: { ...cut.data, major } }))
      : undefined,
};

function revealedBy(entry: Entry): ThingRef | undefined {
  if (isUnveiling(entry)) return { type: entry.kind, id: entry.data.id };
  return entry.kind === 'note' && entry.data.source ? { type: 'note', id: toldId(entry.data.source) } : undefined;
}

/** The last whose thing exists is the one that counts. */
export function amendmentsOf(entry: Entry): Amendment[] {
  const revealed = revealedBy(entry);
  return present([
    revealed && amendedBy(revealed.type, revealed.id, ({ repeats }) => listedIf(!repeats?.includes(entry.id), entry)),
    handle(AMENDMENTS, entry),
  ]);
}

/** Where the log lists an entry: at its id, unless it stands in for an earlier note. */
export function positionOf(entry: Entry): string {
  return ((entry.kind === 'note' && entry.data.place) || '') + entry.id;
}
