import { sum } from '../../rules/arithmetic';
import { numeral } from '../../rules/numerals';
import type { Table } from '../../rules/table';
import { readDelimitedCells, readMarkdownCells, unquoteColumn } from './cells';
import type { Draft } from './draft';
import { readGrid } from './grid';
import { readHeading } from './heading';
import { MAX_BYTES, MAX_CELLS, MAX_LINES, MAX_ROW_LENGTH, MAX_ROWS, MAX_TABLE_DICE, MAX_TABLE_SIDES } from './limits';
import { readLines, tidyText } from './lines';
import { Notes, quote } from './notes';
import { readNumberedList } from './numbered-list';
import { numberRows } from './numbering';
import { readBulletedList, readPlainList } from './plain-list';

export { MAX_BYTES, MAX_ROW_LENGTH, MAX_ROWS, MAX_TABLE_DICE, MAX_TABLE_SIDES };

export type TableReading =
  | { ok: true; title: string; table: Table; notes: string[] }
  | { ok: false; problem: 'empty' | 'limit'; message: string };

const TOO_MANY_ROWS = `A table can have up to ${grouped(MAX_ROWS)} rows, and this has more.`;

/** Gaps, overlaps and a wrong count are left in, for the preview to name and the GM to fix. */
export function readTable(text: string): TableReading {
  if (text.length > MAX_BYTES || new TextEncoder().encode(text).length > MAX_BYTES) {
    return overLimit('A table can be up to 1 MB, and this is larger.');
  }
  const tidy = tidyText(text);
  const lines = tidy.split('\n');
  if (lines.filter((line) => /[^\s,;|]/.test(line)).length > MAX_LINES) return overLimit(TOO_MANY_ROWS);

  const notes = new Notes();
  const grid = readMarkdownCells(lines, notes) ?? readDelimitedCells(tidy, notes);
  if (grid && sum(grid.records.map((record) => record.length)) > MAX_CELLS) {
    return overLimit(`A table can have up to ${grouped(MAX_CELLS)} cells, and this has more.`);
  }
  const draft = grid ? readGrid(grid, notes) : readList(tidy, lines, notes);
  if (draft.entries.length === 0) {
    return { ok: false, problem: 'empty', message: 'There are no rows in that. Put one result on each line.' };
  }
  if (draft.entries.length > MAX_ROWS) return overLimit(TOO_MANY_ROWS);

  const { title, die } = readHeading(draft, notes);
  const tooLong = [title, ...draft.entries.map((entry) => entry.text)].find((part) => part.length > MAX_ROW_LENGTH);
  if (tooLong) {
    return overLimit(`A row can have up to ${grouped(MAX_ROW_LENGTH)} characters, and ${quote(tooLong)} has more.`);
  }
  if (die && (die.count > MAX_TABLE_DICE || die.sides > MAX_TABLE_SIDES)) {
    return overLimit(`A table can use up to ${MAX_TABLE_DICE} dice of ${grouped(MAX_TABLE_SIDES)} sides.`);
  }
  const table = numberRows(draft, die, notes);
  if (table.rows.length > MAX_ROWS) return overLimit(TOO_MANY_ROWS);
  return { ok: true, title, table, notes: notes.sentences() };
}

function readList(text: string, rawLines: readonly string[], notes: Notes): Draft {
  const lines = readLines(unquoteColumn(text, notes) ?? rawLines, notes);
  return readNumberedList(lines, notes) ?? readBulletedList(lines, notes) ?? readPlainList(lines, notes);
}

function overLimit(message: string): TableReading {
  return { ok: false, problem: 'limit', message };
}

function grouped(number: number): string {
  return numeral(number);
}
