import { range } from '../../../rules/arithmetic';
import type { Dice } from '../../../rules/dice/dice';
import type { Table } from '../../../rules/tables/table';
import type { Entry } from '../draft';
import type { Notes } from '../notes';

/** All that a d44 or a d688 can show, in order. */
function totalsOf(top: number): number[] {
  const units = range(1, top % 10);
  return top < 10 ? units : totalsOf(Math.floor(top / 10)).flatMap((tens) => units.map((unit) => tens * 10 + unit));
}

/**
 * Puts a d44, a d88 or the like on one die with a face for each result, which has the same odds.
 * Only the d66 and d666 can be stored as digits, since older releases refuse any other.
 */
export function onOneDie(entries: readonly Entry[], stated: Dice | undefined, notes: Notes): Table | undefined {
  const written = entries.flatMap(({ label }) => (label ? [label.low, label.high] : []));
  const top = stated ? stated.count === 1 && stated.sides : Math.max(0, ...written);
  if (!top || !/^(?!6+$)[468]{2,3}$/.test(`${top}`)) return undefined;
  const totals = totalsOf(top);
  const inDigits = written.includes(totals[0] ?? 0) && written.every((number) => totals.includes(number));
  const inOrder = entries.length === totals.length && entries.every(({ label }, at) => !label || label.high === at + 1);
  if (!inDigits && !inOrder) return undefined;

  notes.add(
    `A d${top} has ${totals.length} results, so the rows were numbered for a d${totals.length}, with the same odds.`,
  );
  const rows = entries.map(({ label, text }, at) => {
    const faces = inDigits && label ? [label.low, label.high].map((total) => totals.indexOf(total) + 1) : [at + 1];
    return { low: Math.min(...faces), high: Math.max(...faces), text };
  });
  return { die: { count: 1, sides: totals.length }, rows: rows.sort((first, second) => first.low - second.low) };
}
