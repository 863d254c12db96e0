import { byId, type Entry } from '../log/entry';
import { isMarker } from '../log/marks';
import { Refusal } from '../log/refusal';
import { leavingWith } from '../log/take-back';
import { present } from '../log/text';
import { appendInBatches, newTo } from './bulk';
import { ensureCampaign } from './campaign-list';
import { dependentsOf } from './dependents';
import { remove } from './remove';
import { type Campaign, entryKey, type Merge, type Progress, type Tables, within } from './schema';

// A share from 1.0 holds whatever its sender picked, so it goes only into a solo campaign, and can be taken back.

/** Newest first. */
export async function listMerges(tables: Tables, campaign: string): Promise<Merge[]> {
  return (await within(tables.merges, campaign).toArray()).sort((first, second) => second.at - first.at);
}

async function mergedIds(tables: Tables, campaign: string): Promise<Set<string>> {
  return new Set((await listMerges(tables, campaign)).flatMap(({ entryIds }) => entryIds));
}

async function refuseGame(tables: Tables, campaign: string): Promise<void> {
  if ((await tables.memberships.get(campaign))?.game) throw new Refusal('That campaign is a game now, and only syncs.');
}

/** Adds a share's entries, and remembers enough to take them back. */
export async function merge(
  tables: Tables,
  campaign: Campaign,
  entries: readonly Entry[],
  about: Pick<Merge, 'at' | 'from' | 'sender' | 'openBefore'>,
  progress?: Progress,
): Promise<Merge> {
  await refuseGame(tables, campaign.id);
  await ensureCampaign(tables, campaign);
  const [fresh, earlier] = [await newTo(tables, campaign.id, entries), await mergedIds(tables, campaign.id)];
  const ownErased = fresh.flatMap((entry) =>
    entry.kind === 'erase' && !earlier.has(entry.data.entry) ? entryKey(campaign.id, entry.data.entry) : [],
  );
  const record = {
    ...about,
    key: entryKey(campaign.id, `${fresh[0]?.id}${about.at}`),
    entryIds: fresh.map(({ id }) => id),
    repeated: entries.map(({ id }) => id).filter((id) => earlier.has(id)),
    erased: present(await tables.entries.bulkGet(ownErased)).map(({ entry }) => entry),
  };
  await appendInBatches(tables, campaign.id, fresh, progress);
  if (fresh.length > 0) await tables.merges.put(record);
  return record;
}

/** Gives each other merge those of a merge's entries that it brought too. Returns the rest. */
async function handOver(tables: Tables, campaign: string, record: Merge): Promise<Set<string>> {
  const rest = new Set(record.entryIds);
  for (const other of await listMerges(tables, campaign)) {
    const shared = other.key === record.key ? [] : (other.repeated ?? []).filter((id) => rest.delete(id));
    if (shared.length === 0) continue;
    const erased = [...(other.erased ?? []), ...(record.erased ?? [])];
    await tables.merges.put({ ...other, entryIds: [...other.entryIds, ...shared], erased });
  }
  return rest;
}

/**
 * Removes a merge's entries outright: undoing them would travel, and strike them out on their writers' phones.
 * Those that a later merge also brought, or that later entries need, have to stay. Returns how many did.
 */
export async function takeBack(tables: Tables, campaign: string, { key }: Pick<Merge, 'key'>): Promise<number> {
  await refuseGame(tables, campaign);
  const record = await tables.merges.get(key);
  if (!record) throw new Refusal('That share has already been taken back.');
  const own = await handOver(tables, campaign, record);
  const brought = present(await tables.entries.bulkGet(record.entryIds.map((id) => entryKey(campaign, id))));
  const nearby = [...brought, ...(await dependentsOf(tables, campaign, record.entryIds))];
  const rows = new Map(nearby.map((row) => [row.entry.id, row]));
  const erased = record.erased ?? [];
  const leaving = leavingWith(
    [...rows.values()].map(({ entry }) => entry).sort(byId),
    own,
    new Set(erased.map(({ id }) => id)),
  );
  await remove(tables, campaign, present([...leaving].map((id) => rows.get(id))), erased);

  const stayed = brought.map(({ entry }) => entry).filter((entry) => !leaving.has(entry.id) && !isMarker(entry));
  // What stayed for being needed can be taken back later, once nothing needs it.
  const entryIds = stayed.map(({ id }) => id).filter((id) => own.has(id));
  await (entryIds.length > 0 ? tables.merges.put({ ...record, entryIds, erased: [] }) : tables.merges.delete(key));
  return stayed.length;
}
