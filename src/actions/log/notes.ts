import { hashOf } from '../../log/digest';
import type { Entry, Secrecy } from '../../log/entry';
import { canSee } from '../../log/gate';
import { stampOf } from '../../log/ids';
import { Refusal } from '../../log/refusal';
import type { Identity } from '../../log/things/things';
import type { Journal } from '../../storage/journal';
import type { Reader } from '../../storage/reading/reader';
import { refuseOthersNote } from '../game/seats';
import { existing } from '../lookup';

export type NoteSubject = Pick<Identity, 'id' | 'origin' | 'secretOrigin'>;

export function addNote(journal: Journal, text: string, secrecy: Secrecy | undefined, on?: NoteSubject): Entry<'note'> {
  return journal.write('note', { text, on: on?.id }, { secrecy, needs: [on] });
}

/** A note, and the versions before and after it that the phone's holder can see. */
async function versionsOf(journal: Journal, id: string): Promise<Entry[]> {
  const versions = (await journal.entries([id])).map(({ entry }) => entry);
  const known = new Set([id]);
  for (const version of versions) {
    const links = (await journal.needing(version)).filter(
      ({ entry }) => entry.kind === 'replacement' && canSee(journal.view, entry),
    );
    const unmet = links.flatMap(({ entry }) => entry.needs).filter((other) => !known.has(other));
    for (const other of unmet) known.add(other);
    versions.push(...(await journal.entries(unmet)).map(({ entry }) => entry));
  }
  return versions;
}

/** Blanks every version of a note, for good. */
export async function eraseNote(journal: Journal, id: string): Promise<void> {
  const versions = (await versionsOf(journal, id)).filter((note) => note.kind === 'note' && note.data.text);
  for (const note of versions) await refuseOthersNote(journal, note);
  // A read between two erasures would store the first, and walk all later versions for each.
  for (const note of versions) journal.write('erase', { entry: note.id }, { needs: [note.id], secrecy: note.secrecy });
}

/** Puts a new version in a note's place, with its date. Undoing that brings the old one back. */
async function replace(
  journal: Journal,
  old: Entry<'note'>,
  changes: Partial<Entry<'note'>['data']>,
  { secrecy, needs, tells }: Pick<Entry, 'secrecy' | 'needs' | 'tells'>,
): Promise<Entry<'note'>> {
  await refuseOthersNote(journal, old);
  if ((await existing(journal, 'note', old.id)).replaced) throw new Refusal('That note has just been changed.');
  const data = { text: old.data.text, on: old.data.on, place: old.data.place ?? stampOf(old.id), ...changes };
  const note = journal.write('note', data, { secrecy, needs, tells, at: old.at });
  journal.write('replacement', { note: old.id }, { of: note, needs: [old.id], secrecy: old.secrecy, quiet: true });
  return note;
}

export async function editNote(journal: Journal, old: Entry<'note'>, text: string): Promise<Entry | undefined> {
  if (text === old.data.text) return undefined;
  return replace(journal, old, { text }, { secrecy: old.secrecy, needs: [old.id] });
}

/** What a public note about the same subject would need, or undefined while that subject is secret. */
export async function publicNeedsOf(reader: Reader, { data: { on } }: Entry<'note'>): Promise<string[] | undefined> {
  if (!on) return [];
  const machine = await reader.thing('machine', on);
  const subject = (await reader.entry(machine?.origin ?? on))?.entry;
  return subject && !subject.secrecy ? [subject.id] : undefined;
}

export async function publishNote(journal: Journal, old: Entry<'note'>): Promise<Entry> {
  const needs = await publicNeedsOf(journal, old);
  if (!needs) throw new Refusal('That note is about something secret. Reveal that first.');
  return replace(
    journal,
    old,
    { source: `${hashOf(old.id)}` },
    { needs, tells: old.secrecy === 'gm' ? 'thing' : 'note' },
  );
}
