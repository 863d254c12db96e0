import type { Entry, Standing } from '../../log/entry';
import { GM_SEAT } from '../../log/seats';
import type { Reader } from '../../storage/reading/reader';
import { hasTravelled, isOwn } from '../game/seats';

export const WITHDRAWN = 'This was left out of a sync code, so it cannot come back. Do it afresh.';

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
  if (undo?.entry.kind === 'erase') return { reason: WITHDRAWN };
  // A roll or ruling that told a secret, or a player's published note, can still be a mistake to take back.
  if (entry.tells === 'thing' && !struck && (await hasTravelled(reader, entry))) {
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
