/** A few screens' worth. Once it holds more, it starts afresh. */
const MOST_ROWS = 2000;

/** About as much memory as a row. */
const ROW_OF_TEXT = 500;

export type Row = Record<string, unknown>;

/** A row that a transaction has put or deleted. */
export interface RowChange {
  store: string;
  key: string;
  /** As it now stands, unless it is gone. */
  row?: Row;
}

export interface Recalled {
  rows: Row[];
  /** A range's rows once another has changed, or undefined if only the database can tell. */
  follow?: (rows: Row[], change: RowChange) => Row[] | undefined;
}

export function rowName(store: string, key: string): string {
  return `${store} ${key}`;
}

/** A long note counts as many rows. */
function weightOf({ rows }: Recalled): number {
  const lengthOf = (row: { entry?: { data?: { text?: string } } }): number => row.entry?.data?.text?.length ?? 0;
  return rows.reduce((total, row) => total + 1 + Math.floor(lengthOf(row) / ROW_OF_TEXT), 1);
}

/** The answers to some requests, by name, kept in step with what is written. */
export class RecentReads {
  private readonly known = new Map<string, Recalled>();
  private weight = 0;

  get(name: string): Row[] | undefined {
    return this.known.get(name)?.rows;
  }

  keep(name: string, recalled: Recalled): void {
    this.drop(name);
    const weight = weightOf(recalled);
    if (weight > MOST_ROWS / 4) return;
    if (this.weight + weight > MOST_ROWS) this.forgetAll();
    this.known.set(name, recalled);
    this.weight += weight;
  }

  learn(change: RowChange): void {
    for (const [name, { rows, follow }] of [...this.known]) {
      const now = follow ? follow(rows, change) : rows;
      if (!now) this.drop(name);
      else if (now !== rows) this.keep(name, { rows: now, follow });
    }
    this.keep(rowName(change.store, change.key), { rows: change.row ? [change.row] : [] });
  }

  forgetAll(): void {
    this.known.clear();
    this.weight = 0;
  }

  private drop(name: string): void {
    const recalled = this.known.get(name);
    if (recalled) this.weight -= weightOf(recalled);
    this.known.delete(name);
  }
}
