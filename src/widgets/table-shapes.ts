import type { Slot } from '../log/folds/campaign';
import { STOCK_CATASTROPHES } from '../rules/catastrophe';
import { type MajorRow, STOCK_MAJOR, STOCK_MINOR } from '../rules/dissection';
import { FULL_HEALTH } from '../rules/operation';
import { STOCK_MACHINE_LIST } from '../rules/stock-machines';
import { STOCK_SYMPTOMS } from '../rules/symptoms';
import type { Table } from '../rules/table';

/** What the rules expect of a table that stands in for a stock one. */
export interface TableShape {
  name: string;
  hint: string;
  stock: Table<MajorRow>;
  anyDie?: boolean;
  /** Each row says whether it crushes a hand, gives a component or neither. */
  hasResults?: boolean;
  /** For a table that is reworded, not rolled: what each row stands for. */
  caption?: (row: number) => string;
}

const withDie = (sides: number, rows: MajorRow[]): Table<MajorRow> => ({ die: { count: 1, sides }, rows });

export const TABLE_SHAPES: Record<Slot, TableShape> = {
  minor: {
    name: 'Minor components',
    hint: 'The last digit of the sum picks the row, and 0 is row 10. Put “ / ” between a row’s options.',
    stock: withDie(10, STOCK_MINOR),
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
    caption: (row) => `Row ${row}`,
  },
  symptoms: {
    name: 'Symptoms',
    hint: 'From full Health down to none. A reworded row also replaces the flavour of the machine’s power.',
    stock: withDie(7, STOCK_SYMPTOMS),
    caption: (row) => `Health ${FULL_HEALTH + 1 - row}`,
  },
};
