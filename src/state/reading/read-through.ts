import { dayInWords } from '../../log/dates';
import type { Standing } from '../../log/entry';
import { canSee } from '../../log/gate';
import { eachBatch, type Pager } from '../../storage/reading/pages';
import { viewer } from '../view';

/** Enough of the newest entries that one of them is likely to be in view. */
const NEWEST_LOOKED_AT = 50;

/**
 * Reads a whole log, oldest first, and tells the day that it has reached and how far along that is, from 0 to 1.
 * It goes by the dates of entries in view. A count would be slow to take, and would tell player view how much is secret.
 */
export async function readThrough(
  pageOf: Pager,
  take: (batch: Standing[]) => unknown,
  onReached: (day: string, share: number) => unknown,
): Promise<void> {
  const timesOf = (standings: Standing[]): number[] =>
    standings.filter(({ entry }) => canSee(viewer(), entry)).map(({ entry }) => entry.at);
  const [end = Date.now()] = timesOf((await pageOf({ limit: NEWEST_LOOKED_AT })).entries);
  let start: number | undefined;
  let reached = 0;
  await eachBatch(pageOf, (batch) => {
    take(batch);
    const times = timesOf(batch);
    start ??= times[0];
    if (start === undefined) return;
    // Phones' clocks differ, and progress must not run backwards.
    reached = Math.min(Math.max(reached, times.at(-1) ?? 0), end);
    onReached(dayInWords(reached), end > start ? Math.max(0, reached - start) / (end - start) : 1);
  });
}
