import { editRoute } from '../../actions/climbing/routes';
import { routeLabel } from '../../log/folds/climbing';
import type { RouteFields } from '../../log/schemas/climbing';
import { type Draft, draft } from '../../state/choices/drafts';
import { selectRoute } from '../../state/choices/route';
import { notify } from '../../state/notices';
import { act } from '../../state/writing/act';
import { announceEntry } from '../../widgets/entries/announce';
import { changeRoute, type Selected, sketch } from './selection';

type Shape = Partial<Pick<RouteFields, 'kind' | 'direction' | 'length' | 'legs'>>;

/** What a stored route carries that a new one would not, as far as this view knows. */
export interface Ties {
  keyed: boolean;
  climbedNow: boolean;
}

/** A length typed for a stored route. Saving each keystroke would shorten the route under its climbers on the way. */
export function typedLength({ id, length }: Selected): Draft<{ length: number }> {
  return draft(`length.${id}`, { length });
}

function reshapeStored(id: string, shape: Shape): Promise<void> {
  return act(
    (journal) => editRoute(journal, id, { set: shape }),
    (entry) => {
      selectRoute(id);
      announceEntry(entry);
    },
  );
}

/** A route with keys or climbers is resized. On any other, a new kind or length means the next route. */
export function reshape(route: Selected, { keyed, climbedNow }: Ties, shape: Shape): unknown {
  const { id } = route;
  const { kind, direction, length, legs } = { ...route, ...shape };
  if (!id || (kind === route.kind && length === route.length)) return changeRoute(route, { set: shape });
  // Someone part-way up a wall cannot find themselves in a tunnel.
  if (climbedNow ? kind === route.kind : keyed) return reshapeStored(id, shape);

  selectRoute();
  const { poor, dark, hostile, roped, ropes } = route;
  sketch().set({ kind, direction, length, legs, poor, dark, hostile, roped, ropes });
  // Said of every route, since saying it only of one with secret keys would give them away.
  const resize = { label: 'Resize it', run: () => reshapeStored(id, { length: sketch().value.length }) };
  return notify({
    text: `New route. The ${routeLabel(route)} is kept under Routes.`,
    action: kind === route.kind ? resize : undefined,
  });
}
