import { byId, type Entry, type Standing } from './entry';
import { isListed } from './marks';

export const IDLE_MS = 6 * 60 * 60 * 1000;

interface Evening {
  start: number;
  entries: Standing[];
}

/** An entry from the future was written under a wrong clock. It takes the date of the next sound one, or else the last. */
function dated(standings: readonly Standing[], now: number): { standing: Standing; at: number }[] {
  const isSound = ({ entry }: Standing): boolean => entry.at < now + IDLE_MS;
  const newestFirst = standings.toSorted((first, second) => byId(second.entry, first.entry));
  let nearest = newestFirst.find(isSound)?.entry.at;
  const dates = new Map<string | undefined, number>();
  for (const standing of newestFirst) {
    if (isSound(standing)) nearest = standing.entry.at;
    dates.set(standing.entry.id, nearest ?? standing.entry.at);
  }
  return newestFirst.reverse().map((standing) => {
    const { id, at, kind, data } = standing.entry;
    // A note on an entry belongs to that entry's evening, however much later it is written.
    return { standing, at: (kind === 'note' && dates.get(data.on)) || (dates.get(id) ?? at) };
  });
}

/** Newest first. An evening ends after six idle hours. Undos, erasures and other bookkeeping are no part of one. */
export function eveningsOf(standings: readonly Standing[], now: number): Evening[] {
  const played = standings.filter(({ entry }) => isListed(entry));
  const evenings: Evening[] = [];
  let last = -Infinity;
  for (const { standing, at } of dated(played, now).sort((first, second) => first.at - second.at)) {
    if (at - last >= IDLE_MS) evenings.push({ start: at, entries: [] });
    evenings.at(-1)?.entries.push(standing);
    last = at;
  }
  return evenings.reverse();
}

/** An edited note keeps its date, and a note on an entry takes that entry's. */
export function isBackdated({ kind, data }: Entry): boolean {
  return kind === 'note' && !!(data.place ?? data.on);
}
