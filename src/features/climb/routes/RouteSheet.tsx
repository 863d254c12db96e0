import type { VNode } from 'preact';
import { createRoute, editRoute } from '../../../actions/climbing/routes';
import type { Entry } from '../../../log/entry';
import { routeLabel } from '../../../log/folds/climbing';
import { capitalised, present } from '../../../log/text';
import { whereabouts } from '../../../log/words/climbing';
import { ROUTE_KINDS } from '../../../rules/climbing/climb-chance';
import { footingAt, LENGTH, MOST_LEGS } from '../../../rules/climbing/climbing';
import { draft } from '../../../state/choices/drafts';
import { selectedRoute, selectRoute } from '../../../state/choices/route';
import { sheet } from '../../../state/navigation';
import { isGm } from '../../../state/view';
import type { Journal } from '../../../storage/journal';
import { Chip, Choice } from '../../../ui/Chip';
import { Field } from '../../../ui/forms/Field';
import { NumberField } from '../../../ui/forms/ParsedField';
import { Stepper } from '../../../ui/forms/Stepper';
import { Callout } from '../../../ui/Panel';
import { announceEntry } from '../../../widgets/entries/announce';
import { FormSheet } from '../../../widgets/FormSheet';
import { RemoveButton } from '../../../widgets/RemoveButton';
import type { Climber } from '../climbers';
import type { Selected } from '../selection';

/** Where another length would put someone, if not where they are. They keep the feet that they have covered. */
function moveInWords({ member, perch, stance }: Climber, length: number): string | undefined {
  if (!perch) return undefined;
  const footing = footingAt(length, stance.position) === 'finished' ? 'finished' : perch.footing;
  const moves =
    footing === 'finished' || (length !== stance.length && stance.kind !== 'tunnel' && stance.direction === 'down');
  if (!moves) return undefined;
  const now = whereabouts(stance, stance.position, perch.footing);
  const then = whereabouts({ ...stance, length }, Math.min(stance.position, length), footing);
  return `${member.name} is ${now}, and would be ${then}.`;
}

export function RouteSheet({ route, climbers }: { route: Selected; climbers: readonly Climber[] }): VNode {
  const handle = sheet('route');
  const { id, name, kind, length, legs } = route;
  const form = draft(`route.${id}`, { name, kind, length, legs, hidden: true });
  const { hidden, ...fields } = { ...form.value, name: form.value.name.trim() };
  const mayHide = !id && isGm();
  const onRoute = climbers.filter(({ perch }) => perch).map(({ member }) => member.name);
  const moves = present(climbers.map((climber) => moveInWords(climber, fields.length)));

  async function save(journal: Journal): Promise<{ id: string; edit?: Entry }> {
    if (!id) return { id: createRoute(journal, { ...route, ...fields }, { hidden: mayHide && hidden }) };
    const direction = fields.kind === 'tunnel' ? 'up' : route.direction;
    return { id, edit: await editRoute(journal, id, { set: { ...fields, direction } }) };
  }
  const remove = id && (
    <RemoveButton
      name={routeLabel(route)}
      consequence={onRoute.length > 0 ? `Back at the start: ${onRoute.join(', ')}.` : undefined}
      remove={(journal) => editRoute(journal, id, { set: { removed: true } })}
      onRemoved={() => {
        handle.close();
        selectRoute();
      }}
    />
  );
  return (
    <FormSheet
      handle={handle}
      title={id ? 'Edit route' : 'Save this route'}
      form={form}
      save={save}
      onSaved={(saved) => {
        selectedRoute().value = saved.id;
        if (moves.length > 0) announceEntry(saved.edit);
      }}
      extra={remove}
    >
      <Field isName label="Name" placeholder="The lift shaft" {...form.bind('name')} />
      {id && onRoute.length === 0 && (
        <Choice label="Kind" options={ROUTE_KINDS.map((each) => [each, capitalised(each)])} {...form.bind('kind')} />
      )}
      <NumberField label="Feet" {...LENGTH} {...form.bind('length')} />
      {moves.length > 0 && (
        <Callout tone="gold">
          {moves.map((move, index) => (
            <p key={index}>{move}</p>
          ))}
        </Callout>
      )}
      <Stepper
        label="Ten-minute legs"
        short="Checks, ten minutes each"
        least={1}
        most={MOST_LEGS}
        {...form.bind('legs')}
      />
      {mayHide && <Chip {...form.bind('hidden')}>Keep it hidden for now</Chip>}
    </FormSheet>
  );
}
