import { byId, type Entry, type Standing } from '../../log/entry';
import { changesOf, isStacked } from '../../log/kinds/all';
import type { ThingRef, ThingType } from '../../log/things/things';
import type { Span } from '../../storage/reading/pages';
import type { Reader } from '../../storage/reading/reader';
import { BATCH } from '../../storage/schema';

/** Their entries record where things stood afterwards, so they come and go like a stack. */
const SEQUENCES: ThingType[] = ['machine', 'perch', 'round'];

/** For each sequence that the entries are in, the oldest of them. */
function oldestInEach(entries: readonly Entry[]): { ref: ThingRef; entry: Entry }[] {
  const oldest = new Map<string, { ref: ThingRef; entry: Entry }>();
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
  ref: ThingRef,
  from: Omit<Span, 'limit'>,
  isWanted: (other: Standing) => boolean | Promise<boolean>,
): Promise<Standing | undefined> {
  // It is usually close by, but a machine's first entry takes all its runs with it.
  for (let after = from.after, limit = 20; after; limit = Math.min(limit * 4, BATCH)) {
    const { entries, next } = await reader.page({ ...from, after, limit }, [ref]);
    for (const other of entries) if (isStacked(other.entry) && (await isWanted(other))) return other;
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
  for (const { ref, entry } of oldestInEach(entries)) {
    const later = await nearest(
      reader,
      ref,
      { after: entry.id, oldestFirst: true },
      (other) => !other.void && !own.has(other.entry.id),
    );
    if (later) return later.entry;
  }
  return undefined;
}

/** An entry before one of these that has been undone or redone since, so that they no longer follow from it. */
export async function earlierChanged(reader: Reader, entries: readonly Entry[]): Promise<Entry | undefined> {
  for (const { ref, entry } of oldestInEach(entries)) {
    const stood = (other: Standing): Promise<boolean> => wasInForce(reader, other.entry, entry.id);
    const before = await nearest(
      reader,
      ref,
      { after: entry.id },
      async (other) => !other.void || (await stood(other)),
    );
    if (before && (before.void || !(await stood(before)))) return before.entry;
  }
  return undefined;
}
