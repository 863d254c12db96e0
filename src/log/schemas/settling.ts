import * as v from 'valibot';
import { climbResult, climbTerms } from './climbing';
import { entryId, flag, named, text, whole } from './fields';

const masked = v.array(v.pipe(text, v.base64()));

export const settlingSchemas = {
  /** The secrets of a revealed thing, in a form that only settling reads. */
  seal: v.object({
    subject: text,
    salt: text,
    pieces: masked,
    overlay: v.optional(masked),
    version: v.optional(masked),
    /** It was sent ahead, and opens with a number of this length. */
    digits: v.optional(whole(1, 20)),
  }),
  /** Secret. The numbers of what is sent ahead, by the id of the thing, room or type. */
  numbers: v.object({ numbers: v.record(text, text) }),
  /** Spent on a carcass whose facts are on the GM's phone. */
  question: v.object({ dissection: entryId, who: named, type: text, question: text }),
  /** What the route's secret keys made of a check that was rolled on another phone. */
  settlement: v.object({
    attempt: entryId,
    who: named,
    route: named,
    result: v.object({ ...climbResult, ...v.partial(climbTerms).entries }),
    /** The GM changed it by hand, so it outranks any other. */
    edited: v.optional(flag),
    /** Play had moved on, so the climber stays where they are. */
    stays: v.optional(flag),
  }),
};
