import type { Data, Entry } from '../../log/entry';
import { perchId, routeLabel } from '../../log/folds/climbing';
import type { Named } from '../../log/schemas/fields';
import type { Route } from '../../log/things/states';
import { LISTED, type Thing } from '../../log/things/things';
import { clamp } from '../../rules/arithmetic';
import { footingAt, type Stance } from '../../rules/climbing/climbing';
import { type Footing, isOnRoute } from '../../rules/climbing/footing';
import { turnedRound } from '../../rules/climbing/turning';
import type { Journal } from '../../storage/journal';
import type { Reader } from '../../storage/reading/reader';
import { existing, namedOf } from '../lookup';

export function routeName(route: Route & { id: string }): Named {
  return { id: route.id, name: routeLabel(route) };
}

/** Rope and pitons are each climber's own. The route says only how those who have not chosen go. */
function isRoped(route: Route, who: string): boolean {
  return route.ropes[who] ?? route.roped;
}

export function ifOnRoute(perch?: Thing<'perch'>): Thing<'perch'> | undefined {
  return perch && isOnRoute(perch.footing) ? perch : undefined;
}

export function stanceOf(route: Route, who: string, perch?: Thing<'perch'>): Stance {
  const { kind, length, legs } = route;
  const { direction, position } = perch?.stance ?? { direction: route.direction, position: 0 };
  return { kind, length, legs, roped: isRoped(route, who), direction, position: Math.min(position, length) };
}

/** Whether the place where a climber is has gone, with the route or with its far end. */
export function isStranded({ stance }: Thing<'perch'>, route: Route): boolean {
  return route.removed || footingAt(route.length, stance.position) === 'finished';
}

export interface Placing extends Pick<Data<'shift'>, 'reason' | 'position' | 'text'> {
  /** How they are held, if they end up between the ends. */
  hold?: Footing;
}

export async function placeClimber(
  journal: Journal,
  who: Thing<'character'>,
  route: Thing<'route'>,
  { reason, text, hold, ...placing }: Placing,
  of?: Entry,
): Promise<Entry<'shift'>> {
  const perch = await journal.thing('perch', perchId(who.id, route.id));
  const { position: _before, ...stance } = stanceOf(route, who.id, perch);
  const position = clamp(placing.position, 0, route.length);
  const place = footingAt(route.length, position);
  const footing = isOnRoute(place) ? (hold ?? place) : place;
  return journal.write(
    'shift',
    { who: namedOf(who), route: routeName(route), stance, reason, position, footing, text },
    { of, needs: [who, route] },
  );
}

/** Has a climber face the other way, at the height where they are. */
export async function turnClimber(journal: Journal, perch: Thing<'perch'>, of?: Entry): Promise<Entry<'shift'>> {
  const [who, route] = [
    await existing(journal, 'character', perch.who.id),
    await existing(journal, 'route', perch.route.id),
  ];
  const { position, ...stance } = turnedRound(stanceOf(route, who.id, perch));
  return journal.write(
    'shift',
    {
      who: namedOf(who),
      route: routeName(route),
      stance,
      reason: 'changed',
      position,
      footing: perch.footing,
      text: `${who.name} turns back ${stance.direction}.`,
      turned: true,
    },
    { of, needs: [who, route] },
  );
}

/** After an edit, takes climbers off a route that has been put away, and lets those beyond its new end finish. */
export async function rescueStranded(journal: Journal, routeId: string, edit: Entry): Promise<void> {
  const route = await journal.thing('route', routeId);
  for (const perch of await journal.list('perch', routeId)) {
    const who = await journal.thing('character', perch.who.id);
    if (!route || !who || !isStranded(perch, route)) continue;
    const placing: Placing = route.removed
      ? { reason: 'left', position: 0, text: '' }
      : { reason: 'changed', position: route.length, text: '' };
    await placeClimber(journal, who, route, placing, edit);
  }
}

/** With each route as it is now, in case it has been renamed or resized under the climber. */
export async function readPerches(reader: Reader, limit = Infinity): Promise<Thing<'perch'>[]> {
  const perches = await reader.list('perch', LISTED, limit);
  const routes = await reader.things('route', [...new Set(perches.map(({ route }) => route.id))]);
  return perches.map((perch) => {
    const route = routes.find((each) => each?.id === perch.route.id);
    return route ? { ...perch, route: routeName(route), stance: stanceOf(route, perch.who.id, perch) } : perch;
  });
}
