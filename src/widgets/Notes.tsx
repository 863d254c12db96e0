import { Eraser, Megaphone, Pencil } from 'lucide-preact';
import type { VNode } from 'preact';
import { addNote, eraseNote, type NoteSubject, replaceNote } from '../actions/notes';
import type { Standing } from '../log/entry';
import { act } from '../state/act';
import { draft } from '../state/drafts';
import { sheet } from '../state/navigation';
import { notify } from '../state/notices';
import { useQuery } from '../state/query';
import { isGm } from '../state/view';
import { Button } from '../ui/Button';
import { Field } from '../ui/Field';
import { FormSheet } from './FormSheet';

/** A note starts out secret: the GM's in GM view, and otherwise this phone's. */
export function NoteComposer({ on }: { on?: NoteSubject }): VNode {
  const form = draft(`note.${on?.id}`, { text: '' });
  const text = form.value.text.trim();
  return (
    <div class="stack tight">
      <Field
        bare
        lines={text ? 3 : 1}
        label="Note"
        placeholder={isGm() ? 'Add a GM’s note' : 'Add a note'}
        {...form.bind('text')}
      />
      {text && (
        <Button
          look="strong"
          onClick={() => act(async (journal) => addNote(journal, text, isGm() ? 'gm' : 'own', on), form.clear)}
        >
          Save note
        </Button>
      )}
    </div>
  );
}

export function Notes({ on }: { on: NoteSubject }): VNode {
  const notes = useQuery((reader) => reader.shelf('note', on.id), [on.id]);
  return (
    <>
      {notes?.toReversed().map(({ id, text }) => (
        <p key={id} class="quote typed">
          {text}
        </p>
      ))}
      <NoteComposer on={on} />
    </>
  );
}

export function NoteTools({ standing: { entry, void: undone } }: { standing: Standing<'note'> }): VNode {
  const editor = sheet(`note.${entry.id}`);
  const form = draft(`rewrite.${entry.id}`, { text: entry.data.text });
  const aboutPublic = useQuery(async (reader) =>
    (await reader.entries(entry.needs)).every((needed) => !needed.entry.secrecy),
  );
  const erased = (): void => {
    form.clear();
    notify({ text: 'Erased for good.' });
  };
  return (
    <>
      {!undone && (
        <Button icon={Pencil} onClick={() => editor.open()}>
          Edit
        </Button>
      )}
      {!undone && entry.secrecy && aboutPublic && (
        <Button icon={Megaphone} onClick={() => act((journal) => replaceNote(journal, entry, entry.data.text))}>
          Make public
        </Button>
      )}
      <Button look="danger" icon={Eraser} onClick={() => act((journal) => eraseNote(journal, entry.id), erased)}>
        Erase for good
      </Button>
      {editor.isOpen && (
        <FormSheet
          handle={editor}
          title="Edit note"
          form={form}
          invalid={!form.value.text.trim()}
          save={(journal) => replaceNote(journal, entry, form.value.text.trim(), entry.secrecy)}
        >
          <Field bare lines={6} label="Note" {...form.bind('text')} />
        </FormSheet>
      )}
    </>
  );
}
