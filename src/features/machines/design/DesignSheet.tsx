import type { VNode } from 'preact';
import { fieldsOf } from '../../../actions/lookup';
import { type Card, createMachine, editMachine, type Works } from '../../../actions/machines/machines';
import { changedFields } from '../../../log/entry';
import { BLANK_CARD, BLANK_WORKS } from '../../../log/folds/machines';
import type { WorksFields } from '../../../log/schemas/machines';
import { FULL_HEALTH } from '../../../rules/machines/health';
import { isOperable, MOST_SPIRIT_HD, ROLE_NAMES, USUAL_SPIRIT_HD, USUALLY_GIVES } from '../../../rules/machines/power';
import { type Draft, draft } from '../../../state/choices/drafts';
import { go, sheet } from '../../../state/navigation';
import { isGm } from '../../../state/view';
import type { Journal } from '../../../storage/journal';
import { Chip, Choice, optionsOf } from '../../../ui/Chip';
import { Field } from '../../../ui/forms/Field';
import { NumberField } from '../../../ui/forms/ParsedField';
import { Stepper } from '../../../ui/forms/Stepper';
import { Panel } from '../../../ui/Panel';
import { FormSheet } from '../../../widgets/FormSheet';
import { RemoveButton } from '../../../widgets/RemoveButton';
import { useNamesFedBy } from '../PowerPanel';
import { cardOf, formOf, secretsFor } from './design';
import { openMachine, WhoKnowsChip, whoKnows } from './NewMachineSheet';
import { PowerFields } from './PowerFields';

function SecretFields({ form, isNew }: { form: Draft<WorksFields>; isNew: boolean }): VNode {
  const healthRolled = isNew && form.changes.health === undefined;
  return (
    <>
      <Stepper
        label="Health"
        most={FULL_HEALTH}
        {...form.bind('health')}
        format={(health) => (healthRolled ? '?' : `${health}`)}
      />
      {healthRolled && <p class="muted">Left at “?”, it is rolled: 3 to 6.</p>}
      {!isNew && <Chip {...form.bind('needsSetUp')}>Needs setting up</Chip>}
      <Field label="Right supplies" {...form.bind('supplies')} />
      <Field label="A good run gives" lines={2} {...form.bind('good')} />
      <Field label="A bad run gives" lines={2} {...form.bind('bad')} />
      <Field label="Wrong supplies give" lines={2} {...form.bind('wrong')} />
    </>
  );
}

/** Makes a machine or a power source by hand, or edits one. `works` is given only in GM view. */
export function DesignSheet({ card, works }: { card?: Card; works?: Works }): VNode {
  const handle = sheet('design');
  const firstRole = handle.subject === 'source' ? 'source' : 'machine';
  const subject = card?.id ?? firstRole;
  const before = formOf(card ?? { ...BLANK_CARD, role: firstRole, gives: USUALLY_GIVES[firstRole] });
  const form = draft(`card.${subject}`, before);
  const secrets = draft(`works.${subject}`, fieldsOf(BLANK_WORKS, works ?? BLANK_WORKS));
  const spirit = draft(`spirit.${subject}`, { inHd: !card, hd: USUAL_SPIRIT_HD });
  const fed = useNamesFedBy(card?.id);
  const { role } = form.value;

  async function save(journal: Journal): Promise<string> {
    const designed = cardOf(form.value);
    if (card) {
      await editMachine(journal, card.id, { card: changedFields(cardOf(before), designed), works: secrets.changes });
      return card.id;
    }
    return createMachine(journal, {
      card: designed,
      works: secretsFor(role, { ...secrets.changes, spiritHp: Math.max(1, secrets.value.spiritHp) }),
      spiritHd: role === 'core' && spirit.value.inHd ? spirit.value.hd : undefined,
      ...whoKnows(),
    });
  }

  const clear = (): void => {
    for (const each of [form, secrets, spirit]) each.clear();
  };
  const remove = card && (
    <RemoveButton
      name={card.name}
      remove={(journal) => editMachine(journal, card.id, { card: { removed: true } })}
      consequence={fed && `That leaves ${fed} without power.`}
      onRemoved={() => go('machines')}
    />
  );
  const spiritHp = (
    <NumberField
      label="Spirit hp"
      least={1}
      most={MOST_SPIRIT_HD * 8}
      {...secrets.bind('spiritHp')}
      value={Math.max(1, secrets.value.spiritHp)}
    />
  );

  return (
    <FormSheet
      handle={handle}
      title={card ? `Edit ${card.name}` : `New ${ROLE_NAMES[role].toLowerCase()}`}
      form={{ clear }}
      save={save}
      onSaved={openMachine}
      extra={remove}
    >
      {!card && (
        <Choice
          bare
          label="What it is"
          options={optionsOf(ROLE_NAMES)}
          value={role}
          onChange={(next) => form.set({ role: next, gives: USUALLY_GIVES[next] })}
        />
      )}
      <Field isName label="Name" placeholder="optional" {...form.bind('name')} />
      {isOperable(form.value) && <Field label="Purpose" lines={2} {...form.bind('purpose')} />}
      {isOperable(form.value) && <NumberField label="Size, in feet" least={1} most={10_000} {...form.bind('size')} />}
      <PowerFields form={form} />
      {role === 'core' && isGm() && <Chip {...form.bind('unstoppable')}>Cannot be stopped</Chip>}
      {role === 'core' && !card && (
        <Stepper
          label="Spirit HD"
          least={1}
          most={MOST_SPIRIT_HD}
          {...spirit.bind('hd')}
          format={(hd) => (spirit.value.inHd ? `${hd}` : '–')}
        />
      )}
      {!card && <WhoKnowsChip isOperable={isOperable(form.value)} />}
      {isGm() && (
        <Panel title="Secrets" secret>
          {isOperable(form.value) && <SecretFields form={secrets} isNew={!card} />}
          {role === 'core' && <Field label="Spirit" placeholder="usually of fire" {...secrets.bind('spirit')} />}
          {role === 'core' && !card && (
            <Chip value={!spirit.value.inHd} onChange={(inHp) => spirit.set({ inHd: !inHp })}>
              Give its hp in place of HD
            </Chip>
          )}
          {role === 'core' && !spirit.value.inHd && spiritHp}
          <Field label="Notes" lines={3} {...secrets.bind('notes')} />
        </Panel>
      )}
      {fed && <p class="muted">It feeds {fed}. Removing it cuts that power off.</p>}
    </FormSheet>
  );
}
