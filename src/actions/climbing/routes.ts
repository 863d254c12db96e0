import { changedFields, type Data, type Entry, isEmpty } from '../../log/entry';
import { BLANK_ROUTE, routeLabel } from '../../log/folds/climbing';
import type { Route } from '../../log/things/states';
import type { Identity, Thing } from '../../log/things/things';
import { BLANK_HAZARD, type Hazard } from '../../rules/climbing/hazards';
import type { Journal } from '../../storage/journal';
import type { Reader } from '../../storage/reading/reader';
import { beside, existing, fieldsOf } from '../lookup';
import { rescueStranded, routeName } from './perches';

export type RouteEdit = Partial<Pick<Data<'route'>, 'set' | 'studied' | 'ropes' | 'handsFull'>>;

/** All of a route, as the entry that makes or reveals it has it. */
export function wholeRoute(id: string, route: Route, keeper: string): Data<'route'> {
  const { studied, ropes, handsFull, modifiers, ...set } = { ...fieldsOf(BLANK_ROUTE, route), keeper };
  return { id, name: routeLabel(route), created: true, set, studied, ropes, handsFull, modifiers };
}

export type KeptRoute = Route & Pick<Identity, 'id' | 'origin'>;

/** Returns enough of the new route to climb it without reading it back. */
export function writeRoute(journal: Journal, route: Route, { hidden }: { hidden?: boolean } = {}): KeptRoute {
  const id = journal.newId();
  const entry = journal.write('route', wholeRoute(id, route, journal.keeper), {
    secrecy: hidden ? 'gm' : undefined,
    quiet: !route.name,
  });
  return { ...route, id, origin: entry.id };
}

export function createRoute(journal: Journal, route: Route, options?: { hidden?: boolean }): string {
  return writeRoute(journal, route, options).id;
}

/** Like every reveal, it can be part of a larger one, and returns the entry that undoes it. */
export async function revealRoute(journal: Journal, id: string, of?: Entry): Promise<Entry | undefined> {
  const route = await existing(journal, 'route', id);
  if (!route.secrecy) return of;
  const entry = journal.write('route', wholeRoute(id, route, journal.keeper), { of, tells: 'thing' });
  return of ?? entry;
}

export async function editRoute(journal: Journal, id: string, edit: RouteEdit): Promise<Entry | undefined> {
  const route = await existing(journal, 'route', id);
  const set = changedFields(route, edit.set ?? {});
  const { studied, ropes, handsFull } = edit;
  if (isEmpty(set) && !studied && !ropes && !handsFull) return undefined;
  const { direction: _direction, ...noteworthy } = set;
  const quiet = isEmpty(noteworthy) && !studied && !ropes;
  const data = { ...routeName(route), set, studied, ropes, handsFull };
  const entry = journal.write('route', data, { ...beside(route), quiet });
  if (set.length || set.removed) await rescueStranded(journal, id, entry);
  return entry;
}

/** The keys that this reader may see, oldest first. */
export async function readHazards(reader: Reader, routeId: string): Promise<Thing<'hazard'>[]> {
  return (await reader.list('hazard', routeId)).reverse();
}

/** Adds a key in secret, or changes one. Unless it has a place, its modifier goes on the route for all to see. */
export async function saveHazard(
  journal: Journal,
  routeId: string,
  hazardId: string | undefined,
  fields: Hazard & { removed?: boolean },
): Promise<Entry> {
  const route = await existing(journal, 'route', routeId);
  const hazard = hazardId ? await existing(journal, 'hazard', hazardId) : undefined;
  return writeHazard(journal, route, hazard, fields);
}

export function writeHazard(
  journal: Journal,
  route: Thing<'route'>,
  hazard: Thing<'hazard'> | undefined,
  fields: Hazard & { removed?: boolean },
): Entry {
  const id = hazard?.id ?? journal.newId();
  const modifier = fields.removed || fields.place ? 0 : fields.modifier;
  const shown =
    modifier === (route.modifiers[id] ?? 0)
      ? undefined
      : journal.write(
          'route',
          { ...routeName(route), set: {}, modifiers: { [id]: modifier } },
          { ...beside(route), quiet: true },
        );
  const next = { ...fieldsOf(BLANK_HAZARD, fields), removed: !!fields.removed };
  return journal.write(
    'hazard',
    {
      id,
      route: routeName(route),
      name: fields.name,
      set: changedFields(hazard ?? { ...BLANK_HAZARD, removed: false }, next),
    },
    { of: shown, needs: [route, hazard], secrecy: hazard ? hazard.secrecy : 'gm' },
  );
}

/** Copies a secret key into a public entry, along with its route if that is still hidden. */
export async function revealHazard(journal: Journal, hazardId: string): Promise<Entry | undefined> {
  const hazard = await existing(journal, 'hazard', hazardId);
  if (!hazard.secrecy) return undefined;
  const of = await revealRoute(journal, hazard.route);
  const route = await existing(journal, 'route', hazard.route);
  const data = { id: hazardId, route: routeName(route), name: hazard.name, set: fieldsOf(BLANK_HAZARD, hazard) };
  return journal.write('hazard', data, { of, needs: [route], tells: 'thing' });
}
