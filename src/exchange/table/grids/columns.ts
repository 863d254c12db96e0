import { namesRollColumn } from '../heading';
import { follows, type Label, parseLabel } from '../numbers/range';

interface Column {
  at: number;
  filled: number;
  labels: Label[];
  names: string[];
}

export interface NumberColumns {
  /** One for each table standing side by side. */
  starts: number[];
  /** The ranges are split over a "from" and a "to" column. */
  paired: boolean;
}

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

/** Spreadsheets turn a typed "1-2" into "2-Jan" or "Jan-02". */
function rangeFromDate(cell: string): Label | undefined {
  const parts = /^(?:(\d\d?)[- ]([a-z]{3})|([a-z]{3})[- ](\d\d?))$/.exec(cell.toLowerCase());
  const month = MONTHS.indexOf(parts?.[2] ?? parts?.[3] ?? '') + 1;
  const day = Number(parts?.[1] ?? parts?.[4]);
  return month > 0 && day > 0 ? { low: Math.min(month, day), high: Math.max(month, day) } : undefined;
}

export function labelIn(cell: string): Label | undefined {
  return parseLabel(cell) ?? rangeFromDate(cell);
}

/** Tells the columns of rolls from columns that merely hold numbers, such as prices. */
export function findNumberColumns(records: readonly string[][]): NumberColumns {
  const columns = tally(records);
  const numeric = columns.filter(({ labels, filled, names }) => {
    return labels.length > 0 && (labels.length * 2 >= filled || names.some(namesRollColumn) || countsUp(labels));
  });
  const first =
    numeric.find((column) => column.names.some(namesRollColumn)) ??
    numeric.find((column) => column === columns[0] || (column.labels[0]?.low === 1 && countsUp(column.labels)));
  if (!first) return { starts: [], paired: false };

  const later = numeric.filter((column) => column.at > first.at);
  const lastAt = columns.at(-1)?.at ?? 0;
  const [second] = later;
  if (second?.at === first.at + 1 && second.at < lastAt && closesRanges(first, second)) {
    return { starts: [first.at], paired: true };
  }
  const starts = [first];
  for (const column of later) {
    const before = starts.at(-1) ?? first;
    if (column.at > before.at + 1 && column.at < lastAt && carriesOn(before, column)) starts.push(column);
  }
  return { starts: starts.map((column) => column.at), paired: false };
}

function tally(records: readonly string[][]): Column[] {
  const columns = new Map<number, Column>();
  for (const record of records) {
    for (const [at, cell] of record.entries()) {
      if (cell === '') continue;
      const column = columns.get(at) ?? { at, filled: 0, labels: [], names: [] };
      columns.set(at, column);
      const label = labelIn(cell);
      column.filled++;
      if (label) column.labels.push(label);
      else if (column.labels.length === 0 && record.length > 1) column.names.push(cell);
    }
  }
  return [...columns.values()].sort((first, second) => first.at - second.at);
}

export function countsUp(labels: readonly Label[]): boolean {
  return labels.length > 1 && labels.slice(1).every((label, index) => follows(labels[index] ?? label, label));
}

function closesRanges(from: Column, to: Column): boolean {
  if ([...from.labels, ...to.labels].some(({ low, high }) => low < high)) return false;
  if (to.names.some((name) => /^(?:to|max|maximum|high)$/i.test(name))) return true;
  return countsUp(from.labels.map(({ low }, index) => ({ low, high: to.labels[index]?.high ?? -1 })));
}

function carriesOn(before: Column, column: Column): boolean {
  const name = column.names.at(-1);
  if (name !== undefined) return name === before.names.at(-1) || namesRollColumn(name);
  const [start] = column.labels;
  const [top] = before.labels;
  const bottom = before.labels.at(-1);
  if (!start || !top || !bottom) return false;
  const runsAcross = follows(top, start) && !countsUp(before.labels);
  return follows(bottom, start) || runsAcross || (start.low > bottom.high && countsUp(column.labels));
}
