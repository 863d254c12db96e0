import { Eraser, Megaphone, Pencil } from 'lucide';
import type { VNode } from 'preact';
import { isOwn } from '../../actions/game/seats';
import { addNote, editNote, eraseNote, type NoteSubject, publicNeedsOf, publishNote } from '../../actions/log/notes';
import { byId, type Standing } from '../../log/entry';
import type { Thing } from '../../log/things/things';
import { draft } from '../../state/choices/drafts';
import { type SheetHandle, sheet } from '../../state/navigation';
import { notify } from '../../state/notices';
import { useQuery } from '../../state/reading/query';
import { isGm, mayChange, seating } from '../../state/view';
import { act } from '../../state/writing/act';
import { offerUndo } from '../../state/writing/undo';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/forms/Field';
import { FormSheet } from '../FormSheet';
import { Sheet } from '../Sheet';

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

function placed({ id, place = '' }: Thing<'note'>): { id: string } {
  return { id: place + id };
}

export function Notes({ on }: { on: NoteSubject }): VNode {
  const notes = useQuery((reader) => reader.list('note', on.id), [on.id]);
  return (
    <>
      {notes
        ?.toSorted((first, second) => byId(placed(first), placed(second)))
        .map(({ id, text }) => (
          <p key={id} class="quote typed" dir="auto">
            {text}
          </p>
        ))}
      <NoteComposer on={on} />
    </>
  );
}

function EraseSheet({ handle, id }: { handle: SheetHandle; id: string }): VNode {
  function erased(): void {
    handle.close();
    notify({ text: 'Erased for good.' });
  }
  const actions = (
    <>
      <Button onClick={handle.close}>Keep it</Button>
      <Button look="danger" onClick={() => act((journal) => eraseNote(journal, id), erased)}>
        Erase for good
      </Button>
    </>
  );
  return (
    <Sheet handle={handle} title="Erase this note?" actions={actions}>
      <p>Its words go from the log, with every earlier version. There is no undo.</p>
    </Sheet>
  );
}

export function NoteTools({ standing: { entry, void: undone } }: { standing: Standing<'note'> }): VNode | null {
  const [editor, eraser] = [sheet(`note.${entry.id}`), sheet(`erase.${entry.id}`)];
  const form = draft(`rewrite.${entry.id}`, { text: entry.data.text });
  const aboutPublic = useQuery((reader) => publicNeedsOf(reader, entry));
  const own = useQuery((reader) => isOwn(reader, entry));
  if (!own || (seating().mayGm && !mayChange(entry))) return null;
  const publish = (): Promise<void> =>
    act(
      (journal) => publishNote(journal, entry),
      (note) => offerUndo('The note is public.', note),
    );
  return (
    <>
      {!undone && (
        <Button icon={Pencil} onClick={() => editor.open()}>
          Edit
        </Button>
      )}
      {!undone && entry.secrecy && aboutPublic && (
        <Button icon={Megaphone} onClick={publish}>
          Make public
        </Button>
      )}
      <Button look="danger" icon={Eraser} onClick={() => eraser.open()}>
        Erase for good
      </Button>
      {editor.isOpen && (
        <FormSheet
          handle={editor}
          title="Edit note"
          form={form}
          invalid={!form.value.text.trim()}
          save={(journal) => editNote(journal, entry, form.value.text.trim())}
          onSaved={(note) => offerUndo('Note changed.', note)}
        >
          <Field bare lines={6} label="Note" {...form.bind('text')} />
        </FormSheet>
      )}
      {eraser.isOpen && <EraseSheet handle={eraser} id={entry.id} />}
    </>
  );
}
