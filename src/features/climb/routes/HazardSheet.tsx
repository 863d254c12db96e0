import type { VNode } from 'preact';
import { createRoute, saveHazard } from '../../../actions/climbing/routes';
import { fieldsOf } from '../../../actions/lookup';
import { signed } from '../../../log/text';
import type { Thing } from '../../../log/things/things';
import { BITE_WORDS } from '../../../log/words/keys';
import { range } from '../../../rules/arithmetic';
import { BLANK_HAZARD, chanceOf, MOST_CHANCE, mayHaveChance, PENALTY_WORDS } from '../../../rules/climbing/hazards';
import { EXAMPLE_HAZARDS } from '../../../rules/climbing/stock-hazards';
import { parseNotation } from '../../../rules/dice/notation-parser';
import { draft } from '../../../state/choices/drafts';
import { selectedRoute } from '../../../state/choices/route';
import { sheet } from '../../../state/navigation';
import type { Journal } from '../../../storage/journal';
import { Choice, type Option, optionsOf } from '../../../ui/Chip';
import { Field } from '../../../ui/forms/Field';
import { NumberField } from '../../../ui/forms/ParsedField';
import { Stepper } from '../../../ui/forms/Stepper';
import { FormSheet } from '../../../widgets/FormSheet';
import { RemoveButton } from '../../../widgets/RemoveButton';
import type { Selected } from '../selection';

const EXTENTS = { everywhere: 'All the way', point: 'At one spot', span: 'Part of the way' };
type Extent = keyof typeof EXTENTS;

const CHANCES: Option<number | null>[] = [
  [null, 'Always'],
  ...range(1, MOST_CHANCE).map((chance) => [chance, `${chance} in 6`] as const),
];

export function HazardSheet({ route, hazard }: { route: Selected; hazard?: Thing<'hazard'> }): VNode {
  const handle = sheet('hazard');
  const { place: stored, ...start } = fieldsOf(BLANK_HAZARD, hazard ?? BLANK_HAZARD);
  const form = draft(`hazard.${route.id}.${hazard?.id}`, {
    ...start,
    extent: (stored ? (stored[0] === stored[1] ? 'point' : 'span') : 'everywhere') as Extent,
    from: stored?.[0] ?? Math.round(route.length / 2),
    to: stored?.[1] ?? route.length,
  });
  const { extent, from, to, ...typed } = form.value;
  const places: Record<Extent, Thing<'hazard'>['place']> = {
    everywhere: null,
    point: [from, from],
    span: [Math.min(from, to), Math.max(from, to)],
  };
  const key = { ...typed, name: typed.name.trim() || 'Hazard', damage: typed.damage.trim(), place: places[extent] };
  const parsed = parseNotation(key.damage);
  const problem = key.damage && !parsed.ok ? parsed.message : undefined;
  const feet = { least: 0, most: route.length };
  const measure = route.kind === 'tunnel' ? 'in' : 'up';

  async function save(journal: Journal): Promise<string> {
    const routeId = route.id ?? createRoute(journal, route, { hidden: true });
    await saveHazard(journal, routeId, hazard?.id, { ...key, chance: chanceOf(key) });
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
      title={hazard ? 'Edit hazard' : 'New hazard'}
      form={form}
      invalid={!!problem}
      save={save}
      onSaved={(id) => {
        selectedRoute().value = id;
      }}
      extra={remove}
    >
      {!hazard && (
        <Choice
          label="Start from an example"
          options={EXAMPLE_HAZARDS.map(({ name }, index) => [index, name])}
          value={EXAMPLE_HAZARDS.findIndex(({ name }) => name === typed.name)}
          onChange={(index) => form.set(fieldsOf(start, EXAMPLE_HAZARDS[index] ?? start))}
        />
      )}
      <Field isName label="Name" {...form.bind('name')} />
      <Field label="What happens" lines={2} {...form.bind('text')} />
      <Choice label="Where" options={optionsOf(EXTENTS)} {...form.bind('extent')} />
      {extent === 'point' && <NumberField label={`Feet ${measure}`} {...feet} {...form.bind('from')} />}
      {extent === 'span' && (
        <div class="row even">
          <NumberField label={`From, feet ${measure}`} {...feet} {...form.bind('from')} />
          <NumberField label={`To, feet ${measure}`} {...feet} {...form.bind('to')} />
        </div>
      )}
      <Choice label="It bites" options={optionsOf(BITE_WORDS)} {...form.bind('bites')} />
      {key.place && (
        <p class="muted">
          {key.bites === 'always' ? 'Whoever passes it or falls past it.' : 'Whoever falls past it, or sticks there.'}{' '}
          Feet count from the {route.kind === 'tunnel' ? 'mouth' : 'foot, whichever way they climb'}.
        </p>
      )}
      {mayHaveChance(key) ? (
        <Choice label="How often" options={CHANCES} {...form.bind('chance')} />
      ) : (
        <p class="muted">With a modifier or a changed failure, it cannot come and go by chance.</p>
      )}
      <Field
        verbatim
        label="Damage dice"
        placeholder="such as 2d6, or none"
        problem={problem}
        {...form.bind('damage')}
      />
      <Choice label="A failure means" options={optionsOf(PENALTY_WORDS)} {...form.bind('penalty')} />
      <Stepper label="Modifier" least={-6} most={6} format={signed} {...form.bind('modifier')} />
      <p class="muted">
        Players see a modifier {key.place ? 'on the check that it applies to' : 'at once'}, but not its cause. The rest
        is secret until it bites.
      </p>
    </FormSheet>
  );
}
