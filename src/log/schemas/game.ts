import * as v from 'valibot';
import { entryId, flag, named, text, thingId } from './fields';

export const gameSchemas = {
  game: v.object({ id: thingId, name: text }),
  sealing: v.object({ allowed: flag }),
  /** Stands in for a reveal that was undone before any code carried it. */
  withdrawn: v.object({}),
  /** Accepts what the action `entry` lost. It does not need that, which may be void. */
  clash: v.object({
    entry: entryId,
    /** There were two of this carcass, so the later cut stands after all. */
    cuts: v.optional(v.object({ id: text, name: text })),
  }),
  seat: v.object({
    /** The GM's seat or a character's. */
    taken: named,
    left: v.optional(named),
    /** The authors and keepers from this phone's solo play, whose entries and things are now the seat's. */
    claims: v.optional(v.array(text)),
  }),
};
