import type { Entry } from '../../log/entry';
import { changesOf } from '../../log/kinds/all';
import { present } from '../../log/text';
import { applyChange, type Change, type ThingRef } from '../../log/things/things';
import { LAST, type Snapshot, type Tables, touchLink } from '../schema';
import { storesOf } from '../stores';
import { readThingRows } from './thing-rows';

const SNAPSHOT_EVERY = 24;
const SNAPSHOTS_KEPT = 3;

interface Step {
  entry: Entry;
  change: Change;
}

export interface Touched extends ThingRef {
  key: string;
  /** The oldest entry that came or went. */
  since: Entry;
  steps: Step[];
  /** How many of its entries have just gone out of force. */
  gone: number;
}

export interface Refolded {
  thing: Touched;
  /** Its snapshots before the change. */
  cached: Snapshot[];
  snapshots: Snapshot[];
}

function foldOnto(earlier: readonly Snapshot[], steps: readonly Step[]): Snapshot[] {
  const snapshots = [...earlier];
  for (const { entry, change } of steps) {
    const { count = 0, thing } = snapshots.at(-1) ?? {};
    if (count % SNAPSHOT_EVERY !== 0) snapshots.pop();
    snapshots.push({ upTo: entry.id, count: count + 1, thing: applyChange(thing, change, entry) });
  }
  return snapshots.slice(-SNAPSHOTS_KEPT);
}

async function replay(tables: Tables, touched: Touched, cached: readonly Snapshot[]): Promise<Snapshot[]> {
  const { key, type, id, since, gone } = touched;
  // Undoing the action that made it leaves nothing to read.
  if (touched.steps.length === 0 && gone === cached.at(-1)?.count) return [];
  const earlier = cached.filter((snapshot) => snapshot.upTo < since.id);
  const rows = await storesOf(tables)
    .entries.where('links')
    .between(touchLink(key, earlier.at(-1)?.upTo ?? ''), touchLink(key, LAST), false)
    .toArray();
  const steps = rows.flatMap(({ entry, void: isVoid }) =>
    changesOf(entry)
      .filter((change) => !isVoid && change.type === type && change.id === id)
      .map((change) => ({ entry, change })),
  );
  return foldOnto(earlier, steps);
}

/** Folds new entries onto each thing's latest snapshot, or else replays its entries from an earlier one. */
export async function foldThings(tables: Tables, touched: readonly Touched[], areNew: boolean): Promise<Refolded[]> {
  const mayBeCached = touched.filter(({ steps }) => !(areNew && steps[0]?.change.isFirst));
  const cachedRows = present(
    await readThingRows(
      tables,
      mayBeCached.map(({ key }) => key),
    ),
  );
  const cache = new Map(cachedRows.map(({ key, snapshots }) => [key, snapshots]));
  const folded = touched.map((thing) => {
    const cached = cache.get(thing.key) ?? [];
    return { thing, cached, snapshots: foldOnto(cached, thing.steps) };
  });
  const toReplay = folded.filter(({ thing, cached }) => (cached.at(-1)?.upTo ?? '') >= thing.since.id);
  await Promise.all(
    toReplay.map(async (item) => {
      item.snapshots = await replay(tables, item.thing, item.cached);
    }),
  );
  return folded;
}
