import type { VNode } from 'preact';
import { type Address, addItem, editStack } from '../../actions/party/packs';
import type { Member } from '../../actions/party/party';
import { changedFields } from '../../log/entry';
import type { Stack } from '../../log/things/stacks';
import { describeMinor } from '../../rules/dissection/minor-components';
import { draft } from '../../state/choices/drafts';
import { sheet } from '../../state/navigation';
import { announceEntry } from '../../widgets/entries/announce';
import { FormSheet } from '../../widgets/FormSheet';
import { BLANK_GAIN, ItemFields, tidied } from '../../widgets/goods/ItemFields';

export function descriptionOf({ name, description }: Stack): string {
  return description ?? describeMinor(name);
}

export function NewItemSheet({ party }: { party: readonly Member[] }): VNode {
  const handle = sheet('new-item');
  const owner = party.find(({ id }) => id === handle.subject);
  const form = draft('new-item', BLANK_GAIN);
  return (
    <FormSheet
      handle={handle}
      title={`Into ${owner?.name ?? 'someone'}’s pack`}
      form={form}
      invalid={!form.value.name.trim()}
      saveLabel="Add"
      save={(journal) => addItem(journal, handle.subject, tidied(form.value))}
      onSaved={announceEntry}
    >
      <ItemFields form={form} />
    </FormSheet>
  );
}

export function EditItemSheet({ address, stack }: { address: Address; stack: Stack }): VNode {
  const stored = { name: stack.name, description: descriptionOf(stack), count: stack.count, each: stack.each ?? 1 };
  const form = draft(`item.${stack.key}`, stored);
  const isSalvage = stack.each === undefined && !stack.major;
  const { description } = tidied(form.value);
  const changes = changedFields(stored, tidied(form.value));
  // A stock description goes by the name, and would be lost with it.
  const fields = changes.name && description ? { ...changes, description } : changes;
  return (
    <FormSheet
      handle={sheet('edit-item')}
      title="Rename or describe"
      form={form}
      invalid={!form.value.name.trim()}
      save={(journal) => editStack(journal, address, fields)}
      onSaved={(entry) => {
        // Under a new name it is another stack.
        sheet('stack').close();
        announceEntry(entry);
      }}
    >
      <ItemFields form={form} fixed={isSalvage ? ['count', 'each'] : ['count']} />
    </FormSheet>
  );
}
