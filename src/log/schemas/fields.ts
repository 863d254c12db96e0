import * as v from 'valibot';
import { MAJOR_RESULTS } from '../../rules/dissection/dissection';

/** Lengths are checked for the whole entry at once, fields from later releases included. */
export const text = v.string();
export const flag = v.boolean();

export function whole(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

export const count = whole(0, 1e9);
export const amount = whole(-1e9, 1e9);
/** Milliseconds since 1970, within what a Date can hold. */
export const timestamp = whole(0, 8e15);
export const feet = v.pipe(v.number(), v.minValue(0), v.maxValue(1e6));

export const entryId = v.pipe(v.string(), v.regex(/^[0-9a-z]{20}$/, 'Invalid entry id'));
export const thingId = v.pipe(v.string(), v.regex(/^[0-9a-z]{12,48}$/, 'Invalid id'));

export const authorId = v.pipe(v.string(), v.regex(/^[0-9a-z]{8}$/, 'Invalid author'));

/** A thing's id, with its name at the time. */
export const named = v.object({ id: thingId, name: text });
export type Named = v.InferOutput<typeof named>;

/** The player who brought a thing out of hiding with its number. */
export const opener = v.optional(named);

export const rolls = v.array(v.object({ purpose: text, sides: count, faces: v.array(count) }));

/** The house rules that a roll was made under. Any values pass, since a later release may add some. */
export const house = v.record(text, text);

export const majorResult = v.picklist(MAJOR_RESULTS);
export const tableRows = v.array(v.object({ low: count, high: count, text, result: v.optional(majorResult) }));
