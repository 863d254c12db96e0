import { type EntryRow, needLink, type Tables } from './schema';
import { storesOf } from './stores';

/** A request costs about as much as reading this many rows. */
const ROWS_PER_REQUEST = 6;
const SWEPT_AT_ONCE = 200;
const FEW = 20;

/** The rows that need any of these ids, given oldest first. A row may come twice. */
export async function needing(tables: Tables, campaign: string, ids: string[]): Promise<EntryRow[]> {
  const links = ids.map((id) => needLink(campaign, id));
  if (ids.length > FEW) {
    // One sweep is quickest, unless so much else lies between the ids that it has to be given up.
    const limit = ids.length * ROWS_PER_REQUEST;
    const swept = await storesOf(tables)
      .entries.where('links')
      .between(links[0], links.at(-1), true, true)
      .limit(limit)
      .toArray();
    const wanted = new Set(ids);
    if (swept.length < limit) return swept.filter(({ entry }) => entry.needs.some((id) => wanted.has(id)));
  }
  return (
    await Promise.all(links.map((link) => storesOf(tables).entries.where('links').equals(link).toArray()))
  ).flat();
}

/** Every stored entry that needs one of these, however indirectly. */
export async function dependentsOf(tables: Tables, campaign: string, ids: string[]): Promise<EntryRow[]> {
  const found = new Map<string, EntryRow>();
  const unasked = [...ids];
  while (unasked.length > 0) {
    for (const row of await needing(tables, campaign, unasked.sort().splice(0, SWEPT_AT_ONCE))) {
      if (!found.has(row.entry.id)) unasked.push(row.entry.id);
      found.set(row.entry.id, row);
    }
  }
  return [...found.values()];
}

/** Like `dependentsOf`, but it follows only the rows that are `wanted`, and stops at `most` of them. */
export async function firstDependentsOf(
  tables: Tables,
  campaign: string,
  id: string,
  most: number,
  wanted: (row: EntryRow) => boolean,
): Promise<EntryRow[]> {
  const found = new Map<string, EntryRow>();
  const reached = new Set([id]);
  for (const needed of reached) {
    const direct = storesOf(tables).entries.where('links').equals(needLink(campaign, needed));
    for (const row of await direct.filter(wanted).limit(most).toArray()) {
      found.set(row.entry.id, row);
      reached.add(row.entry.id);
    }
    if (found.size >= most) break;
  }
  return [...found.values()].slice(0, most);
}
