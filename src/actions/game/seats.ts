import type { Entry } from '../../log/entry';
import { GM_ONLY, Refusal } from '../../log/refusal';
import { GM_SEAT, keeperOf } from '../../log/seats';
import type { Reader } from '../../storage/reading/reader';

// Rights belong to the seat. They are checked when writing, and never when entries arrive.

/** Undefined for an entry that is anyone's, as those from format 1 are. */
export async function seatOf(reader: Reader, { seat, author }: Entry): Promise<string | undefined> {
  return seat ?? (author && (await reader.thing('claim', author))?.seat);
}

/** The seat that a keeper stands for, now that solo play may have come into a game. */
async function seatOfKeeper(reader: Reader, keeper: string): Promise<string> {
  return (await reader.thing('claim', keeper))?.seat ?? keeper;
}

export async function isKeptHere(reader: Reader, keeper: string): Promise<boolean> {
  const { seat } = await reader.seating();
  if (keeper === reader.campaign) return true;
  return !!seat && (keeper === keeperOf(seat) || (await seatOfKeeper(reader, keeper)) === seat);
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
  // A player's seat has no GM view, but may have brought notes that it wrote in one.
  const needsGmView = note.secrecy === 'gm' || (note.byGm && (await reader.seating()).mayGm);
  if (needsGmView && reader.view !== 'gm') throw new Refusal(GM_ONLY);
  if (!(await isOwn(reader, note))) throw new Refusal('Only the seat that wrote a note can change or erase it.');
}
