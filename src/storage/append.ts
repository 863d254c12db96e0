import { positionOf } from '../log/amendments';
import type { Entry } from '../log/entry';
import { isVeiled, mayNeed } from '../log/gate';
import { changesOf } from '../log/kinds/all';
import { isMarker, isVoid, marked } from '../log/marks';
import { Refusal } from '../log/refusal';
import { present } from '../log/text';
import { upgraded } from '../log/upgrade';
import { advanceHeads, authorLink, authorOf } from './authors';
import { dependentsOf } from './dependents';
import { readEntryRows } from './entry-rows';
import {
  BATCH,
  type EntryRow,
  entryKey,
  needLink,
  type Progress,
  positionLink,
  type Tables,
  thingKey,
  touchLink,
} from './schema';
import { storesOf } from './stores';
import { refold } from './things/refold';

export function linksOf(campaign: string, entry: Entry): string[] {
  const touches = changesOf(entry).map((change) => touchLink(thingKey(campaign, entry.secrecy, change), entry.id));
  const needs = entry.needs.map((id) => needLink(campaign, id));
  const authored = entry.secrecy ? [] : [authorLink(campaign, authorOf(entry), entry.id)];
  const position = positionOf(entry);
  return [...touches, ...needs, ...(position === entry.id ? [] : [positionLink(campaign, position)]), ...authored];
}

function toRow(campaign: string, entry: Entry): EntryRow {
  return { key: entryKey(campaign, entry.id), links: linksOf(campaign, entry), entry };
}

/**
 * Stores entries that the campaign does not hold yet, given oldest first, and brings its cached state up to date.
 * Rolls, undo, syncs and restores all come through here. `walked` has dependents that have just been read, by id.
 */
export async function append(
  tables: Tables,
  campaign: string,
  given: readonly Entry[],
  progress?: Progress,
  walked?: ReadonlyMap<string, EntryRow[]>,
): Promise<void> {
  const entries = given.map(upgraded);
  const rows = new Map(entries.map((entry) => [entry.id, toRow(campaign, entry)]));
  const added = new Set(rows.keys());
  async function loadNeeds(needing: readonly Entry[]): Promise<void> {
    const absent = new Set(needing.flatMap((entry) => entry.needs).filter((id) => !rows.has(id)));
    if (absent.size === 0) return;
    const stored = await readEntryRows(tables, campaign, [...absent]);
    for (const row of present(stored)) rows.set(row.entry.id, row);
  }

  await loadNeeds(entries);
  const remarked = new Set<string>();
  for (const entry of entries) {
    for (const id of entry.needs) {
      const needed = rows.get(id);
      if (!needed) throw new Refusal('An entry depends on another that is missing. Nothing was changed.');
      if (!mayNeed(entry, needed.entry)) throw new Refusal('An entry depends on a secret one. Nothing was changed.');
      if (!isMarker(entry) || id !== entry.data.entry) continue;
      rows.set(id, marked(needed, entry));
      if (!added.has(id)) remarked.add(id);
    }
  }

  const affected = new Set([...remarked, ...added]);
  if (remarked.size > 0) {
    const unwalked = [...remarked].filter((id) => !walked?.has(id));
    const known = [...remarked].flatMap((id) => walked?.get(id) ?? []);
    for (const row of [...known, ...(await dependentsOf(tables, campaign, unwalked))]) {
      if (!rows.has(row.entry.id)) rows.set(row.entry.id, row);
      affected.add(row.entry.id);
    }
    await loadNeeds(present([...affected].map((id) => rows.get(id)?.entry)));
  }

  const changed: EntryRow[] = [];
  const flipped: EntryRow[] = [];
  // Oldest first, so that each entry's needs are settled before it.
  for (const row of present([...affected].sort().map((id) => rows.get(id)))) {
    const { id } = row.entry;
    const voided = isVoid(row, (needed) => rows.get(needed)?.void);
    const flips = voided !== !!row.void;
    if (flips) row.void = voided;
    const veiled = isVeiled(row, (needed) => rows.get(needed)?.veiled);
    const veilMoves = veiled !== !!row.veiled;
    if (veilMoves) row.veiled = veiled;
    if (flips || veilMoves || added.has(id) || remarked.has(id)) changed.push(row);
    if (added.has(id) ? !voided : flips) flipped.push(row);
  }
  // One undo can void thousands. In batches, the page can draw between them.
  for (const total = changed.length; changed.length > BATCH; ) {
    await storesOf(tables).entries.bulkPut(changed.splice(0, BATCH));
    progress?.(total - changed.length, total);
  }
  await Promise.all([
    storesOf(tables).entries.bulkPut(changed),
    refold(tables, campaign, flipped),
    advanceHeads(tables, campaign, entries),
  ]);
}
