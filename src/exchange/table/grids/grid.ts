import { type Draft, type Entry, OPTION_SEPARATOR } from '../draft';
import { findDie, namesRollColumn, namesTextColumn } from '../heading';
import { joinWrapped, startsLowerCase } from '../lines';
import type { Notes } from '../notes';
import { follows, parseLabel, splitLabel } from '../numbers/range';
import { weightsAsRanges } from '../numbers/weights';
import type { Grid } from './cells';
import { findChoices } from './choices';
import { findNumberColumns, labelIn, type NumberColumns } from './columns';
import { readCrossed } from './crossed';

interface Parts {
  preamble: string[];
  header: string[];
  body: string[][];
}

/** With `chosen`, reads only that one of the draft's `choices`. */
export function readGrid(grid: Grid, notes: Notes, chosen?: number): Draft {
  const crossed = readCrossed(grid.records, notes);
  if (crossed) return crossed;
  const turned = turnSidewaysTable(grid.records);
  if (turned) notes.add('The numbers run across the top, so each column became a row.');
  const rewritten = turned ?? weightsAsRanges(grid.records, notes);
  const { records, headerAt } = rewritten ? { records: rewritten, headerAt: undefined } : grid;
  // A title above a marked header may itself be a number.
  const top = Math.max(0, headerAt ?? 0);
  const columns = findNumberColumns(records.slice(top));
  const numbered = columns.starts.length > 0;
  const inCells = numbered ? undefined : readNumberedCells(records, notes);
  if (inCells) return inCells;

  const { preamble, header, body } = numbered
    ? splitNumberedGrid(records, top, columns, notes)
    : splitUnnumberedGrid({ records, headerAt }, notes);
  const choices = findChoices(header, body, columns);
  const cells = choices?.columns[chosen ?? (choices.of === 'ranges' ? 0 : -1)]?.cells;
  if (!cells) {
    const unordered = columns.starts.length > 1;
    return { preamble, header, choices, unordered, entries: readBody(body, columns, notes) };
  }
  const narrow = (record: readonly string[]): string[] => cells.map((at) => record[at] ?? '');
  // A dash or a blank says that this column has nothing for the row.
  const isIn = (record: string[]): boolean => !/^\p{Pd}*$/u.test(record.at(choices?.of === 'ranges' ? 0 : -1) ?? '');
  const entries = readBody(body.map(narrow).filter(isIn), { ...columns, starts: numbered ? [0] : [] }, notes);
  return { preamble, header: narrow(header), fullHeader: filled(header), choices, entries };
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

function splitNumberedGrid(records: string[][], top: number, { starts }: NumberColumns, notes: Notes): Parts {
  const [first = 0] = starts;
  const hasLabel = (record: string[]): boolean => labelIn(record[first] ?? '') !== undefined;
  const labelAt = records.findIndex((record, at) => at >= top && hasLabel(record));
  // Of several columns of ranges, the first may have a dash for the first rows.
  const bodyAt = records.findIndex(
    (record, at) => at === labelAt || (at > top && /^\p{Pd}$/u.test(record[first] ?? '')),
  );
  const above = records.slice(0, bodyAt);
  const header = above.findLast((record) => filled(record).length > 1 || namesRollColumn(record[first] ?? '')) ?? [];
  const headerText = header.join('\n');
  const body = records.slice(bodyAt).filter((record) => record.join('\n') !== headerText);
  if (body.length < records.length - bodyAt) notes.add('Left out the header where it was repeated.');
  const preamble = above.filter((record) => record !== header).map((record) => filled(record).join(' '));
  return { preamble, header, body };
}

function readBody(body: readonly string[][], { starts, paired }: NumberColumns, notes: Notes): Entry[] {
  if (starts.length === 0) return body.map((record) => ({ text: joinCells(record, notes) }));
  if (starts.length > 1) notes.add('Read the columns side by side as one table.');
  if (paired) notes.add('Read two columns of numbers as the start and end of each range.');

  const blocks: Entry[][] = starts.map(() => []);
  for (const record of body) {
    for (const [index, start] of starts.entries()) {
      if (index > 0 && start >= record.length) break;
      const from = index === 0 ? 0 : start;
      addCells(blocks[index] ?? [], record.slice(from, starts[index + 1]), start - from, paired, notes);
    }
  }
  return blocks.flat();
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

function splitUnnumberedGrid({ records, headerAt }: Grid, notes: Notes): Parts {
  const [only] = records;
  if (only && records.length === 1 && headerAt === undefined && !only.some(namesTextColumn)) {
    notes.add('Split the single line into one row for each item.');
    return { preamble: [], header: [], body: filled(only).map((text) => [text]) };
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
    body: records.slice(hasHeader ? top + 1 : top),
  };
}

function turnSidewaysTable(records: readonly string[][]): string[][] | undefined {
  const [numbers, texts] = records;
  if (!numbers || !texts || records.length > 2 || numbers.length < 3 || texts.length > numbers.length) return undefined;
  if (!numbers.slice(1).every(parseLabel) || parseLabel(texts[0] ?? '')) return undefined;
  return numbers.map((number, at) => [number, texts[at] ?? '']);
}

function joinCells(cells: readonly string[], notes: Notes): string {
  const texts = filled(cells);
  if (texts.length > 1) notes.add('Joined the text columns of each row with “ / ”, as its options.');
  return texts.join(OPTION_SEPARATOR);
}

function filled(cells: readonly string[]): string[] {
  return cells.filter((cell) => cell !== '');
}
