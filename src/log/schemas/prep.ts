import * as v from 'valibot';
import { PLAN_KINDS } from '../things/plans';
import { statblockFields } from './dissection';
import { amount, count, flag, text, thingId } from './fields';

const levelFields = v.object({
  name: text,
  finished: flag,
  sendAhead: v.optional(flag),
  removed: flag,
  /** Its heading in the notes, and the one above that. */
  heading: v.optional(text),
  within: v.optional(text),
});
export type LevelFields = v.InferOutput<typeof levelFields>;

const roomFields = v.object({ level: text, label: text, order: amount });
export type RoomFields = v.InferOutput<typeof roomFields>;

/** A thing's place in a room. A note is nothing more than that. */
const spotFields = v.object({
  kind: v.picklist(PLAN_KINDS),
  order: amount,
  /** Only a note's: other things have their own. */
  name: text,
  note: v.array(text),
  done: flag,
  /** A note that the players have been given. */
  told: flag,
  /** It has changed since. */
  reworded: v.optional(flag),
});
export type SpotFields = v.InferOutput<typeof spotFields>;

const fields = v.record(text, v.unknown());
export type Fields = v.InferOutput<typeof fields>;

export const prepSchemas = {
  level: v.object({ id: thingId, name: text, set: v.partial(levelFields) }),
  room: v.object({
    id: thingId,
    name: text,
    set: v.partial(roomFields),
    /** By the id of the carcass, route or machine. Null takes it out of the room. */
    spots: v.record(thingId, v.nullable(v.partial(spotFields))),
  }),
  'carcass-type': v.object({
    name: text,
    statblock: statblockFields,
    /** The carcass whose lines in the notes gave the statblock, if any did. */
    from: text,
  }),
  /** What a paste read, where that differs from the one before. The next paste is compared with it. */
  reading: v.object({ level: thingId, fields: v.record(text, v.nullable(fields)) }),
  /** Heads all that one paste wrote. */
  paste: v.object({ levels: v.array(text), things: count }),
  /** Heads a paste that edits something revealed, since a public entry cannot be part of a secret one. */
  revision: v.object({}),
};
