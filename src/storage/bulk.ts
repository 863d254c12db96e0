import { byId, type Entry } from '../log/entry';
import { append } from './append';
import { ensureCampaign } from './campaign-list';
import { BATCH, type Campaign, entryKey, type Progress, type Tables, within } from './schema';

export async function deleteCampaign(tables: Tables, campaign: string): Promise<void> {
  await Promise.all([
    within(tables.entries, campaign).delete(),
    within(tables.things, campaign).delete(),
    within(tables.totals, campaign).delete(),
    within(tables.authors, campaign).delete(),
    within(tables.searchPages, campaign).delete(),
    within(tables.merges, campaign).delete(),
    tables.memberships.delete(campaign),
    tables.campaigns.delete(campaign),
  ]);
}

/** Those of the entries that the campaign does not hold, once each and oldest first. */
export async function newTo(tables: Tables, campaign: string, entries: readonly Entry[]): Promise<Entry[]> {
  const sorted = [...new Map(entries.map((entry) => [entry.id, entry])).values()].sort(byId);
  const keys = sorted.map(({ id }) => entryKey(campaign, id));
  const [first, last] = [keys[0], keys.at(-1)];
  if (!first || !last) return [];
  // One sweep is quickest for many, but a few from far apart would sweep the whole log.
  const held =
    keys.length > BATCH
      ? await tables.entries.where('key').between(first, last, true, true).primaryKeys()
      : (await tables.entries.bulkGet(keys)).map((row) => row?.key);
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
