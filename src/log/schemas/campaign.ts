import * as v from 'valibot';
import { HOUSE_RULES } from '../../rules/house';
import { amount, count, entryId, flag, named, rolls, tableRows, text, thingId, whole } from './fields';

const houseChanges = v.partial(
  v.object({
    haul: v.picklist(HOUSE_RULES.haul),
    extremes: v.picklist(HOUSE_RULES.extremes),
    advantage: v.picklist(HOUSE_RULES.advantage),
    ninthRow: v.picklist(HOUSE_RULES.ninthRow),
  }),
);

const tableId = v.pipe(v.string(), v.regex(/^[0-9a-z]{1,48}$/, 'Invalid id'));

const die = v.pipe(
  v.object({ count: whole(1, 100), sides: whole(1, 10_000), digits: v.optional(flag) }),
  v.check(({ count, sides, digits }) => !digits || (count <= 3 && sides === 6)),
);
const tableRow = v.object({ ...tableRows.item.entries, column: v.optional(count) });

const tableFields = v.object({
  name: text,
  die,
  rows: v.array(tableRow),
  columns: v.optional(v.array(v.object({ name: text, die }))),
  removed: flag,
});
export type TableFields = v.InferOutput<typeof tableFields>;

/** A row written out, or a run of the rows of the version before, with `shift` added to their numbers. */
const rowPiece = v.union([tableRow, v.object({ from: count, count, shift: amount })]);
export type RowPiece = v.InferOutput<typeof rowPiece>;

export const campaignSchemas = {
  strike: v.object({
    entry: entryId,
    struck: flag,
    /** The latest entry that an undo knowingly took with it. Any later one from another seat has lost a clash. */
    seen: v.optional(entryId),
  }),
  note: v.object({
    text,
    on: v.optional(thingId),
    /** The clock stamp of its first version, where the log lists it. */
    place: v.optional(v.pipe(v.string(), v.regex(/^[0-9a-z]{9}$/, 'Invalid stamp'))),
    /** Stands for the secret that it reveals, so that it is listed once if two phones reveal that. */
    source: v.optional(text),
  }),
  /** Part of a note's new version. It sets the old one aside, and is as secret as that. */
  replacement: v.object({ note: entryId }),
  erase: v.object({ entry: entryId }),
  house: v.object({ set: houseChanges }),
  table: v.object({
    id: tableId,
    name: text,
    set: v.partial(tableFields),
    /** A long table's die and rows, told against the version that the entry `base` made. */
    patch: v.optional(
      v.object({ base: entryId, ...v.pick(tableFields, ['die', 'columns']).entries, rows: v.array(rowPiece) }),
    ),
  }),
  'major-replaced': v.object({ keeper: thingId, replaced: flag }),
  roll: v.object({
    label: text,
    notation: text,
    rolls,
    /** Positions among all the faces, set after set. */
    dropped: v.array(count),
    /** What each set of dice was multiplied by, where any was. */
    times: v.optional(v.array(amount)),
    total: amount,
    /** The machine that these Operator dice were rolled for. Before 1.4 all of them were called out. */
    calledFor: v.optional(thingId),
    who: v.optional(named),
  }),
  'table-roll': v.object({ table: text, rolls, total: count, totals: v.optional(v.array(count)), text }),
};
