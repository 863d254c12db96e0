import type { VNode } from 'preact';
import { addCharacter, editCharacter } from '../../actions/party/party';
import { BLANK_CHARACTER } from '../../log/folds/party';
import type { Named } from '../../log/schemas/fields';
import { pickMember } from '../../state/choices/character';
import { draft } from '../../state/choices/drafts';
import type { SheetHandle } from '../../state/navigation';
import { act } from '../../state/writing/act';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/forms/Field';
import { Sheet } from '../Sheet';

interface NameSheetProps {
  handle: SheetHandle;
  member: Named;
}

/** For a party of one, whose name may be only the one that the app made up. */
export function NameSheet({ handle, member }: NameSheetProps): VNode {
  const form = draft('name', { name: '' });
  const name = form.value.name.trim();
  const rename = (): unknown => name && act((journal) => editCharacter(journal, member.id, { name }), handle.close);
  const add = (): Promise<void> =>
    act(
      (journal) => addCharacter(journal, { ...BLANK_CHARACTER, name }),
      (id) => {
        pickMember(id);
        handle.close();
      },
    );
  const actions = (
    <>
      <Button submits disabled={!name} onClick={add}>
        Add and switch
      </Button>
      <Button look="strong" disabled={!name} onClick={rename}>
        Rename
      </Button>
    </>
  );
  return (
    <Sheet handle={handle} title="Who are you playing?" form={form} actions={actions}>
      <Field isName label="Name" placeholder={member.name} {...form.bind('name')} onEnter={rename} />
      <p class="muted">
        Rename {member.name}, or add someone else and switch to them. Scores and skills are under Party.
      </p>
    </Sheet>
  );
}
