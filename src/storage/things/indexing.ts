import { indexKeysOf } from '../../log/folds/indexes';
import type { Thing } from '../../log/things/things';
import { type Tables, type ThingRow, thingKey } from '../schema';
import { storesOf } from '../stores';
import type { Refolded } from './replay';

/** Stores things as they now stand, each under its index keys, and moves their totals to match. */
export async function storeThings(tables: Tables, campaign: string, refolded: readonly Refolded[]): Promise<void> {
  const kept: ThingRow[] = [];
  const emptied: string[] = [];
  const gains = new Map<string, number>();
  for (const { thing, cached, snapshots } of refolded) {
    const { key, type, id, since } = thing;
    const index = (state: Thing | undefined, sign: number): string[] =>
      Object.entries(indexKeysOf(type, state)).map(([indexKey, weight]) => {
        const totalKey = thingKey(campaign, since.secrecy, { type, id: indexKey });
        if (weight) gains.set(totalKey, (gains.get(totalKey) ?? 0) + sign * weight);
        return `${totalKey}/${id}`;
      });
    index(cached.at(-1)?.thing, -1);
    const indexKeys = index(snapshots.at(-1)?.thing, 1);
    if (snapshots.length > 0) kept.push({ key, indexKeys, snapshots });
    else emptied.push(key);
  }
  await Promise.all([
    storesOf(tables).things.bulkPut(kept),
    storesOf(tables).things.bulkDelete(emptied),
    addToTotals(tables, gains),
  ]);
}

async function addToTotals(tables: Tables, gains: Map<string, number>): Promise<void> {
  const changed = [...gains].filter(([, gain]) => gain !== 0);
  const totals = await storesOf(tables).totals.bulkGet(changed.map(([key]) => key));
  const rows = changed.map(([key, gain], index) => ({ key, total: (totals[index]?.total ?? 0) + gain }));
  await Promise.all([
    storesOf(tables).totals.bulkPut(rows.filter(({ total }) => total !== 0)),
    storesOf(tables).totals.bulkDelete(rows.flatMap(({ key, total }) => (total === 0 ? key : []))),
  ]);
}
