import type { Dice } from '../dice/dice';

export interface TableRow {
  low: number;
  high: number;
  text: string;
}

export interface Table<Row extends TableRow = TableRow> {
  die: Dice;
  rows: Row[];
}

export function rowAt<Row extends TableRow>(rows: readonly Row[], total: number): Row | undefined {
  return rows.find((row) => row.low <= total && total <= row.high);
}

/** One row for each face of a single die. */
export function listTable(texts: readonly string[]): Table {
  return {
    die: { count: 1, sides: texts.length },
    rows: texts.map((text, index) => ({ low: index + 1, high: index + 1, text })),
  };
}

export function formatRange({ low, high }: Pick<TableRow, 'low' | 'high'>): string {
  return low === high ? `${low}` : `${low}–${high}`;
}
