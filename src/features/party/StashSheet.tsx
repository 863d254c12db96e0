import type { VNode } from 'preact';
import { isOnGround, stashed } from '../../log/folds/hauls';
import type { Place } from '../../log/things/stacks';
import { draft } from '../../state/choices/drafts';
import { sheet } from '../../state/navigation';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/forms/Field';
import { Sheet } from '../../widgets/Sheet';

interface Props {
  places: readonly Place[];
  move: (to: string) => unknown;
}

export function StashSheet({ places, move }: Props): VNode {
  const form = draft('stash', { name: '' });
  const name = form.value.name.trim();
  const known = places.filter((place) => place.name && isOnGround(place.holder));
  const leave = (): unknown => name && move(stashed(name));
  const actions = (
    <Button look="strong" disabled={!name} onClick={leave}>
      Leave it there
    </Button>
  );
  return (
    <Sheet handle={sheet('stash')} title="Stash it where?" form={form} actions={actions}>
      {known.length > 0 && (
        <div class="row even">
          {known.map((place) => (
            <Button key={place.holder} onClick={() => move(stashed(place.name))}>
              {place.name}
            </Button>
          ))}
        </div>
      )}
      <Field isName label="New place" placeholder="the pump room" {...form.bind('name')} onEnter={leave} />
    </Sheet>
  );
}
