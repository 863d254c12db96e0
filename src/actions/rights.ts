import type { Entry, Standing } from '../log/entry';
import { GM_SEAT } from '../log/folds/game';
import { descriptionOf, isReveal } from '../log/kinds/all';
import { Refusal } from '../log/refusal';
import type { Reader } from '../storage/reader';

// Rights belong to the seat. They are checked when writing, and never when entries arrive.

/** Undefined for an entry that is anyone's, as those from format 1 are. */
export async function seatOf(reader: Reader, { seat, author }: Entry): Promise<string | undefined> {
  return seat ?? (author && (await reader.thing('claim', author))?.seat);
}

/** The seat that a keeper stands for, now that solo play may have come into a game. */
export async function seatOfKeeper(reader: Reader, keeper: string): Promise<string> {
  return (await reader.thing('claim', keeper))?.seat ?? keeper;
}

export async function isKeptHere(reader: Reader, keeper: string): Promise<boolean> {
  return keeper === reader.campaign || (await seatOfKeeper(reader, keeper)) === (await reader.seating()).seat;
}

/** Whether another phone may hold secrets about a thing. With a GM's phone, only the GM's own things have any. */
export async function hasSecretsElsewhere(reader: Reader, { keeper }: { keeper: string }): Promise<boolean> {
  const { hasGm, mayGm } = await reader.seating();
  if (hasGm) return !mayGm && (await seatOfKeeper(reader, keeper)) === GM_SEAT;
  return !(await isKeptHere(reader, keeper));
}

/** Whether this phone's seat wrote an entry, or might have. Secret entries never leave the phone that wrote them. */
export async function isOwn(reader: Reader, entry: Entry): Promise<boolean> {
  const { game, seat } = await reader.seating();
  return !game || !!entry.secrecy || ((await seatOf(reader, entry)) ?? seat) === seat;
}

/** Whether a code may have taken a public entry to another phone. */
export async function hasTravelled(reader: Reader, entry: Entry): Promise<boolean> {
  const membership = await reader.readMembership();
  if (!membership?.game || entry.secrecy) return false;
  return entry.author !== membership.author || entry.id <= (membership.carried ?? '');
}

export async function refuseOthersNote(reader: Reader, note: Entry): Promise<void> {
  if (!(await isOwn(reader, note))) throw new Refusal('Only the seat that wrote a note can change or erase it.');
}

/** Why this seat may not undo or redo an action, which would take `alsoGoing` with it. */
export async function whyNotTheirs(
  reader: Reader,
  { entry, struck, markedBy }: Standing,
  alsoGoing: readonly Entry[],
): Promise<{ reason: string; entry?: Entry } | undefined> {
  const { game, mayGm } = await reader.seating();
  if (!game) return undefined;
  if (entry.kind === 'game' || entry.kind === 'seat' || entry.kind === 'sealing') {
    return { reason: 'Other phones rely on this. Seats and sealed prep are changed under More, then Game.' };
  }
  if (entry.kind === 'character' && entry.data.created && !struck) {
    return { reason: 'In a game, a character is removed under Party, since other phones may have played with them.' };
  }
  const undo = struck && markedBy ? await reader.entry(markedBy) : undefined;
  if (undo?.entry.kind === 'erase')
    return { reason: 'This was left out of a sync code, so it cannot come back. Do it afresh.' };
  // A roll that found a secret, or a player's published note, can still be a mistake to take back.
  const isGmsReveal = isReveal(entry) && (entry.kind === 'note' ? entry.byGm : descriptionOf(entry).nature === 'setup');
  if (isGmsReveal && !struck && (await hasTravelled(reader, entry))) {
    return {
      reason: `A sync code has carried this to other phones. ${entry.kind === 'note' ? 'Erase' : 'Remove'} it instead.`,
    };
  }
  if (mayGm) return undefined;
  if (!(await isOwn(reader, entry))) return { reason: 'This is another seat’s entry. Ask them, or the GM.' };
  if (undo?.entry.seat === GM_SEAT) return { reason: 'The GM undid this, and can redo it.' };
  for (const other of alsoGoing) {
    if (other.of === entry.id || (await isOwn(reader, other))) continue;
    return { reason: 'Another seat’s entry rests on this, so only the GM can undo it.', entry: other };
  }
  return undefined;
}
