import type { Entry, Secrecy } from '../log/entry';
import type { Identity } from '../log/things';
import type { Journal } from '../storage/journal';

export type NoteSubject = Pick<Identity, 'id' | 'origin'>;

export function addNote(journal: Journal, text: string, secrecy: Secrecy | undefined, on?: NoteSubject): Entry<'note'> {
  return journal.write('note', { text, on: on?.id }, { secrecy, needs: [on] });
}

export async function eraseNote(journal: Journal, id: string): Promise<void> {
  const note = await journal.entry(id);
  if (note) journal.write('erase', { entry: id }, { needs: [id], secrecy: note.entry.secrecy });
}

/** Replaces a note with a new one, so that the old words are gone for good. Sharing is a replacement in public. */
export async function replaceNote(
  journal: Journal,
  old: Entry<'note'>,
  text: string,
  secrecy?: Secrecy,
): Promise<void> {
  await eraseNote(journal, old.id);
  journal.write('note', { ...old.data, text }, { secrecy, needs: old.needs });
}
