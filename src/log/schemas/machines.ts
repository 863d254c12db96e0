import * as v from 'valibot';
import { FULL_HEALTH } from '../../rules/machines/health';
import { CORE_STATES, ROLES } from '../../rules/machines/power';
import { count, feet, flag, house, named, rolls, text, thingId, whole } from './fields';

/** What anyone can see of a machine or a power source. */
const cardFields = v.object({
  name: text,
  role: v.picklist(ROLES),
  purpose: text,
  size: feet,
  power: text,
  gives: v.array(text),
  supply: v.nullable(text),
  on: flag,
  unstoppable: flag,
  core: v.picklist(CORE_STATES),
  symptoms: text,
  groaning: flag,
  supplyBroken: flag,
  destroyed: flag,
  /** Someone has spent the turn. Whether it was needed is secret. */
  setUp: flag,
  fed: v.nullable(v.object({ what: text, plainlyWrong: flag })),
  /** Party members who are not nearby. */
  away: v.array(thingId),
  bystanders: whole(0, 99),
  /** The campaign, on some phone, that holds its secrets. */
  keeper: text,
  removed: flag,
  /** A GM who keeps to paper has its Health, and says what each run does. */
  gmRuns: v.optional(flag),
  /** Fields that the table has yet to discover. */
  withheld: v.optional(v.array(text)),
});
export type CardFields = v.InferOutput<typeof cardFields>;

const health = whole(0, FULL_HEALTH);

/** What only the GM knows of it. */
const worksFields = v.object({
  health,
  needsSetUp: flag,
  supplies: text,
  wrongSupplies: flag,
  good: text,
  bad: text,
  wrong: text,
  replicates: flag,
  directives: flag,
  spirit: text,
  spiritHp: count,
  notes: text,
});
export type WorksFields = v.InferOutput<typeof worksFields>;

const fuse = v.object({ rounds: count, row: count });
export type Fuse = v.InferOutput<typeof fuse>;

const damage = v.object({ full: count, onSave: v.optional(count) });

/** The part of a catastrophe that the table sees. */
const mishap = v.object({
  text,
  rolls,
  damage: v.optional(damage),
  radius: v.optional(feet),
  victims: v.optional(v.array(text)),
  /** Who of the party was in reach, if anyone could be hurt. */
  nearby: v.optional(v.array(named)),
  breach: v.optional(v.object({ core: named, damage })),
  destroyed: flag,
  supplyBroken: flag,
});
export type Mishap = v.InferOutput<typeof mishap>;

const aftermath = {
  machine: named,
  symptoms: text,
  groaning: flag,
};

export const machineSchemas = {
  machine: v.object({
    id: thingId,
    name: text,
    created: v.optional(flag),
    set: v.partial(cardFields),
    accustomed: v.optional(v.record(thingId, flag)),
    /** A field that is no longer withheld. */
    disclosed: v.optional(text),
    /** The name of a new `supply`. */
    feeder: v.optional(text),
    /** The roll that picked it from the machine list. */
    rolls: v.optional(rolls),
  }),
  works: v.object({
    id: thingId,
    name: text,
    set: v.partial(worksFields),
    /** Null puts a fuse out. */
    fuses: v.optional(v.record(thingId, v.nullable(fuse))),
    rolls: v.optional(rolls),
    run: v.optional(
      v.object({ health, wrongSupplies: flag, setUp: flag, operator: count, breakdown: count, wear: flag }),
    ),
    row: v.optional(count),
    /** The GM's word for secrets that another phone held. It stands for all that came before it. */
    recalled: v.optional(flag),
  }),
  run: v.object({
    ...aftermath,
    mishap: v.nullable(mishap),
    who: named,
    skilled: flag,
    accustomed: flag,
    house,
    operator: whole(1, 6),
    /** The faces that the operator rolled and called out. */
    called: v.optional(v.array(whole(1, 6))),
    /** The GM said how it went, so no Breakdown die was rolled. */
    byWord: v.optional(flag),
    result: v.picklist(['good', 'odd', 'bad']),
    output: text,
  }),
  round: v.object({ keeper: thingId, round: count }),
  catastrophe: v.object({ ...aftermath, mishap, house }),
  repair: v.object({
    who: named,
    job: v.picklist(['health', 'supply', 'component']),
    target: named,
    rolls,
    hours: count,
    supplies: text,
    passed: flag,
    symptoms: v.optional(text),
  }),
};
