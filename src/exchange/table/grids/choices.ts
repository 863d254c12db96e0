import { clipped } from '../../../rules/names';
import type { Choices, ColumnChoice } from '../draft';
import { namesRollColumn } from '../heading';
import { MAX_COLUMNS } from '../limits';
import { quote } from '../notes';
import type { Label } from '../numbers/range';
import { countsUp, labelIn, type NumberColumns } from './columns';

/** Finds the columns that could each be a table: "d6, Name, Trade", "Day, Night, Result" or two tables side by side. */
export function findChoices(
  header: string[],
  body: string[][],
  { starts, paired }: NumberColumns,
): Choices | undefined {
  const used = [...new Set(body.flatMap((record) => record.flatMap((cell, at) => (cell ? at : []))))].sort(
    (a, b) => a - b,
  );
  if (used.length > MAX_COLUMNS * 2) return undefined;
  const describe = (at: number): Omit<ColumnChoice, 'cells'> => ({
    name: clipped(header[at] ?? '') || `Column ${used.indexOf(at) + 1}`,
    sample: quote(
      body
        .slice(0, 6)
        .flatMap((record) => record[at] || [])
        .join(', '),
    ),
  });
  const labelsIn = (at: number): Label[] => body.flatMap((record) => labelIn(record[at] ?? '') ?? []);
  const [first = -1] = starts;
  const rolls = labelsIn(first);
  const startsAgain = (at: number): boolean => labelsIn(at)[0]?.low === rolls[0]?.low;

  if (starts.length > 1) {
    if (!starts.every(startsAgain)) return undefined;
    const columns = starts.map((start, index) => ({
      ...describe(start + 1),
      cells: used.filter((at) => at >= start && at < (starts[index + 1] ?? Infinity)),
    }));
    return { of: 'ranges', columns };
  }

  // Each face of a column of rolls is on some row. That tells it from a column of prices or levels.
  const holdsRolls = (at: number): boolean => {
    const labels = labelsIn(at);
    const ranged = labels.some(({ low, high }) => low < high) || namesRollColumn(header[at] ?? '');
    return ranged && startsAgain(at) && countsUp(labels);
  };
  const numbers = paired ? [first, first + 1] : starts;
  const ranges = used.filter((at) => at === first || (!paired && holdsRolls(at)));
  const texts = used.filter((at) => !numbers.includes(at) && !ranges.includes(at));
  if (ranges.length > 1 && texts.length > 0) {
    return { of: 'ranges', columns: ranges.map((at) => ({ ...describe(at), cells: [at, ...texts] })) };
  }
  if (texts.length < 2) return undefined;
  return { of: 'texts', columns: texts.map((at) => ({ ...describe(at), cells: [...numbers, at] })) };
}
