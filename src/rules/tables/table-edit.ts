import type { Dice } from '../dice/dice';
import { greatestTotal } from '../dice/totals';
import type { Table, TableRow } from './table';
import { placesOf, rangeOfPlaces, tableProblems } from './table-check';

/** Only a single plain die can take any number of sides. `mostSides` is 0 where the rules fix the die. */
function resized(die: Dice, sides: number, mostSides: number): Dice {
  return die.count === 1 && sides >= 1 && sides <= mostSides ? { count: 1, sides } : die;
}

/** A blank row in the first gap, or else after the last row, on a die one side larger. */
export function withRowAdded<Row extends TableRow>(
  { die, rows }: Table<Row>,
  mostSides: number,
): Table<Row | TableRow> & { index: number } {
  const gap =
    rows.length > 0 ? tableProblems({ die, rows }).find(({ missing }) => missing)?.missing : rangeOfPlaces(die, 1, 1);
  const low = gap?.low ?? Math.max(greatestTotal(die), ...rows.map((row) => row.high)) + 1;
  // A table of one row for each number goes on that way.
  const high = gap && rows.some((row) => row.low < row.high) ? gap.high : low;
  const index = rows.findLastIndex((row) => row.low < low) + 1;
  return {
    die: gap ? die : resized(die, low, mostSides),
    rows: [...rows.slice(0, index), { low, high, text: '' }, ...rows.slice(index)],
    index,
  };
}

/** Numbers the rows in the order that they stand, with no gap or overlap. Each keeps its share of the faces. */
export function renumbered<Row extends TableRow>({ die, rows }: Table<Row>, mostSides: number): Table<Row> {
  let covered = 0;
  const inOrder = rows.map((row) => {
    const { first, last } = die.digits ? placesOf(die, row) : { first: row.low, last: row.high };
    const from = covered + 1;
    covered += Math.max(1, last - first + 1);
    return { ...row, ...rangeOfPlaces(die, from, covered) };
  });
  return { die: resized(die, covered, mostSides), rows: inOrder };
}
