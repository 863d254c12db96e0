import * as v from 'valibot';
import { ROUTE_KINDS } from '../../rules/climbing/climb-chance';
import { CLIMB_OUTCOMES, DIRECTIONS, LENGTH, MOST_LEGS } from '../../rules/climbing/climbing';
import { FOOTINGS } from '../../rules/climbing/footing';
import { BITES, PENALTIES } from '../../rules/climbing/hazards';
import { amount, count, feet, flag, house, named, rolls, text, thingId, whole } from './fields';

const shape = {
  kind: v.picklist(ROUTE_KINDS),
  direction: v.picklist(DIRECTIONS),
  length: whole(LENGTH.least, LENGTH.most),
  legs: whole(1, MOST_LEGS),
  roped: flag,
};

const routeFields = v.object({
  ...shape,
  name: text,
  poor: flag,
  line: flag,
  dark: flag,
  hostile: flag,
  /** The campaign, on some phone, that made it. */
  keeper: text,
  removed: flag,
});
export type RouteFields = v.InferOutput<typeof routeFields>;

const hazardFields = v.object({
  name: text,
  text,
  bites: v.picklist(BITES),
  modifier: amount,
  damage: text,
  penalty: v.picklist(PENALTIES),
  removed: flag,
});

const byClimber = v.optional(v.record(thingId, flag));

/** A key that bit. `key` is the rest of it, which the table now knows. */
const sting = v.object({
  name: text,
  text,
  damage: v.nullable(count),
  key: v.optional(
    v.object({ id: thingId, ...v.pick(hazardFields, ['bites', 'modifier', 'damage', 'penalty']).entries }),
  ),
});

const lines = v.array(v.object({ label: text, value: amount }));
const footing = v.picklist(FOOTINGS);

/** The part of a check that a key can change. */
export const climbResult = {
  rolls,
  outcome: v.picklist(CLIMB_OUTCOMES),
  reached: feet,
  fall: feet,
  position: feet,
  footing,
  damage: count,
  stings: v.array(sting),
};

export const climbingSchemas = {
  route: v.object({
    id: thingId,
    name: text,
    created: v.optional(flag),
    set: v.partial(routeFields),
    studied: byClimber,
    ropes: byClimber,
    handsFull: byClimber,
    /** By hazard id. A modifier is public even while its hazard is secret. */
    modifiers: v.optional(v.record(thingId, amount)),
  }),
  hazard: v.object({ id: thingId, route: named, name: text, set: v.partial(hazardFields) }),
  attempt: v.object({
    who: named,
    route: named,
    stance: v.object({ ...shape, position: feet }),
    lines: v.object({ climb: lines, crawl: lines }),
    chances: v.object({ climb: v.nullable(count), crawl: v.nullable(count) }),
    house,
    ...climbResult,
    /** Rolled on a route from another phone, whose secret keys it could not know. */
    provisional: flag,
  }),
  shift: v.object({
    who: named,
    route: named,
    stance: v.object(shape),
    reason: v.picklist(['changed', 'left', 'ruled']),
    position: feet,
    footing,
    text,
  }),
};
