import { Plus } from 'lucide';
import type { VNode } from 'preact';
import { createRoute, revealHazard, saveHazard } from '../../actions/climbing/routes';
import { fieldsOf } from '../../actions/lookup';
import { signed } from '../../log/text';
import type { Thing } from '../../log/things/things';
import { BITE_WORDS, keySummary } from '../../log/words/keys';
import { BLANK_HAZARD, PENALTY_WORDS } from '../../rules/climbing/hazards';
import { EXAMPLE_HAZARDS } from '../../rules/climbing/stock-hazards';
import { parseNotation } from '../../rules/dice/notation-parser';
import { draft } from '../../state/choices/drafts';
import { selectRoute } from '../../state/choices/route';
import { sheet } from '../../state/navigation';
import { isGm } from '../../state/view';
import { act } from '../../state/writing/act';
import type { Journal } from '../../storage/journal';
import { Button } from '../../ui/Button';
import { Choice, optionsOf } from '../../ui/Chip';
import { Field } from '../../ui/Field';
import { Panel, SecretTag } from '../../ui/Panel';
import { Stepper } from '../../ui/Stepper';
import { FormSheet } from '../../widgets/FormSheet';
import { RemoveButton } from '../../widgets/RemoveButton';
import type { Selected } from './selection';

function HazardSheet({ route, hazard }: { route: Selected; hazard?: Thing<'hazard'> }): VNode {
  const handle = sheet('hazard');
  const form = draft(`hazard.${route.id}.${hazard?.id}`, fieldsOf(BLANK_HAZARD, hazard ?? BLANK_HAZARD));
  const fields = { ...form.value, name: form.value.name.trim() || 'Hazard', damage: form.value.damage.trim() };
  const parsed = parseNotation(fields.damage);
  const problem = fields.damage && !parsed.ok ? parsed.message : undefined;

  async function save(journal: Journal): Promise<string> {
    const routeId = route.id ?? createRoute(journal, route, { hidden: true });
    await saveHazard(journal, routeId, hazard?.id, fields);
    return routeId;
  }
  const remove = hazard && (
    <RemoveButton
      name={hazard.name}
      remove={(journal) => saveHazard(journal, hazard.route, hazard.id, { ...hazard, removed: true })}
      onRemoved={handle.close}
    />
  );
  return (
    <FormSheet
      handle={handle}
      title={hazard ? 'Edit key' : 'Key this route'}
      form={form}
      invalid={!!problem}
      save={save}
      onSaved={selectRoute}
      extra={remove}
    >
      {!hazard && (
        <Choice
          label="Start from an example"
          options={EXAMPLE_HAZARDS.map(({ name }, index) => [index, name])}
          value={EXAMPLE_HAZARDS.findIndex(({ name }) => name === form.value.name)}
          onChange={(index) => form.set(EXAMPLE_HAZARDS[index] ?? {})}
        />
      )}
      <Field isName label="Name" {...form.bind('name')} />
      <Field label="What happens" lines={2} {...form.bind('text')} />
      <Choice label="It bites" options={optionsOf(BITE_WORDS)} {...form.bind('bites')} />
      <Field
        verbatim
        label="Damage dice"
        placeholder="such as 2d6, or none"
        problem={problem}
        {...form.bind('damage')}
      />
      <Choice label="A failure means" options={optionsOf(PENALTY_WORDS)} {...form.bind('penalty')} />
      <Stepper label="Modifier" least={-6} most={6} format={signed} {...form.bind('modifier')} />
      <p class="muted">Players always see a modifier, but not its cause. The rest is secret until it bites.</p>
    </FormSheet>
  );
}

export function Hazards({ route, hazards }: { route: Selected; hazards: readonly Thing<'hazard'>[] }): VNode | null {
  const editor = sheet('hazard');
  const gm = isGm();
  if (!gm && hazards.length === 0) return null;
  return (
    <Panel title={gm ? 'Keys' : 'Known hazards'}>
      {hazards.map((hazard) => (
        <div key={hazard.id} class="stack tight">
          <h3 class="row">
            {hazard.name} {hazard.secrecy && <SecretTag />}
          </h3>
          {hazard.text && <p>{hazard.text}</p>}
          <p class="muted">{keySummary(hazard)}</p>
          {gm && (
            <div class="row">
              <Button label={`Edit ${hazard.name}`} onClick={() => editor.open(hazard.id)}>
                Edit
              </Button>
              {hazard.secrecy && (
                <Button
                  label={`Reveal ${hazard.name}`}
                  onClick={() => act((journal) => revealHazard(journal, hazard.id))}
                >
                  Reveal
                </Button>
              )}
            </div>
          )}
        </div>
      ))}
      {gm && (
        <Button icon={Plus} onClick={() => editor.open()}>
          Add a secret key
        </Button>
      )}
      {gm && editor.isOpen && <HazardSheet route={route} hazard={hazards.find(({ id }) => id === editor.subject)} />}
    </Panel>
  );
}
