import * as v from 'valibot';
import {
  amount,
  count,
  entryId,
  flag,
  house,
  majorResult,
  named,
  opener,
  rolls,
  tableRows,
  text,
  thingId,
  whole,
} from './fields';

const carcassFields = v.object({
  name: text,
  type: text,
  keeper: text,
  removed: flag,
  /** Where it was found, once revealed. */
  room: v.optional(text),
  /** Of a group, such as four drones. */
  count: v.optional(count),
});
export type CarcassFields = v.InferOutput<typeof carcassFields>;

export const statblockFields = v.object({
  facts: v.array(v.object({ label: text, value: text })),
  component: text,
  rows: v.nullable(tableRows),
});
export type StatblockFields = v.InferOutput<typeof statblockFields>;

const major = v.object({ result: majorResult, text, component: v.optional(text) });
export type Major = v.InferOutput<typeof major>;

const dice = whole(0, 100);

export const dissectionSchemas = {
  carcass: v.object({ id: thingId, name: text, created: v.optional(flag), opener, set: v.partial(carcassFields) }),
  statblock: v.object({ id: thingId, name: text, set: v.partial(statblockFields) }),
  dissection: v.object({
    who: named,
    carcass: v.object({ id: v.optional(thingId), name: text, type: text }),
    room: v.optional(text),
    /** The dissector had been warned that it was cut before. */
    again: flag,
    /** How many carcasses there were to cut, if it was one of a group. */
    group: v.optional(count),
    intBonus: amount,
    skilled: flag,
    split: v.object({ questions: dice, minor: dice, major: dice }),
    house,
    rolls,
    slots: count,
    row: v.nullable(count),
    options: v.array(text),
    best: v.nullable(count),
    /** Null with a best die means that the table is on the GM's phone. */
    major: v.nullable(major),
  }),
  answer: v.object({
    dissection: entryId,
    type: text,
    question: text,
    answer: text,
    /** The question that waited for it. The first answer to that counts, unless the GM has `edited` one. */
    asked: v.optional(entryId),
    edited: v.optional(flag),
  }),
  /** Puts right the answer that it is `of`. With no answer, it takes that out of the field guide. */
  correction: v.object({ dissection: entryId, of: entryId, wasType: text, type: text, question: text, answer: text }),
  ruling: v.object({
    dissection: entryId,
    who: named,
    /** The carcass, for a component that the cut itself did not free. */
    source: v.optional(text),
    major,
    /** The result stands, so a hand that it crushed and that has healed since stays healed. */
    reworded: v.optional(flag),
    /** It counts only if the result still waited for one. */
    settles: v.optional(flag),
    /** A player wrote down what the GM said. A result that waited still does, for the GM to confirm. */
    noted: v.optional(flag),
  }),
};
