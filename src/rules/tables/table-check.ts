import Fraction from 'fraction.js';
import { type Dice, formatDice } from '../dice/dice';
import { plainNotation } from '../dice/notation';
import { notationDistribution } from '../dice/notation-odds';
import { placeOf, totalAt, totalCount } from '../dice/totals';
import { formatRange, type Table, type TableRow } from './table';

export interface TableProblem {
  problem: 'gap' | 'overlap' | 'count' | 'empty';
  message: string;
  /** Indexes of the rows concerned; for a gap, the rows on either side. */
  rows: number[];
  /** The totals that no row covers. */
  missing?: Pick<TableRow, 'low' | 'high'>;
}

export function tableProblems(table: Table): TableProblem[] {
  if (table.rows.length === 0) return [{ problem: 'empty', message: 'The table has no rows.', rows: [] }];
  return [...coverageProblems(table), ...unreachableRows(table), ...blankRows(table)];
}

/** Each row's share of all rolls, or undefined when the die is too large to work out at once. */
export function rowChances({ die, rows }: Table): Fraction[] | undefined {
  const distribution = notationDistribution(plainNotation(die));
  if (!distribution) return undefined;
  let allWays = 0n;
  const waysUpTo = [0n, ...distribution.values()].map((ways) => {
    allWays += ways;
    return allWays;
  });
  if (allWays === 0n) return undefined;
  const upTo = (total: number) => waysUpTo[placeOf(die, total)] ?? 0n;
  return rows.map(({ low, high }) => new Fraction(low > high ? 0n : upTo(high) - upTo(low - 1), allWays));
}

/** Which of the die's totals a row covers, counting from the first, so that on a d66 21 follows 16. */
export function placesOf(die: Dice, { low, high }: Pick<TableRow, 'low' | 'high'>): { first: number; last: number } {
  return { first: placeOf(die, low - 1) + 1, last: placeOf(die, high) };
}

export function rangeOfPlaces(die: Dice, first: number, last: number): Pick<TableRow, 'low' | 'high'> {
  return { low: totalAt(die, first), high: totalAt(die, last) };
}

function coverageProblems({ die, rows }: Table): TableProblem[] {
  const reachable = rows
    .map((row, index) => ({ index, ...placesOf(die, row) }))
    .filter(({ first, last }) => first <= last)
    .sort((one, other) => one.first - other.first);

  const problems: TableProblem[] = [];
  let covered = 0;
  let furthest: number[] = [];
  for (const { index, first, last } of reachable) {
    if (first > covered + 1) {
      const missing = rangeOfPlaces(die, covered + 1, first - 1);
      const message = `No row covers ${formatRange(missing)}.`;
      problems.push({ problem: 'gap', message, rows: [...furthest, index], missing });
    } else if (first <= covered) {
      const message = `More than one row covers ${formatRange(rangeOfPlaces(die, first, Math.min(last, covered)))}.`;
      problems.push({ problem: 'overlap', message, rows: [...furthest, index] });
    }
    if (last > covered) {
      covered = last;
      furthest = [index];
    }
  }
  if (covered < totalCount(die)) {
    const missing = rangeOfPlaces(die, covered + 1, totalCount(die));
    // A range, or a row past the die's end, shows that this is no list cut short: it skips these totals.
    const skipped = rows.some(({ low, high }) => low < high || low > missing.high);
    problems.push({
      problem: skipped ? 'gap' : 'count',
      message: `${formatDice(die)} goes up to ${missing.high}, but no row covers ${formatRange(missing)}.`,
      rows: furthest,
      missing,
    });
  }
  return problems;
}

function unreachableRows({ die, rows }: Table): TableProblem[] {
  const all = rangeOfPlaces(die, 1, totalCount(die));
  const fits = (row: TableRow): boolean =>
    row.low >= all.low && row.high <= all.high && placeOf(die, row.low - 1) < placeOf(die, row.high);
  const backwards = indexesWhere(rows, ({ low, high }) => low > high);
  const outside = indexesWhere(rows, (row) => row.low <= row.high && !fits(row));
  return [
    ...aboutRows(
      'count',
      outside,
      `${formatDice(die)} rolls only ${formatRange(all)}${die.digits ? ' with digits from 1 to 6' : ''}, which does not fit`,
      rows,
    ),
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
