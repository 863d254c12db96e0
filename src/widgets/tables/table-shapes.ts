import type { Expected } from '../../exchange/table/slots';
import type { Slot } from '../../log/folds/campaign';
import { plural } from '../../log/text';
import { formatDice } from '../../rules/dice/dice';
import { type MajorRow, STOCK_MAJOR, STOCK_MINOR } from '../../rules/dissection/dissection';
import { STOCK_CATASTROPHES } from '../../rules/machines/catastrophe';
import { FULL_HEALTH } from '../../rules/machines/health';
import { STOCK_MACHINE_LIST } from '../../rules/machines/stock-machines';
import { STOCK_SYMPTOMS } from '../../rules/machines/symptoms';
import { formatRange, type Table, type TableRow } from '../../rules/tables/table';
import { type TableProblem, tableProblems } from '../../rules/tables/table-check';
import { type ColumnedTable, columnsOf } from '../../rules/tables/table-columns';

/** What the rules expect of a table that stands in for a stock one. */
export interface TableShape extends Omit<Expected, 'die'> {
  name: string;
  hint: string;
  stock: Table<MajorRow>;
  anyDie?: boolean;
  /** Each row says whether it crushes a hand, gives a component or neither. */
  hasResults?: boolean;
  /** For a table that is reworded, not rolled: what each row stands for. */
  caption?: (row: TableRow) => string;
}

const withDie = (sides: number, rows: MajorRow[]): Table<MajorRow> => ({ die: { count: 1, sides }, rows });

export const TABLE_SHAPES: Record<Slot, TableShape> = {
  minor: {
    name: 'Minor components',
    hint: 'The last digit of the sum picks the row, and 0 is row 10. Put “ / ” between a row’s options.',
    stock: withDie(10, STOCK_MINOR),
    hasOptions: true,
  },
  major: {
    name: 'Major component',
    hint: 'The best d10 picks the row. Say for each row what the app should do about it.',
    stock: withDie(10, STOCK_MAJOR),
    hasResults: true,
  },
  machines: {
    name: 'Machines',
    hint: 'A row is “name: purpose”. One of the twelve stock names brings that machine, ready to play.',
    stock: STOCK_MACHINE_LIST,
    anyDie: true,
  },
  catastrophes: {
    name: 'Catastrophes',
    hint: 'Only the words change. Each row keeps its effect, and players never see row 8.',
    stock: withDie(9, STOCK_CATASTROPHES),
    reworded: true,
    caption: (row) => `${row.low < row.high ? 'Rows' : 'Row'} ${formatRange(row)}`,
  },
  symptoms: {
    name: 'Symptoms',
    hint: 'From full Health down to none. A reworded row also replaces the flavour of the machine’s power.',
    stock: withDie(7, STOCK_SYMPTOMS),
    reworded: true,
    byHealth: true,
    caption: ({ low, high }) => `Health ${formatRange({ low: FULL_HEALTH + 1 - low, high: FULL_HEALTH + 1 - high })}`,
  },
};

type Problem = Pick<TableProblem, 'message' | 'rows'>;

export function problemsOf(table: ColumnedTable<MajorRow>, shape?: TableShape): Problem[] {
  const problems: Problem[] = columnsOf(table).flatMap(tableProblems);
  if (shape && !shape.anyDie && formatDice(table.die) !== formatDice(shape.stock.die)) {
    problems.unshift({
      message: `This table must use a ${formatDice(shape.stock.die)}, not ${formatDice(table.die)}.`,
      rows: [],
    });
  }
  const unsaid = shape?.hasResults ? table.rows.flatMap((row, index) => (row.result ? [] : index)) : [];
  return unsaid.length > 0
    ? [...problems, { message: `Choose the result for ${plural(unsaid.length, 'row')}.`, rows: unsaid }]
    : problems;
}
