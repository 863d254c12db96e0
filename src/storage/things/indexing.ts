import { shelvesOf } from '../../log/folds/indexes';
import type { Thing } from '../../log/things/things';
import { type Tables, type ThingRow, thingKey } from '../schema';
import type { Refolded } from './replay';

/** Stores things as they now stand, each on its shelves, and moves the shelves' totals to match. */
export async function storeThings(tables: Tables, campaign: string, refolded: readonly Refolded[]): Promise<void> {
  const kept: ThingRow[] = [];
  const emptied: string[] = [];
  const gains = new Map<string, number>();
  for (const { thing, cached, snapshots } of refolded) {
    const { key, type, id, since } = thing;
    const shelve = (state: Thing | undefined, sign: number): string[] =>
      Object.entries(shelvesOf(type, state)).map(([shelf, weight]) => {
        const shelfKey = thingKey(campaign, since.secrecy, { type, id: shelf });
        if (weight) gains.set(shelfKey, (gains.get(shelfKey) ?? 0) + sign * weight);
        return `${shelfKey}/${id}`;
      });
    shelve(cached.at(-1)?.thing, -1);
    const shelves = shelve(snapshots.at(-1)?.thing, 1);
    if (snapshots.length > 0) kept.push({ key, shelves, snapshots });
    else emptied.push(key);
  }
  await Promise.all([tables.things.bulkPut(kept), tables.things.bulkDelete(emptied), addToTotals(tables, gains)]);
}

async function addToTotals(tables: Tables, gains: Map<string, number>): Promise<void> {
  const changed = [...gains].filter(([, gain]) => gain !== 0);
  const totals = await tables.totals.bulkGet(changed.map(([key]) => key));
  const rows = changed.map(([key, gain], index) => ({ key, total: (totals[index]?.total ?? 0) + gain }));
  await Promise.all([
    tables.totals.bulkPut(rows.filter(({ total }) => total !== 0)),
    tables.totals.bulkDelete(rows.flatMap(({ key, total }) => (total === 0 ? key : []))),
  ]);
}
