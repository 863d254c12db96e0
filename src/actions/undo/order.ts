import { byId, type Entry, type Standing } from '../../log/entry';
import { mayNeed } from '../../log/gate';
import { changesOf, isStacked } from '../../log/kinds/all';
import type { ThingRef, ThingType } from '../../log/things/things';
import type { Reader } from '../../storage/reading/reader';
import { BATCH } from '../../storage/schema';

/** Their entries record where things stood afterwards, so they come and go like a stack. */
const SEQUENCES: ThingType[] = ['machine', 'perch', 'round'];

interface Link {
  ref: ThingRef;
  entry: Entry;
}

/** For each sequence that the entries are in, the oldest of them. */
function oldestInEach(entries: readonly Entry[]): Link[] {
  const oldest = new Map<string, Link>();
  for (const entry of entries.filter(isStacked)) {
    for (const ref of changesOf(entry).filter(({ type }) => SEQUENCES.includes(type))) {
      const known = oldest.get(ref.id);
      if (!known || entry.id < known.entry.id) oldest.set(ref.id, { ref, entry });
    }
  }
  return [...oldest.values()];
}

async function nearest(
  reader: Reader,
  { ref, entry }: Link,
  oldestFirst: boolean,
  isWanted: (other: Standing) => boolean | Promise<boolean>,
): Promise<Standing | undefined> {
  // It is usually close by, but a machine's first entry takes all its runs with it.
  for (let after: string | undefined = entry.id, limit = 20; after; limit = Math.min(limit * 4, BATCH)) {
    const { entries, next } = await reader.page({ oldestFirst, after, limit }, [ref]);
    // A secret entry must not stand in a public one's way, or the refusal would betray it.
    const stacked = entries.filter((other) => isStacked(other.entry) && mayNeed(entry, other.entry));
    for (const other of stacked) if (await isWanted(other)) return other;
    after = next;
  }
  return undefined;
}

async function wasInForce(reader: Reader, entry: Entry, moment: string): Promise<boolean> {
  const action = await reader.entry(entry.of ?? entry.id);
  if (!action?.markedBy || action.markedBy < moment) return !action?.struck;
  const strikes = (await reader.dependents(action.entry)).flatMap(({ entry: other }) =>
    other.kind === 'strike' && other.data.entry === action.entry.id && other.id < moment ? other : [],
  );
  return !strikes.sort(byId).at(-1)?.data.struck;
}

/** An entry in force that came after one of these, and is not among them. */
export async function laterInForce(reader: Reader, entries: readonly Entry[]): Promise<Entry | undefined> {
  const own = new Set(entries.map(({ id }) => id));
  for (const link of oldestInEach(entries)) {
    const later = await nearest(reader, link, true, (other) => !other.void && !own.has(other.entry.id));
    if (later) return later.entry;
  }
  return undefined;
}

/** An entry before one of these that has been undone or redone since, so that they no longer follow from it. */
export async function earlierChanged(reader: Reader, entries: readonly Entry[]): Promise<Entry | undefined> {
  for (const link of oldestInEach(entries)) {
    const stood = (other: Standing): Promise<boolean> => wasInForce(reader, other.entry, link.entry.id);
    const before = await nearest(reader, link, false, async (other) => !other.void || (await stood(other)));
    if (before && (before.void || !(await stood(before)))) return before.entry;
  }
  return undefined;
}
