import type { Standing } from './entry';

const IDLE_MS = 6 * 60 * 60 * 1000;

export interface Evening {
  start: number;
  entries: Standing[];
}

/** Newest first. An evening ends after six idle hours. */
export function eveningsOf(standings: readonly Standing[]): Evening[] {
  const evenings: Evening[] = [];
  let last = -Infinity;
  for (const standing of standings.toSorted((first, second) => first.entry.at - second.entry.at)) {
    const { at } = standing.entry;
    if (at - last >= IDLE_MS) evenings.push({ start: at, entries: [] });
    evenings.at(-1)?.entries.push(standing);
    last = at;
  }
  return evenings.reverse();
}

/** The newest evening, passing over any that another phone's wrong clock has put in the future. */
export function currentEvening(evenings: readonly Evening[], now: number): Evening | undefined {
  return evenings.find(({ start }) => start < now + IDLE_MS) ?? evenings.at(-1);
}
