import type { Entry, Kind, Loss } from './entry';
import { isVeiled } from './gate';

/** An undo in a game, and the latest entry that it knowingly took with it. */
interface Undo {
  id: string;
  seat: string;
  seen: string;
}

/** The latest undo or redo of an entry. */
interface Mark {
  by: string;
  struck: boolean;
  /** An erasure, which no redo outranks. */
  final?: boolean;
  undo?: Undo;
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
    const { place, source } = entry.data;
    const data = { text: '', ...(place && { place }), ...(source && { source }) };
    return { ...target, entry: { ...entry, data }, mark: erased };
  }
  if (mark && (mark.final || mark.by > marker.id)) return target;
  const {
    id,
    seat,
    data: { struck, seen },
  } = marker;
  return { ...target, mark: { by: id, struck, ...(seat && seen && { undo: { id, seat, seen } }) } };
}

/** Whether an entry is in force, and if not, why. */
export interface Force {
  /** Undone or beaten in a clash, or in need of an entry that is. */
  void?: boolean;
  /** Void through a clash alone. */
  lost?: boolean;
  /** Undone after telling a secret, or in need of one that is. Only the GM sees it. */
  veiled?: boolean;
  /** Only on the first entry of the action that lost. */
  loss?: Loss;
  /** The undo that voids it, as long as that has beaten nothing on the way. */
  undo?: Undo;
}

/** What has been read or written down stays so, even if the roll behind it loses a clash. */
const OUTLASTING: Kind[] = ['answer', 'correction', 'note', 'replacement'];

function losesTo({ seat, seen }: Undo, entry: Entry): boolean {
  return !!entry.seat && entry.seat !== seat && entry.id > seen && !entry.of && !entry.secrecy && isListed(entry);
}

/** From its own mark, any loss that it has been judged to have, and the force of the entries that it needs. */
export function forceOf({ entry, mark, loss: judged }: Marked & Force, needs: readonly Force[]): Force {
  const canFall = !isMarker(entry);
  const isUndone = canFall && (!!mark?.struck || needs.some((needed) => needed.void && !needed.lost));
  const undo = isUndone ? (mark?.struck ? mark.undo : needs.find((needed) => needed.undo)?.undo) : undefined;
  const lossToUndo = undo && !mark?.struck && losesTo(undo, entry) ? { to: undo.id, shorts: [] } : undefined;
  const needsLoser = canFall && !OUTLASTING.includes(entry.kind) && needs.some((needed) => needed.lost);
  const ownLoss = judged?.shorts.length && !needsLoser ? judged : undefined;
  const isLost = !isUndone && (needsLoser || (!!ownLoss && !ownLoss.inPart));
  return {
    void: isUndone || isLost || undefined,
    lost: isLost || undefined,
    veiled: (isUndone && isVeiled(entry, needs)) || undefined,
    loss: isUndone ? lossToUndo : ownLoss,
    undo: lossToUndo ? undefined : undo,
  };
}

export function isListed(entry: Entry): boolean {
  return !entry.quiet && !isMarker(entry) && !(entry.kind === 'note' && entry.data.text === '');
}
