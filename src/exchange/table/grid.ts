import type { Grid } from './cells';
import { findNumberColumns, type NumberColumns, rangeFromDate } from './columns';
import { type Draft, type Entry, OPTION_SEPARATOR } from './draft';
import { findDie, namesRollColumn, namesTextColumn } from './heading';
import { joinWrapped, startsLowerCase } from './lines';
import type { Notes } from './notes';
import { follows, type Label, parseLabel, splitLabel } from './range';

export function readGrid(grid: Grid, notes: Notes): Draft {
  const turned = turnSidewaysTable(grid.records);
  if (turned) notes.add('The numbers run across the top, so each column became a row.');
  const { records, headerAt } = turned ? { records: turned, headerAt: undefined } : grid;
  // A title above a marked header may itself be a number.
  const top = Math.max(0, headerAt ?? 0);
  const columns = findNumberColumns(records.slice(top));
  if (columns.starts.length > 0) return readNumberedGrid(records, top, columns, notes);
  return readNumberedCells(records, notes) ?? readUnnumberedGrid({ records, headerAt }, notes);
}

/** A layout grid, where each cell holds a whole row such as "3. Rod". */
function readNumberedCells(records: readonly string[][], notes: Notes): Draft | undefined {
  const bodyAt = records.findIndex((record) => filled(record).every(splitLabel));
  const cells = records.slice(bodyAt).flatMap(filled);
  const entries = cells.flatMap((cell) => splitLabel(cell) ?? []).sort((a, b) => a.label.low - b.label.low);
  const unbroken = entries.slice(1).every(({ label }, at) => follows(entries[at]?.label ?? label, label));
  if (bodyAt < 0 || bodyAt > 2 || entries.length < Math.max(2, cells.length) || !unbroken) return undefined;
  notes.add('Read each numbered cell as a row.');
  const preamble = records.slice(0, bodyAt).map((record) => filled(record).join(' '));
  return { preamble, header: [], entries };
}

function readNumberedGrid(records: string[][], top: number, { starts, paired }: NumberColumns, notes: Notes): Draft {
  const [first = 0] = starts;
  const bodyAt = records.findIndex((record, at) => at >= top && labelIn(record[first] ?? '') !== undefined);
  const above = records.slice(0, bodyAt);
  const headerAt = above.findLastIndex((record) => filled(record).length > 1 || namesRollColumn(record[first] ?? ''));
  const header = above[headerAt] ?? [];
  const headerText = header.join('\n');
  if (starts.length > 1) notes.add('Read the columns side by side as one table.');
  if (paired) notes.add('Read two columns of numbers as the start and end of each range.');

  const blocks: Entry[][] = starts.map(() => []);
  for (const record of records.slice(bodyAt)) {
    if (record.join('\n') === headerText) {
      notes.add('Left out the header where it was repeated.');
      continue;
    }
    for (const [index, start] of starts.entries()) {
      if (index > 0 && start >= record.length) break;
      const from = index === 0 ? 0 : start;
      addCells(blocks[index] ?? [], record.slice(from, starts[index + 1]), start - from, paired, notes);
    }
  }
  const entries = blocks.flat();
  const weighted = /^(?:weight|frequency)$/i.test(header[first] ?? '');
  if (weighted) notes.add('Read the numbers as weights, and gave each row that many faces.');
  return {
    preamble: above.filter((record) => record !== header).map((record) => filled(record).join(' ')),
    header,
    entries: weighted ? fromWeights(entries, notes) : entries,
    sideBySide: starts.length > 1,
  };
}

function addCells(entries: Entry[], cells: string[], labelAt: number, paired: boolean, notes: Notes): void {
  const written = cells[labelAt] ?? '';
  const label = labelIn(written);
  if (label) {
    if (!parseLabel(written)) notes.about('Read as a range that a spreadsheet had turned into a date', written);
    const end = paired ? parseLabel(cells[labelAt + 1] ?? '') : undefined;
    const texts = cells.filter((_, at) => at !== labelAt && !(end && at === labelAt + 1));
    entries.push({
      label: end ? { ...label, high: end.high || (end.zero ?? 0) } : label,
      text: joinCells(texts, notes),
    });
    return;
  }
  const text = filled(cells).join(OPTION_SEPARATOR);
  if (text === '') return;
  const above = entries.at(-1);
  const alone = cells.length === 1;
  const inOneCell = alone && !startsLowerCase(splitLabel(text)?.text ?? '') ? splitLabel(text) : undefined;
  if (inOneCell) {
    entries.push(inOneCell);
  } else if (above && (written === '' || (alone && /^[\p{Ll}\d]/u.test(text)))) {
    above.text = joinWrapped(above.text, text);
    notes.joined(text);
  } else {
    notes.leftOut(text);
  }
}

function readUnnumberedGrid({ records, headerAt }: Grid, notes: Notes): Draft {
  const [only] = records;
  if (only && records.length === 1 && headerAt === undefined && !only.some(namesTextColumn)) {
    notes.add('Split the single line into one row for each item.');
    return { preamble: [], header: [], entries: filled(only).map((text) => ({ text })) };
  }
  const wide = records.filter((record) => filled(record).length > 1);
  const titled = wide.length * 2 > records.length || findDie(filled(only ?? []).join(' '))?.apart;
  const firstWide = wide[0] ? records.indexOf(wide[0]) : 1;
  const top = headerAt ?? (titled ? Math.min(firstWide, 3) : 0);
  const hasHeader =
    headerAt !== undefined || records[top]?.some((cell) => namesTextColumn(cell) || namesRollColumn(cell));
  if (!hasHeader) notes.add('Found no header, so the first row of cells is a result.');
  return {
    preamble: records.slice(0, Math.max(0, top)).map((record) => filled(record).join(' ')),
    header: (hasHeader && records[top]) || [],
    entries: records.slice(hasHeader ? top + 1 : top).map((record) => ({ text: joinCells(record, notes) })),
  };
}

function turnSidewaysTable(records: readonly string[][]): string[][] | undefined {
  const [numbers, texts] = records;
  if (!numbers || !texts || records.length > 2 || numbers.length < 3 || texts.length > numbers.length) return undefined;
  if (!numbers.slice(1).every(parseLabel) || parseLabel(texts[0] ?? '')) return undefined;
  return numbers.map((number, at) => [number, texts[at] ?? '']);
}

function fromWeights(entries: readonly Entry[], notes: Notes): Entry[] {
  let covered = 0;
  return entries.flatMap(({ label, text }) => {
    if (!label?.low) {
      notes.leftOut(text);
      return [];
    }
    const low = covered + 1;
    covered += label.low;
    return [{ label: { low, high: covered }, text }];
  });
}

function labelIn(cell: string): Label | undefined {
  return parseLabel(cell) ?? rangeFromDate(cell);
}

function joinCells(cells: readonly string[], notes: Notes): string {
  const texts = filled(cells);
  if (texts.length > 1) notes.add('Joined the text columns of each row with “ / ”, as its options.');
  return texts.join(OPTION_SEPARATOR);
}

function filled(cells: readonly string[]): string[] {
  return cells.filter((cell) => cell !== '');
}
