import type { Entry } from './entry';

/** The latest undo or redo of an entry. */
interface Mark {
  by: string;
  struck: boolean;
  /** An erasure, which no redo outranks. */
  final?: boolean;
}

export interface Marked {
  entry: Entry;
  mark?: Mark;
}

export function isMarker(entry: Entry): entry is Entry<'strike' | 'erase'> {
  return entry.kind === 'strike' || entry.kind === 'erase';
}

/** The target after an undo, a redo or an erasure. The order in which they arrive does not matter. */
export function marked<Target extends Marked>(target: Target, marker: Entry<'strike' | 'erase'>): Target {
  const { entry, mark } = target;
  if (marker.secrecy !== entry.secrecy || isMarker(entry)) return target;
  if (marker.kind === 'erase') {
    const erased = { by: marker.id, struck: true, final: true };
    // A withdrawn reveal keeps its words on a phone that has them. Codes leave them out.
    if (entry.kind !== 'note') return { ...target, mark: erased };
    const data = { text: '', ...(entry.data.place && { place: entry.data.place }) };
    return { ...target, entry: { ...entry, data }, mark: erased };
  }
  return mark && (mark.final || mark.by > marker.id)
    ? target
    : { ...target, mark: { by: marker.id, struck: marker.data.struck } };
}

/** An entry is out of force when it is struck, or needs one that is out of force. */
export function isVoid({ entry, mark }: Marked, isNeedVoid: (id: string) => unknown): boolean {
  return !isMarker(entry) && (!!mark?.struck || entry.needs.some(isNeedVoid));
}

export function isListed(entry: Entry): boolean {
  return !entry.quiet && !isMarker(entry) && !(entry.kind === 'note' && entry.data.text === '');
}
