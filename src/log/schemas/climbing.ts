import * as v from 'valibot';
import { ROUTE_KINDS } from '../../rules/climbing/climb-chance';
import { CLIMB_OUTCOMES, DIRECTIONS, LENGTH, MOST_LEGS } from '../../rules/climbing/climbing';
import { FOOTINGS } from '../../rules/climbing/footing';
import { BITES, MOST_CHANCE, PENALTIES } from '../../rules/climbing/hazards';
import { amount, count, feet, flag, house, named, opener, rolls, text, thingId, whole } from './fields';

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
  place: v.exactOptional(v.nullable(v.tuple([feet, feet]))),
  chance: v.exactOptional(v.nullable(whole(1, MOST_CHANCE))),
  removed: flag,
});

const byClimber = v.optional(v.record(thingId, flag));

/** A key that bit. `key` is the rest of it, which the table now knows. */
const sting = v.object({
  name: text,
  text,
  damage: v.nullable(count),
  key: v.optional(
    v.object({
      id: thingId,
      ...v.pick(hazardFields, ['bites', 'modifier', 'damage', 'penalty', 'place', 'chance']).entries,
    }),
  ),
});

const lines = v.array(v.object({ label: text, value: amount, placed: v.optional(flag) }));
const footing = v.picklist(FOOTINGS);

/** What a check was rolled against. */
export const climbTerms = v.object({
  stance: v.object({ ...shape, position: feet }),
  lines: v.object({ climb: lines, crawl: lines }),
  chances: v.object({ climb: v.nullable(count), crawl: v.nullable(count) }),
});

/** What came of it. */
export const climbResult = {
  rolls,
  outcome: v.picklist(CLIMB_OUTCOMES),
  reached: feet,
  fall: feet,
  position: feet,
  footing,
  damage: count,
  stings: v.array(sting),
  /** The fall as it was first rolled, if it has since come to call for another number of dice. */
  rolledFall: v.optional(v.object({ fall: feet, faces: v.array(count) })),
};

export const climbingSchemas = {
  route: v.object({
    id: thingId,
    name: text,
    created: v.optional(flag),
    opener,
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
    ...climbTerms.entries,
    house,
    ...climbResult,
    /** Rolled on a route from another phone, whose secret keys it could not know. */
    provisional: flag,
    /** The known keys whose chance has been rolled and did not come up, so that settling does not roll it again. */
    missed: v.optional(v.array(thingId)),
    /** How many went in this one roll. The others are part of the first. */
    company: v.optional(count),
  }),
  shift: v.object({
    who: named,
    route: named,
    stance: v.object(shape),
    reason: v.picklist(['changed', 'left', 'ruled']),
    position: feet,
    footing,
    text,
    /** They only turned round, wherever their last check is settled to have left them. */
    turned: v.optional(flag),
  }),
};
