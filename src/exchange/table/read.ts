import { sum } from '../../rules/arithmetic';
import { numeral } from '../../rules/numerals';
import { type Column, type ColumnedTable, tableOf } from '../../rules/tables/table-columns';
import type { Choices, Draft } from './draft';
import { readDelimitedCells, readMarkdownCells, unquoteColumn } from './grids/cells';
import { readGrid } from './grids/grid';
import { readSpacedCells } from './grids/spaced';
import { readHeading } from './heading';
import {
  MAX_BYTES,
  MAX_CELLS,
  MAX_COLUMNS,
  MAX_LINES,
  MAX_ROW_LENGTH,
  MAX_ROWS,
  MAX_TABLE_DICE,
  MAX_TABLE_SIDES,
} from './limits';
import { readLines, tidyText } from './lines';
import { readNumberedList } from './lists/numbered-list';
import { readBulletedList, readPlainList } from './lists/plain-list';
import { Notes, quote } from './notes';
import { numberRows } from './numbers/numbering';
import { readChances } from './numbers/weights';
import { type Expected, fitRows, rowsForHealth, withoutHealthWords } from './slots';

export type TableReading =
  | { ok: true; title: string; table: ColumnedTable; notes: string[]; choices?: Choices }
  | { ok: false; problem: 'empty' | 'limit'; message: string };

const TOO_MANY_ROWS = `A table can have up to ${numeral(MAX_ROWS)} rows, and this has more.`;

/**
 * Gaps, overlaps and a wrong count are left in, for the preview to name and the GM to fix. Where there are `choices`,
 * `column` picks one. Without it, columns of text are joined, and of several columns of ranges the first is used.
 */
export function readTable(text: string, expected: Expected = {}, column?: number): TableReading {
  if (text.length > MAX_BYTES || new TextEncoder().encode(text).length > MAX_BYTES) {
    return overLimit('A table can be up to 1 MB, and this is larger.');
  }
  const tidy = expected.byHealth ? withoutHealthWords(tidyText(text)) : tidyText(text);
  const lines = tidy.split('\n');
  if (lines.filter((line) => /[^\s,;|]/.test(line)).length > MAX_LINES) return overLimit(TOO_MANY_ROWS);

  const notes = new Notes();
  const grid = readMarkdownCells(lines, notes) ?? readDelimitedCells(tidy, notes) ?? readSpacedCells(lines);
  if (grid && sum(grid.records.map((record) => record.length)) > MAX_CELLS) {
    return overLimit(`A table can have up to ${numeral(MAX_CELLS)} cells, and this has more.`);
  }
  const laidOut = grid ? readGrid(grid, notes, column) : readList(tidy, lines, notes, expected.die?.sides);
  const draft = laidOut.entries.length > MAX_ROWS ? laidOut : rowsForHealth(laidOut, expected, notes);
  if (draft.entries.length === 0) {
    return { ok: false, problem: 'empty', message: 'There are no rows in that. Put one result on each line.' };
  }
  if (draft.entries.length > MAX_ROWS) return overLimit(TOO_MANY_ROWS);

  const { title, die } = readHeading(draft, notes);
  const tooLong = [title, ...draft.entries.map((entry) => entry.text)].find((part) => part.length > MAX_ROW_LENGTH);
  if (tooLong) {
    return overLimit(`A row can have up to ${numeral(MAX_ROW_LENGTH)} characters, and ${quote(tooLong)} has more.`);
  }
  if (die && (die.count > MAX_TABLE_DICE || die.sides > MAX_TABLE_SIDES)) {
    return overLimit(`A table can use up to ${MAX_TABLE_DICE} dice of ${numeral(MAX_TABLE_SIDES)} sides.`);
  }
  const table = fitRows(numberRows(draft, die ?? expected.die, notes), expected, notes);
  if (table.rows.length > MAX_ROWS) return overLimit(TOO_MANY_ROWS);
  return { ok: true, title, table, notes: notes.sentences(), choices: draft.choices };
}

/** Reads every one of the text's `choices`, as columns that are each rolled by themselves. */
export function readEachColumn(text: string, { columns }: Choices): TableReading {
  if (columns.length > MAX_COLUMNS) return overLimit(`A table can roll up to ${MAX_COLUMNS} columns.`);
  const read: Column[] = [];
  const titles = new Set<string>();
  const notes = new Set<string>();
  for (const [index, { name }] of columns.entries()) {
    const reading = readTable(text, {}, index);
    if (!reading.ok) return reading;
    read.push({ name, ...reading.table });
    titles.add(reading.title);
    for (const note of reading.notes) notes.add(note);
  }
  const table = tableOf(read);
  if (table.rows.length > MAX_ROWS) return overLimit(TOO_MANY_ROWS);
  return { ok: true, title: titles.size === 1 ? [...titles].join() : '', table, notes: [...notes] };
}

function readList(text: string, rawLines: readonly string[], notes: Notes, size?: number): Draft {
  const lines = readLines(unquoteColumn(text, notes) ?? rawLines, notes);
  const numbered = readNumberedList(lines, notes);
  if (numbered && size) return numbered;
  return readChances(numbered ?? readBulletedList(lines, notes) ?? readPlainList(lines, notes, size), notes);
}

function overLimit(message: string): TableReading {
  return { ok: false, problem: 'limit', message };
}
