import { isOwn } from '../actions/game/seats';
import type { Entry } from '../log/entry';
import { stampOf } from '../log/ids';
import { isOnlyCopy } from '../log/upgrade';
import type { Journal } from '../storage/journal';
import type { EntryRow } from '../storage/schema';

/*
 * A reveal that was undone is a secret again, but its id has to travel, or digests would differ. So before a code first
 * carries it, it is erased. No redo can then bring it back on a phone that never had its words.
 */

export function mayNeedWithdrawing({ veiled, mark }: EntryRow): boolean {
  return !!veiled && !mark?.final;
}

async function keepInSecret(journal: Journal, entry: Entry<'note'>): Promise<void> {
  const secrecy = (await journal.seating()).mayGm ? 'gm' : 'own';
  journal.write('note', { text: entry.data.text, place: stampOf(entry.id) }, { secrecy, at: entry.at });
}

/** Spares what is known to have gone out whole while it stood, so that can still be redone. */
export async function withdraw(journal: Journal, rows: readonly EntryRow[]): Promise<void> {
  const { author, carried = '' } = journal.membership;
  for (const { entry } of rows) {
    const wentWhole = entry.seat && entry.author === author && entry.id <= carried;
    if (wentWhole || !(await isOwn(journal, entry))) continue;
    if (isOnlyCopy(entry)) await keepInSecret(journal, entry);
    journal.write('erase', { entry: entry.id }, { needs: [entry.id] });
  }
}

/** An entry as a code carries it. An erased note is blank already. */
export function asCarried({ entry, mark }: EntryRow): Entry {
  if (!mark?.final || entry.kind === 'note') return entry;
  const { id, at, needs, of, author, seat } = entry;
  return { id, at, kind: 'withdrawn', needs, of, author, seat, quiet: true, data: {} };
}
