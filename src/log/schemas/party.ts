import * as v from 'valibot';
import { SKILL_LEVELS } from '../../rules/climbing/climb-chance';
import { INT_BONUS } from '../../rules/dissection/dissection';
import { count, entryId, flag, named, text, thingId, whole } from './fields';

const characterFields = v.object({
  name: text,
  str: count,
  dex: count,
  intBonus: whole(INT_BONUS.least, INT_BONUS.most),
  dissector: flag,
  operator: flag,
  climbSkill: v.picklist(SKILL_LEVELS),
  crawlSkill: v.picklist(SKILL_LEVELS),
  gear: count,
  capacity: v.nullable(count),
  crushedHand: flag,
  injuries: text,
  removed: flag,
});
export type CharacterFields = v.InferOutput<typeof characterFields>;

const itemFields = v.object({
  name: text,
  description: text,
  /** The slots that one piece fills. */
  each: whole(0, 1000),
});
export type ItemFields = v.InferOutput<typeof itemFields>;

const lot = { by: v.nullable(named), stash: v.optional(text), count, source: text };

export const partySchemas = {
  character: v.object({ id: thingId, name: text, created: v.optional(flag), set: v.partial(characterFields) }),
  move: v.object({
    haul: named,
    major: flag,
    slots: count,
    /** It is an item, so `slots` counts pieces. */
    pieces: v.optional(flag),
    /** With the like hauls that its parts move. */
    total: v.optional(count),
    /** The other stacks that its parts move, in one sale or one picking up. */
    also: v.optional(v.array(v.object({ name: text, count, pieces: flag, from: v.nullable(named) }))),
    /** Null is the ground. */
    from: v.nullable(named),
    to: v.union([named, v.picklist(['ground', 'used', 'traded'])]),
    /** Where on the ground. */
    fromStash: v.optional(text),
    toStash: v.optional(text),
    trade: v.optional(v.object({ partner: text, price: text })),
  }),
  /** Makes a haul that no dissection gave, or edits any haul. */
  item: v.object({
    id: thingId,
    name: text,
    set: v.partial(itemFields),
    /** With `inSlots` it is salvage, and stacks with what dissections give. */
    gained: v.optional(v.object({ ...lot, inSlots: v.optional(flag) })),
    /** The edit is to one holder's share of `haul`, which becomes a haul of its own. The rest is as it stood. */
    share: v.optional(v.object({ ...lot, haul: thingId, room: v.optional(text), was: v.partial(itemFields) })),
  }),
  /** Harm from an entry has been copied onto a paper sheet. */
  tick: v.object({ who: named, entry: entryId, damage: count }),
};
