import { type Dice, formatDice } from '../dice/dice';
import type { Table, TableRow } from './table';

/** A table whose columns are each rolled by themselves, as for a name and a trade. Rows say which they are in. */
export interface ColumnedTable<Row extends TableRow = TableRow> extends Table<Row & { column?: number }> {
  columns?: { name: string; die: Dice }[];
}

export interface Column<Row extends TableRow = TableRow> extends Table<Row> {
  name: string;
}

/** An ordinary table is one column with no name. */
export function columnsOf<Row extends TableRow>({ die, rows, columns }: ColumnedTable<Row>): Column<Row>[] {
  if (!columns?.length) return [{ name: '', die, rows }];
  return columns.map((column, index) => ({ ...column, rows: rows.filter((row) => row.column === index) }));
}

export function tableOf<Row extends TableRow>(columns: readonly Column<Row>[]): Required<ColumnedTable<Row>> {
  const [{ die, rows } = { die: { count: 1, sides: 6 }, rows: [] }] = columns;
  if (columns.length <= 1) return { die, rows, columns: [] };
  return {
    die,
    rows: columns.flatMap((each, column) => each.rows.map((row) => ({ ...row, column }))),
    columns: columns.map((each) => ({ name: each.name, die: each.die })),
  };
}

export function tableDice(table: ColumnedTable): string {
  return (table.columns?.length ? table.columns : [table]).map(({ die }) => formatDice(die)).join(', ');
}
