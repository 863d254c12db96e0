import { type EntryRow, entryKey, type Tables } from './schema';
import { storesOf } from './stores';

/** As stored, secret or not. Undefined for each that the campaign lacks. */
export function readEntryRows(
  tables: Tables,
  campaign: string,
  ids: readonly string[],
): Promise<(EntryRow | undefined)[]> {
  return storesOf(tables).entries.bulkGet(ids.map((id) => entryKey(campaign, id)));
}
