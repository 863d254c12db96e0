import type { Entry } from '../log/entry';
import { shelvesOf } from '../log/folds/shelves';
import { changesOf } from '../log/kinds/all';
import { present } from '../log/text';
import { applyChange, type Change, shortfallsOf, type Thing, type ThingRef } from '../log/things';
import { type EntryRow, LAST, type Snapshot, type Tables, type ThingRow, thingKey, touchLink } from './schema';
import { readThingRows } from './thing-rows';

const SNAPSHOT_EVERY = 24;
const SNAPSHOTS_KEPT = 3;

interface Step {
  entry: Entry;
  change: Change;
}

interface Touched extends ThingRef {
  key: string;
  /** The oldest entry that came or went. */
  since: Entry;
  steps: Step[];
  /** How many of its entries have just gone out of force. */
  gone: number;
}

function touchedBy(campaign: string, rows: readonly EntryRow[]): Touched[] {
  const touched = new Map<string, Touched>();
  for (const { entry, void: isVoid } of rows) {
    for (const change of changesOf(entry)) {
      const key = thingKey(campaign, entry.secrecy, change);
      const thing = touched.get(key) ?? { key, type: change.type, id: change.id, since: entry, steps: [], gone: 0 };
      touched.set(key, thing);
      if (isVoid) thing.gone++;
      else thing.steps.push({ entry, change });
    }
  }
  return [...touched.values()];
}

function foldOnto(earlier: readonly Snapshot[], steps: readonly Step[], source?: Thing): Snapshot[] {
  const snapshots = [...earlier];
  for (const { entry, change } of steps) {
    const { count = 0, thing } = snapshots.at(-1) ?? {};
    if (count % SNAPSHOT_EVERY !== 0) snapshots.pop();
    snapshots.push({ upTo: entry.id, count: count + 1, thing: applyChange(thing, change, entry, source) });
  }
  return snapshots.slice(-SNAPSHOTS_KEPT);
}

async function replay(
  tables: Tables,
  campaign: string,
  touched: Touched,
  cached: readonly Snapshot[],
): Promise<Snapshot[]> {
  const { key, type, id, since, gone } = touched;
  // Undoing the action that made it leaves nothing to read.
  if (touched.steps.length === 0 && gone === cached.at(-1)?.count) return [];
  const earlier = cached.filter((snapshot) => snapshot.upTo < since.id);
  const rows = await tables.entries
    .where('links')
    .between(touchLink(key, earlier.at(-1)?.upTo ?? ''), touchLink(key, LAST), false)
    .toArray();
  const steps = rows.flatMap(({ entry, void: isVoid }) =>
    changesOf(entry)
      .filter((change) => !isVoid && change.type === type && change.id === id)
      .map((change) => ({ entry, change })),
  );
  const splitFrom = steps[0]?.change.splitFrom;
  const source = splitFrom
    ? await tables.things.get(thingKey(campaign, since.secrecy, { type, id: splitFrom }))
    : undefined;
  return foldOnto(earlier, steps, source?.snapshots.at(-1)?.thing);
}

/** The things split from this one that now get more of it, or less. */
function outdatedSplits(campaign: string, { type, since }: Touched, before?: Thing, after?: Thing): Touched[] {
  const [was, is] = [shortfallsOf(before), shortfallsOf(after)];
  return Object.keys({ ...was, ...is })
    .filter((id) => was[id] !== is[id])
    .map((id) => ({ key: thingKey(campaign, since.secrecy, { type, id }), type, id, since, steps: [], gone: 0 }));
}

/** Updates the things touched by entries that have just come into force or out of it, given oldest first. */
export async function refold(tables: Tables, campaign: string, flipped: readonly EntryRow[]): Promise<void> {
  let touched = touchedBy(campaign, flipped);
  while (touched.length > 0) touched = await refoldThings(tables, campaign, touched);
}

/** Returns the things that have to be folded again as a result. */
async function refoldThings(tables: Tables, campaign: string, touched: readonly Touched[]): Promise<Touched[]> {
  const mayBeCached = touched.filter(({ steps }) => !steps[0]?.change.isFirst);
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
  const toReplay = folded.filter(
    ({ thing, cached }) => (cached.at(-1)?.upTo ?? '') >= thing.since.id || thing.steps[0]?.change.splitFrom,
  );
  await Promise.all(
    toReplay.map(async (item) => {
      item.snapshots = await replay(tables, campaign, item.thing, item.cached);
    }),
  );

  const kept: ThingRow[] = [];
  const emptied: string[] = [];
  const gains = new Map<string, number>();
  for (const { thing, cached, snapshots } of folded) {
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
  return folded.flatMap(({ thing, cached, snapshots }) =>
    outdatedSplits(campaign, thing, cached.at(-1)?.thing, snapshots.at(-1)?.thing),
  );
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
