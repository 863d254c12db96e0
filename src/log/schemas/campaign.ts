import * as v from 'valibot';
import { amount, count, entryId, flag, house, rolls, tableRows, text, thingId, whole } from './fields';

const tableId = v.pipe(v.string(), v.regex(/^[0-9a-z]{1,48}$/, 'Invalid id'));

const tableFields = v.object({
  name: text,
  die: v.object({ count: whole(1, 100), sides: whole(1, 10_000) }),
  rows: tableRows,
  removed: flag,
});
export type TableFields = v.InferOutput<typeof tableFields>;

export const campaignSchemas = {
  strike: v.object({ entry: entryId, struck: flag }),
  note: v.object({ text, on: v.optional(thingId) }),
  erase: v.object({ entry: entryId }),
  house: v.object({ set: v.partial(house) }),
  table: v.object({ id: tableId, name: text, set: v.partial(tableFields) }),
  'major-replaced': v.object({ replaced: flag }),
  roll: v.object({ label: text, notation: text, rolls, dropped: v.array(count), total: amount }),
  'table-roll': v.object({ table: text, rolls, total: count, text }),
};
