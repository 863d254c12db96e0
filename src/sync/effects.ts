import { byId, type Entry } from '../log/entry';
import { isListed, isMarker, marked } from '../log/marks';
import { present } from '../log/text';
import { dependentsOf } from '../storage/dependents';
import { readEntryRows } from '../storage/entry-rows';
import type { EntryRow, Tables } from '../storage/schema';

/** What new entries would do to those that a log holds already. */
export interface Effects {
  undone: Entry[];
  redone: Entry[];
  erased: Entry[];
}

function listed(rows: readonly EntryRow[]): Entry[] {
  return [...new Map(rows.map(({ entry }) => [entry.id, entry])).values()].filter(isListed).sort(byId);
}

/** `fresh` is oldest first. Nothing is written. */
export async function effectsOf(tables: Tables, campaign: string, fresh: readonly Entry[]): Promise<Effects> {
  const markers = fresh.filter(isMarker);
  const targets = [...new Set(markers.map(({ data }) => data.entry))];
  const before = present(await readEntryRows(tables, campaign, targets));
  const after = new Map(before.map((row) => [row.entry.id, row]));
  for (const marker of markers) {
    const target = after.get(marker.data.entry);
    if (target) after.set(marker.data.entry, marked(target, marker));
  }
  const markAfter = (row: EntryRow): EntryRow['mark'] => (after.get(row.entry.id) ?? row).mark;
  const withDependents = async (rows: EntryRow[]): Promise<EntryRow[]> => [
    ...rows,
    ...(await dependentsOf(
      tables,
      campaign,
      rows.map(({ entry }) => entry.id),
    )),
  ];

  const erased = before.filter((row) => row.entry.kind === 'note' && markAfter(row)?.final && !row.mark?.final);
  const going = await withDependents(before.filter((row) => markAfter(row)?.struck && !row.mark?.struck));
  const returning = await withDependents(before.filter((row) => !markAfter(row)?.struck && row.mark?.struck));
  return {
    undone: listed(going.filter((row) => !row.void && !erased.includes(row))),
    redone: listed(returning.filter((row) => row.void && !markAfter(row)?.struck)),
    erased: listed(erased),
  };
}
