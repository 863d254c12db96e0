import { clashLink, type EntryRow, entryKey, LAST, type Tables } from './schema';
import { storesOf } from './stores';

/** As stored, secret or not. Undefined for each that the campaign lacks. */
export function readEntryRows(
  tables: Tables,
  campaign: string,
  ids: readonly string[],
): Promise<(EntryRow | undefined)[]> {
  return storesOf(tables).entries.bulkGet(ids.map((id) => entryKey(campaign, id)));
}

/** The rows of the actions that lost a clash, from some clock stamp on, newest first. */
export function readLosers(tables: Tables, campaign: string, from = '', limit = Infinity): Promise<EntryRow[]> {
  const range = storesOf(tables).entries.where('links').between(clashLink(campaign, from), clashLink(campaign, LAST));
  return range.reverse().limit(limit).toArray();
}
