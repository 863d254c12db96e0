import type { VNode } from 'preact';
import { createRoute, editRoute } from '../../actions/climbing/routes';
import { routeLabel } from '../../log/folds/climbing';
import { LENGTH, MOST_LEGS } from '../../rules/climbing/climbing';
import { draft } from '../../state/choices/drafts';
import { selectRoute } from '../../state/choices/route';
import { sheet } from '../../state/navigation';
import { isGm } from '../../state/view';
import type { Journal } from '../../storage/journal';
import { Chip } from '../../ui/Chip';
import { Field } from '../../ui/Field';
import { NumberField } from '../../ui/ParsedField';
import { Stepper } from '../../ui/Stepper';
import { FormSheet } from '../../widgets/FormSheet';
import { RemoveButton } from '../../widgets/RemoveButton';
import { typedLength } from './reshape';
import type { Selected } from './selection';

export function RouteSheet({ route }: { route: Selected }): VNode {
  const handle = sheet('route');
  const { id, name, legs } = route;
  const { length } = typedLength(route).value;
  const form = draft(`route.${id}`, { name, length, legs, hidden: true });
  const { hidden, ...fields } = { ...form.value, name: form.value.name.trim() };
  const mayHide = !id && isGm();

  async function save(journal: Journal): Promise<string> {
    if (!id) return createRoute(journal, { ...route, ...fields }, { hidden: mayHide && hidden });
    await editRoute(journal, id, { set: fields });
    return id;
  }
  const remove = id && (
    <RemoveButton
      name={routeLabel(route)}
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
      title={name ? 'Edit route' : 'Save this route'}
      form={form}
      save={save}
      onSaved={(saved) => {
        typedLength(route).clear();
        selectRoute(saved);
      }}
      extra={remove}
    >
      <Field isName label="Name" placeholder="The lift shaft" {...form.bind('name')} />
      <NumberField label="Feet" {...LENGTH} {...form.bind('length')} />
      <Stepper label="Ten-minute legs" least={1} most={MOST_LEGS} {...form.bind('legs')} />
      {mayHide && <Chip {...form.bind('hidden')}>Keep it hidden for now</Chip>}
    </FormSheet>
  );
}
