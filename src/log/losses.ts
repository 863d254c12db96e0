import type { Entry, Loss, Short } from './entry';
import { stampOf } from './ids';

// What becomes of an action that came too late.

/** A sale, a repair or an edit that draws on several hauls stands or falls as one. */
export function actionOf({ id, kind, of }: Entry): string {
  return of && (kind === 'move' || kind === 'item') && stampOf(of) === stampOf(id) ? of : id;
}

/** `entries` are those of one action that are in force, its first entry first. What is paid for needs all its price. */
export function lossOf(entries: readonly Entry[], shorts: Short[]): Loss | undefined {
  const [first] = shorts;
  if (!first) return undefined;
  const gotNothing = ({ id, kind, data }: Entry): boolean =>
    kind === 'move' && shorts.some(({ entry, missing }) => entry === id && missing === data.slots);
  const isPayment = entries.some(({ kind, data }) => kind === 'repair' || (kind === 'move' && data.to === 'traded'));
  const canDoWithout = ({ missing }: Short): boolean => missing !== undefined && !(isPayment && missing > 0);
  const standsInPart = shorts.every(canDoWithout) && !entries.every(gotNothing);
  return { to: first.to, shorts, ...(standsInPart && { inPart: true }) };
}
