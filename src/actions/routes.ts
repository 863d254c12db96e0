import { changedFields, type Data, type Entry, isEmpty } from '../log/entry';
import { BLANK_ROUTE, type Route, routeLabel } from '../log/folds/climbing';
import type { Named } from '../log/schemas/fields';
import type { Thing } from '../log/things';
import { BLANK_HAZARD, type Hazard } from '../rules/hazards';
import type { Journal, WriteOptions } from '../storage/journal';
import type { Reader } from '../storage/reader';
import { beside, existing, fieldsOf } from './lookup';

export type RouteEdit = Partial<Pick<Data<'route'>, 'set' | 'studied'>>;

export function routeName(route: Thing<'route'>): Named {
  return { id: route.id, name: routeLabel(route) };
}

function writeWhole(journal: Journal, id: string, route: Route, options: WriteOptions): void {
  const { studied, modifiers, ...set } = { ...fieldsOf(BLANK_ROUTE, route), keeper: journal.campaign };
  journal.write('route', { id, name: routeLabel(route), created: true, set, studied, modifiers }, options);
}

export function createRoute(journal: Journal, route: Route, { hidden }: { hidden?: boolean } = {}): string {
  const id = journal.newId();
  writeWhole(journal, id, route, { secrecy: hidden ? 'gm' : undefined, quiet: !route.name });
  return id;
}

export async function revealRoute(journal: Journal, id: string): Promise<void> {
  const route = await existing(journal, 'route', id);
  if (route.secrecy) writeWhole(journal, id, route, {});
}

export async function editRoute(journal: Journal, id: string, edit: RouteEdit): Promise<Entry | undefined> {
  const route = await existing(journal, 'route', id);
  const set = changedFields(route, edit.set ?? {});
  if (isEmpty(set) && !edit.studied) return undefined;
  const { direction: _direction, ...noteworthy } = set;
  const quiet = isEmpty(noteworthy) && !edit.studied;
  return journal.write('route', { ...routeName(route), set, studied: edit.studied }, { ...beside(route), quiet });
}

/** The keys that this reader may see, oldest first. */
export async function readHazards(reader: Reader, routeId: string): Promise<Thing<'hazard'>[]> {
  return (await reader.shelf('hazard', routeId)).reverse();
}

/** Adds a key in secret, or changes one. Its modifier goes on the route, where everyone sees it. */
export async function saveHazard(
  journal: Journal,
  routeId: string,
  hazardId: string | undefined,
  fields: Hazard & { removed?: boolean },
): Promise<Entry> {
  const route = await existing(journal, 'route', routeId);
  const hazard = hazardId ? await existing(journal, 'hazard', hazardId) : undefined;
  const id = hazardId ?? journal.newId();
  const modifier = fields.removed ? 0 : fields.modifier;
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

/** Copies a secret key into a public entry: on its own, or as part of the attempt that it bit. */
export async function revealHazard(journal: Journal, hazardId: string, bitten?: Entry): Promise<void> {
  const hazard = await existing(journal, 'hazard', hazardId);
  if (!hazard.secrecy) return;
  await revealRoute(journal, hazard.route);
  const route = await existing(journal, 'route', hazard.route);
  journal.write(
    'hazard',
    { id: hazardId, route: routeName(route), name: hazard.name, set: fieldsOf(BLANK_HAZARD, hazard) },
    { of: bitten, needs: [route], quiet: !!bitten },
  );
}
