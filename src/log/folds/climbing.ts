import { isOnRoute } from '../../rules/climbing/footing';
import { BLANK_HAZARD, type Hazard } from '../../rules/climbing/hazards';
import { turnedRound } from '../../rules/climbing/turning';
import { numeral } from '../../rules/numerals';
import type { ByKind, Data, Entry } from '../entry';
import type { RouteFields } from '../schemas/climbing';
import type { Route } from '../things/states';
import {
  begin,
  type Change,
  edit,
  type Indexers,
  type IndexKeys,
  indexedIf,
  LISTED,
  listedUnlessRemoved,
  OPENED,
  put,
} from '../things/things';

export const BLANK_ROUTE: Route = {
  name: '',
  kind: 'climb',
  direction: 'up',
  length: 30,
  legs: 1,
  roped: false,
  poor: false,
  line: false,
  dark: false,
  hostile: false,
  keeper: '',
  removed: false,
  studied: {},
  ropes: {},
  handsFull: {},
  modifiers: {},
};

export const NAMED = 'named';

export function perchId(characterId: string, routeId: string): string {
  return `${characterId}-${routeId}`;
}

export function routeLabel({ name, length, kind }: Pick<RouteFields, 'name' | 'length' | 'kind'>): string {
  return name || `${numeral(length)} ft ${kind}`;
}

function moveClimber({ id, data: { who, route, stance, position, footing } }: Entry<'attempt' | 'shift'>): Change[] {
  return [
    put('perch', perchId(who.id, route.id), () => ({
      who,
      route,
      stance: { ...stance, position },
      footing,
      movedBy: id,
    })),
    edit('route', route.id, ({ handsFull }) =>
      footing === 'finished' && handsFull[who.id] ? { handsFull: { ...handsFull, [who.id]: false } } : {},
    ),
  ];
}

function turnClimber({ data: { who, route, stance: facing } }: Entry<'shift'>): Change[] {
  return [
    edit('perch', perchId(who.id, route.id), ({ stance, footing, turned }) =>
      isOnRoute(footing) && stance.direction !== facing.direction
        ? { stance: turnedRound({ ...stance, length: facing.length }), turned: !turned }
        : {},
    ),
    // So that it is in the route's history.
    edit('route', route.id, () => ({})),
  ];
}

/** Each bite makes its key known, so that undoing one does not hide what another showed. */
export function learnKeys({ route, stings }: Pick<Data<'attempt'>, 'route' | 'stings'>): Change[] {
  return stings.flatMap(({ name, text, key }) =>
    key
      ? put(
          'hazard',
          key.id,
          (known) => known ?? { ...BLANK_HAZARD, ...key, name, text, route: route.id, removed: false },
        )
      : [],
  );
}

/** Outside a game, no GM's phone will ever see the check. */
export function awaitsGm({ seat, data }: Entry<'attempt'>): boolean {
  return data.provisional && !!seat;
}

export const climbingFolds = {
  route: ({ data }) => [
    put('route', data.id, (route = BLANK_ROUTE) => ({
      ...route,
      ...data.set,
      studied: { ...route.studied, ...data.studied },
      ropes: { ...route.ropes, ...data.ropes },
      handsFull: { ...route.handsFull, ...data.handsFull },
      modifiers: { ...route.modifiers, ...data.modifiers },
    })),
  ],
  hazard: ({ data, secrecy }) => {
    const edited = (key?: Hazard) => ({ ...BLANK_HAZARD, removed: false, ...key, ...data.set });
    const onRing = put('keyring', data.route.id, (ring) => ({
      keys: { ...ring?.keys, [data.id]: edited(ring?.keys[data.id]) },
    }));
    return [put('hazard', data.id, (key) => ({ ...edited(key), route: data.route.id })), ...(secrecy ? [onRing] : [])];
  },
  attempt: (entry) => [
    ...moveClimber(entry),
    ...learnKeys(entry.data),
    ...(awaitsGm(entry) ? [begin('verdict', entry.id, () => ({}))] : []),
  ],
  shift: (entry) => (entry.data.turned ? turnClimber(entry) : moveClimber(entry)),
} satisfies ByKind<Change[]>;

export const climbingIndexers: Indexers = {
  route: (route) => ({
    ...listedUnlessRemoved(route),
    ...indexedIf(!!route.name && !route.removed, NAMED),
    ...indexedIf(!!route.opener && !route.removed, OPENED),
  }),
  hazard: ({ route, removed }) => indexedIf(!removed, route),
  perch: ({ footing, who, route }): IndexKeys =>
    isOnRoute(footing) ? { [LISTED]: 1, [who.id]: 0, [route.id]: 0 } : {},
};
