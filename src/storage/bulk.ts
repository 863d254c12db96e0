import { byId, type Entry } from '../log/entry';
import { isMarker } from '../log/marks';
import { withoutMerge } from '../log/take-back';
import { append } from './append';
import { ensureCampaign } from './campaign-list';
import { BATCH, type Campaign, entryKey, type Merge, type Progress, type Tables, within } from './schema';

async function clearLog(tables: Tables, campaign: string): Promise<void> {
  await Promise.all([
    within(tables.entries, campaign).delete(),
    within(tables.things, campaign).delete(),
    within(tables.totals, campaign).delete(),
    within(tables.authors, campaign).delete(),
  ]);
}

export async function deleteCampaign(tables: Tables, campaign: string): Promise<void> {
  await Promise.all([clearLog(tables, campaign), within(tables.merges, campaign).delete()]);
  await Promise.all([tables.campaigns.delete(campaign), tables.memberships.delete(campaign)]);
}

/** Those of the entries that the campaign does not hold, once each and oldest first. */
export async function newTo(tables: Tables, campaign: string, entries: readonly Entry[]): Promise<Entry[]> {
  const sorted = [...new Map(entries.map((entry) => [entry.id, entry])).values()].sort(byId);
  const [first, last] = [sorted[0], sorted.at(-1)];
  if (!first || !last) return [];
  const held = await tables.entries
    .where('key')
    .between(entryKey(campaign, first.id), entryKey(campaign, last.id), true, true)
    .primaryKeys();
  const heldKeys = new Set(held);
  return sorted.filter((entry) => !heldKeys.has(entryKey(campaign, entry.id)));
}

export async function appendInBatches(
  tables: Tables,
  campaign: string,
  entries: Entry[],
  progress?: Progress,
): Promise<void> {
  for (let done = 0; done < entries.length; done += BATCH) {
    progress?.(done, entries.length);
    await append(tables, campaign, entries.slice(done, done + BATCH));
  }
}

async function storedEntries(tables: Tables, campaign: string): Promise<Entry[]> {
  return (await within(tables.entries, campaign).toArray()).map((row) => row.entry);
}

async function replaceLog(tables: Tables, campaign: string, entries: Entry[]): Promise<void> {
  await clearLog(tables, campaign);
  await appendInBatches(tables, campaign, entries);
}

/** The union of a campaign and some entries. Returns those that were new. */
export async function addEntries(
  tables: Tables,
  campaign: Campaign,
  entries: readonly Entry[],
  progress?: Progress,
): Promise<Entry[]> {
  await ensureCampaign(tables, campaign);
  const added = await newTo(tables, campaign.id, entries);
  await appendInBatches(tables, campaign.id, added, progress);
  return added;
}

/** Adds a share's entries, and remembers which were new so that they can be taken back. */
export async function merge(
  tables: Tables,
  campaign: Campaign,
  entries: readonly Entry[],
  { at, from }: Pick<Merge, 'at' | 'from'>,
  progress?: Progress,
): Promise<Merge> {
  const entryIds = (await addEntries(tables, campaign, entries, progress)).map((entry) => entry.id);
  const record = { key: entryKey(campaign.id, entryIds[0] ?? ''), at, from, entryIds };
  if (entryIds.length > 0) await tables.merges.put(record);
  return record;
}

export async function listMerges(tables: Tables, campaign: string): Promise<Merge[]> {
  return (await within(tables.merges, campaign).toArray()).sort((first, second) => second.at - first.at);
}

/**
 * Removes a merge's entries outright: undoing them would travel, and strike them out on their writers' phones.
 * Those that later entries need have to stay. Returns how many did.
 */
export async function takeBack(tables: Tables, campaign: string, record: Merge): Promise<number> {
  const staying = withoutMerge(await storedEntries(tables, campaign), record.entryIds);
  await replaceLog(tables, campaign, staying);
  const merged = new Set(record.entryIds);
  const entryIds = staying.filter((entry) => merged.has(entry.id) && !isMarker(entry)).map(({ id }) => id);
  // What stayed can be taken back later, once nothing needs it.
  await (entryIds.length > 0 ? tables.merges.put({ ...record, entryIds }) : tables.merges.delete(record.key));
  return entryIds.length;
}
