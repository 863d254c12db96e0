import Fraction from 'fraction.js';
import { formatDice } from './dice';
import { plainNotation } from './notation';
import { notationDistribution } from './notation-odds';
import { formatRange, type Table, type TableRow } from './table';

export interface TableProblem {
  problem: 'gap' | 'overlap' | 'count' | 'empty';
  message: string;
  /** Indexes of the rows concerned; for a gap, the rows on either side. */
  rows: number[];
}

export function tableProblems(table: Table): TableProblem[] {
  if (table.rows.length === 0) return [{ problem: 'empty', message: 'The table has no rows.', rows: [] }];
  return [...coverageProblems(table), ...unreachableRows(table), ...blankRows(table)];
}

/** Each row's share of all rolls, or undefined when the die is too large to work out at once. */
export function rowChances({ die, rows }: Table): Fraction[] | undefined {
  const distribution = notationDistribution(plainNotation(die));
  if (!distribution) return undefined;
  const most = die.count * die.sides;
  const waysUpTo = new Map<number, bigint>();
  let allWays = 0n;
  for (const [total, ways] of distribution) {
    allWays += ways;
    waysUpTo.set(total, allWays);
  }
  if (allWays === 0n) return undefined;
  const upTo = (total: number) => waysUpTo.get(Math.min(total, most)) ?? 0n;
  return rows.map(({ low, high }) => new Fraction(low > high ? 0n : upTo(high) - upTo(low - 1), allWays));
}

function coverageProblems({ die, rows }: Table): TableProblem[] {
  const least = die.count;
  const most = die.count * die.sides;
  const reachable = rows
    .map((row, index) => ({ index, low: Math.max(row.low, least), high: Math.min(row.high, most) }))
    .filter(({ low, high }) => low <= high)
    .sort((first, second) => first.low - second.low);

  const problems: TableProblem[] = [];
  let covered = least - 1;
  let furthest: number[] = [];
  for (const { index, low, high } of reachable) {
    if (low > covered + 1) {
      const message = `No row covers ${span(covered + 1, low - 1)}.`;
      problems.push({ problem: 'gap', message, rows: [...furthest, index] });
    } else if (low <= covered) {
      const message = `More than one row covers ${span(low, Math.min(high, covered))}.`;
      problems.push({ problem: 'overlap', message, rows: [...furthest, index] });
    }
    if (high > covered) {
      covered = high;
      furthest = [index];
    }
  }
  if (covered < most) {
    const missing = span(covered + 1, most);
    // A row past the die's end shows that the list was not cut short: it skips these totals.
    const skipped = rows.some((row) => row.low > most);
    problems.push({
      problem: skipped ? 'gap' : 'count',
      message: `${formatDice(die)} goes up to ${most}, but no row covers ${missing}.`,
      rows: furthest,
    });
  }
  return problems;
}

function unreachableRows({ die, rows }: Table): TableProblem[] {
  const most = die.count * die.sides;
  const backwards = indexesWhere(rows, ({ low, high }) => low > high);
  const outside = indexesWhere(rows, ({ low, high }) => low <= high && (low < die.count || high > most));
  return [
    ...aboutRows('count', outside, `${formatDice(die)} rolls only ${span(die.count, most)}, which does not fit`, rows),
    ...aboutRows('count', backwards, 'Put the lower number first in', rows),
  ];
}

function blankRows({ rows }: Table): TableProblem[] {
  const blank = indexesWhere(rows, (row) => row.text.trim() === '');
  return aboutRows('empty', blank, 'There is no text for', rows);
}

const ROWS_NAMED = 5;

function aboutRows(problem: TableProblem['problem'], indexes: number[], lead: string, rows: TableRow[]) {
  if (indexes.length === 0) return [];
  const named = indexes.slice(0, ROWS_NAMED).flatMap((index) => rows[index] ?? []);
  const more = indexes.length > ROWS_NAMED ? ` and ${indexes.length - ROWS_NAMED} more` : '';
  const noun = indexes.length === 1 ? 'row' : 'rows';
  return [{ problem, message: `${lead} ${noun} ${named.map(formatRange).join(', ')}${more}.`, rows: indexes }];
}

function indexesWhere(rows: readonly TableRow[], matches: (row: TableRow) => boolean): number[] {
  return rows.flatMap((row, index) => (matches(row) ? [index] : []));
}

function span(low: number, high: number): string {
  return formatRange({ low, high });
}
