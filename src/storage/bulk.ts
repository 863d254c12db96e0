import { byId, type Entry } from '../log/entry';
import { upgraded } from '../log/upgrade';
import { append } from './append';
import { ensureCampaign } from './campaign-list';
import { readEntryRows } from './entry-rows';
import { BATCH, type Campaign, entryKey, type Progress, type Tables } from './schema';
import { storesOf, whileHeldOpen, within } from './stores';

export async function deleteCampaign(tables: Tables, campaign: string): Promise<void> {
  await Promise.all([
    within(storesOf(tables).entries, campaign).delete(),
    within(storesOf(tables).things, campaign).delete(),
    within(storesOf(tables).totals, campaign).delete(),
    within(storesOf(tables).authors, campaign).delete(),
    storesOf(tables).memberships.delete(campaign),
    storesOf(tables).campaigns.delete(campaign),
  ]);
}

/** From this many keys, one sweep between them beats asking for each. */
const MANY = 20;
/** A sweep is given up past this many keys for each that is wanted, since a few from far apart span the whole log. */
const MOST_SPARSE = 4;

async function heldAmong(tables: Tables, keys: string[]): Promise<(string | undefined)[]> {
  const { entries } = storesOf(tables);
  if (keys.length >= MANY) {
    const limit = keys.length * MOST_SPARSE;
    const swept = await entries.where('key').between(keys[0], keys.at(-1), true, true).limit(limit).primaryKeys();
    if (swept.length < limit) return swept;
  }
  return (await entries.bulkGet(keys)).map((row) => row?.key);
}

/** Those of the entries that the campaign does not hold, once each and oldest first. */
export async function newTo(tables: Tables, campaign: string, entries: readonly Entry[]): Promise<Entry[]> {
  const sorted = [...new Map(entries.map((entry) => [entry.id, entry])).values()].sort(byId);
  const keys = sorted.map(({ id }) => entryKey(campaign, id));
  const held = new Set(await heldAmong(tables, keys));
  return sorted.filter((entry) => !held.has(entryKey(campaign, entry.id)));
}

export async function lacksAny(tables: Tables, campaign: string, ids: readonly string[]): Promise<boolean> {
  return (await readEntryRows(tables, campaign, ids)).includes(undefined);
}

export async function appendInBatches(
  tables: Tables,
  campaign: string,
  entries: Entry[],
  progress?: Progress,
  size = BATCH,
): Promise<void> {
  for (let done = 0; done < entries.length; done += size) {
    progress?.(done, entries.length);
    await append(tables, campaign, entries.slice(done, done + size).map(upgraded));
  }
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

/** Each batch reads and stores its things and totals again, and nothing but a progress bar waits on a restore. */
const RESTORED_AT_ONCE = 3 * BATCH;

/** Like `addEntries`, for entries that are read from elsewhere a piece at a time. Progress is counted in pieces. */
export async function addPieces(
  tables: Tables,
  campaign: Campaign,
  pieces: readonly (() => Promise<Entry[]>)[],
  progress?: Progress,
): Promise<void> {
  await ensureCampaign(tables, campaign);
  for (const [index, read] of pieces.entries()) {
    const entries = await whileHeldOpen(tables, read());
    const onAdded: Progress = (done, total) => progress?.(index + done / total, pieces.length);
    await appendInBatches(tables, campaign.id, await newTo(tables, campaign.id, entries), onAdded, RESTORED_AT_ONCE);
  }
}
