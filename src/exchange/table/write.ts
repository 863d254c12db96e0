import { range } from '../../rules/arithmetic';
import { formatDice } from '../../rules/dice/dice';
import { formatRange, type TableRow } from '../../rules/tables/table';
import { type Column, type ColumnedTable, columnsOf } from '../../rules/tables/table-columns';
import { escapeMarkup } from './markup';

/**
 * A Markdown table, since its cells leave no doubt where a row's numbers end. Runs of white space become one space.
 * Columns that are each rolled stand side by side.
 */
export function writeTable(title: string, table: ColumnedTable): string {
  const heading = escapeMarkup(title);
  const columns = columnsOf(table);
  const line = (cells: (column: Column) => string): string => `| ${columns.map(cells).join(' | ')} |`;
  const cellsOf = (row?: TableRow): string => (row ? `${formatRange(row)} | ${escapeMarkup(row.text)}` : ' | ');
  const height = Math.max(...columns.map(({ rows }) => rows.length));
  return [
    ...(heading === '' ? [] : [`# ${heading}`, '']),
    line(({ die, name }) => `${formatDice(die)} | ${escapeMarkup(name) || 'Result'}`),
    line(() => '--- | ---'),
    ...range(0, height - 1).map((index) => line(({ rows }) => cellsOf(rows[index]))),
    '',
  ].join('\n');
}
