import { byId, type Entry, type Standing } from './entry';
import { isListed } from './marks';

export const IDLE_MS = 6 * 60 * 60 * 1000;
const DAY_MS = 24 * 60 * 60 * 1000;

interface Evening {
  start: number;
  entries: Standing[];
}

function runsOf(standings: readonly Standing[]): Evening[] {
  const dates = new Map<string | undefined, number>(standings.map(({ entry }) => [entry.id, entry.at]));
  // A note on an entry belongs to that entry's evening, however much later it is written.
  const dateOf = ({ entry: { at, kind, data } }: Standing): number => (kind === 'note' && dates.get(data.on)) || at;
  const runs: Evening[] = [];
  let last = -Infinity;
  for (const standing of standings.toSorted(
    (first, second) => dateOf(first) - dateOf(second) || byId(first.entry, second.entry),
  )) {
    if (dateOf(standing) - last >= IDLE_MS) runs.push({ start: dateOf(standing), entries: [] });
    runs.at(-1)?.entries.push(standing);
    last = dateOf(standing);
  }
  return runs;
}

/** The run of each entry, in the order of their ids, which no clock can upset. */
function sequenceOf(runs: readonly Evening[]): Evening[] {
  const placed = runs.flatMap((run) =>
    run.entries.flatMap(({ entry }) => (isBackdated(entry) ? [] : { id: entry.id, run })),
  );
  return placed.sort(byId).map(({ run }) => run);
}

/**
 * The runs that one phone wrote under a wrong clock: those in the future, and of two that are out of order, the one
 * that is further from now.
 */
function misdated(runs: readonly Evening[], sequence: readonly Evening[], now: number): Set<Evening> {
  const isOnePhones = new Set(
    runs.filter(({ entries }) => new Set(entries.map(({ entry }) => entry.author)).size === 1),
  );
  const wrong = new Set([...isOnePhones].filter(({ start }) => start >= now + IDLE_MS));
  let before: Evening | undefined;
  for (const run of sequence) {
    if (wrong.has(run)) continue;
    if (before && run.start < before.start) {
      const suspects = [before, run].filter((each) => isOnePhones.has(each));
      const [furthest] = suspects.sort((one, other) => Math.abs(other.start - now) - Math.abs(one.start - now));
      if (furthest) wrong.add(furthest);
    }
    if (!wrong.has(run)) before = run;
  }
  return wrong;
}

/** A fast clock's entries sort after the evening that they belong to, and a slow one's within it or before it. */
function hostOf(run: Evening, sequence: readonly Evening[], wrong: ReadonlySet<Evening>): Evening | undefined {
  const isSound = (other: Evening): boolean => !wrong.has(other);
  const [first, last] = [sequence.indexOf(run), sequence.lastIndexOf(run)];
  const [previous, next] = [sequence.slice(0, last).findLast(isSound), sequence.slice(last).find(isSound)];
  if (previous && sequence.lastIndexOf(previous) > first) return previous;
  const wasPutRight = next?.entries.some(({ entry }) => entry.author === run.entries[0]?.entry.author);
  const isFast = previous && previous.start < run.start;
  return isFast && !wasPutRight ? previous : (next ?? previous);
}

function seatsIn({ entries }: Evening): Set<string | undefined> {
  return new Set(entries.map(({ entry }) => entry.seat));
}

/**
 * Whether a run looks like one seat's share of an evening, under a clock that is hours out. If that phone synced only
 * at the end, its ids are as far out as its dates. But it played alone that day, and is missing from the evening.
 */
function hasStrayedFrom(evening: Evening, run: Evening): boolean {
  const [[seat, ...others], present] = [seatsIn(run), seatsIn(evening)];
  const isAlone = !!seat && others.length === 0;
  return isAlone && !present.has(seat) && !present.has(undefined) && Math.abs(run.start - evening.start) < DAY_MS;
}

/** Newest first. An evening ends after six idle hours. Undos, erasures and other bookkeeping are no part of one. */
export function eveningsOf(standings: readonly Standing[], now: number): Evening[] {
  const runs = runsOf(standings.filter(({ entry }) => isListed(entry)));
  const sequence = sequenceOf(runs);
  const wrong = misdated(runs, sequence, now);
  const evenings = new Set(runs);
  function moveInto(host: Evening | undefined, run: Evening): void {
    if (!host) return;
    host.entries = [...host.entries, ...run.entries].sort((first, second) => byId(first.entry, second.entry));
    evenings.delete(run);
  }
  for (const run of wrong) moveInto(hostOf(run, sequence, wrong), run);
  const rest = [...evenings];
  for (const [place, run] of rest.entries()) {
    const neighbours = [rest[place + 1], rest[place - 1]];
    moveInto(
      neighbours.find((other) => other && evenings.has(other) && hasStrayedFrom(other, run)),
      run,
    );
  }
  return [...evenings].reverse();
}

/** An edited note keeps its date, and a note on an entry takes that entry's. */
export function isBackdated({ kind, data }: Entry): boolean {
  return kind === 'note' && !!(data.place ?? data.on);
}
