import type { VNode } from 'preact';
import { fieldsOf } from '../../actions/lookup';
import { removeCharacter } from '../../actions/party/departure';
import { addCharacter, editCharacter, type Member } from '../../actions/party/party';
import { BLANK_CHARACTER } from '../../log/folds/party';
import { signed, unusedName } from '../../log/text';
import { INT_BONUS } from '../../rules/dissection/dissection';
import { knackOf } from '../../state/choices/character';
import { draft } from '../../state/choices/drafts';
import { sheet } from '../../state/navigation';
import type { Journal } from '../../storage/journal';
import { Chip } from '../../ui/Chip';
import { Field } from '../../ui/forms/Field';
import { Stepper } from '../../ui/forms/Stepper';
import { BodyFields } from '../../widgets/characters/BodyFields';
import { FormSheet } from '../../widgets/FormSheet';
import { RemoveButton } from '../../widgets/RemoveButton';

const USUAL_CAPACITY = 10;

export function CharacterSheet({ member, party }: { member?: Member; party: readonly Member[] }): VNode {
  const handle = sheet('character');
  const form = draft(`character.${member?.id}`, fieldsOf(BLANK_CHARACTER, member ?? BLANK_CHARACTER));
  const knack = member && knackOf(member);
  const values = { ...form.value, ...knack?.changes, ...form.changes };
  const name = values.name.trim() || member?.name || unusedName('Stranger', party);

  function save(journal: Journal): Promise<unknown> {
    if (!member) return addCharacter(journal, { ...values, name });
    return editCharacter(journal, member.id, { ...knack?.changes, ...form.changes, name });
  }
  return (
    <FormSheet
      handle={handle}
      title={member ? member.name : 'New character'}
      form={form}
      save={save}
      onSaved={knack?.clear}
      extra={
        member &&
        party.length > 1 && (
          <RemoveButton
            name={member.name}
            remove={(journal) => removeCharacter(journal, member.id)}
            onRemoved={handle.close}
          />
        )
      }
    >
      <Field isName label="Name" {...form.bind('name')} />
      <Stepper label="INT bonus" {...INT_BONUS} format={signed} {...form.bind('intBonus')} value={values.intBonus} />
      <BodyFields value={values} onChange={form.set} />
      <div class="row even">
        <Chip {...form.bind('dissector')} value={values.dissector}>
          Dissection skill
        </Chip>
        <Chip {...form.bind('operator')}>Machinery skill</Chip>
      </div>
      <Stepper label="Slots of other gear" {...form.bind('gear')} />
      <Stepper
        label="Capacity"
        value={values.capacity ?? 0}
        format={(slots) => (slots ? `${slots}` : 'any')}
        first={USUAL_CAPACITY}
        onChange={(slots) => form.set({ capacity: slots || null })}
      />
      <Chip {...form.bind('crushedHand')}>Crushed hand</Chip>
      <Field label="Other injuries" {...form.bind('injuries')} />
    </FormSheet>
  );
}
