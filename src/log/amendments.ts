import { type ByKind, type Entry, handle } from './entry';
import type { States, ThingRef, ThingType } from './things';

/** A thing in which later entries have changed how an entry reads. */
export interface Amendment extends ThingRef {
  apply: (state: never) => Entry;
}

function amendedBy<Type extends ThingType>(type: Type, id: string, apply: (state: States[Type]) => Entry): Amendment {
  return { type, id, apply };
}

const AMENDMENTS: ByKind<Amendment | undefined> = {
  note: (note) => amendedBy('replacements', note.id, () => ({ ...note, quiet: true })),
};

export function amendmentOf(entry: Entry): Amendment | undefined {
  return handle(AMENDMENTS, entry);
}

/** Where the log lists an entry: at its id, unless it stands in for an earlier note. */
export function positionOf(entry: Entry): string {
  return ((entry.kind === 'note' && entry.data.place) || '') + entry.id;
}
