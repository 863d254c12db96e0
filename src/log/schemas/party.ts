import * as v from 'valibot';
import { SKILL_LEVELS } from '../../rules/climb-chance';
import { INT_BONUS } from '../../rules/dissection';
import { count, flag, named, text, thingId, whole } from './fields';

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

export const partySchemas = {
  character: v.object({ id: thingId, name: text, created: v.optional(flag), set: v.partial(characterFields) }),
  move: v.object({
    haul: named,
    major: flag,
    slots: count,
    /** Null is the ground. */
    from: v.nullable(named),
    to: v.union([named, v.picklist(['ground', 'used', 'traded'])]),
    trade: v.optional(v.object({ partner: text, price: text })),
  }),
};
