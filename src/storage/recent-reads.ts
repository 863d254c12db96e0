/** A few screens' worth. Once it holds more, it starts afresh. */
const MOST_ROWS = 2000;

/** A row that a transaction has put or deleted. */
export interface RowChange {
  store: string;
  key: string;
  /** As it now stands, unless it is gone. */
  row?: Record<string, unknown>;
}

export interface Recalled<Answer = unknown> {
  answer: Answer;
  rows: number;
  isOutdatedBy(change: RowChange): boolean;
}

/** The answers to some requests, by name, each until a write touches it. */
export class RecentReads {
  private readonly known = new Map<string, Recalled>();
  private rows = 0;

  get(name: string): Recalled | undefined {
    return this.known.get(name);
  }

  keep(name: string, recalled: Recalled): void {
    this.drop(name);
    if (recalled.rows > MOST_ROWS / 4) return;
    if (this.rows + recalled.rows > MOST_ROWS) this.forgetAll();
    this.known.set(name, recalled);
    this.rows += recalled.rows;
  }

  forget(changes: readonly RowChange[]): void {
    for (const [name, { isOutdatedBy }] of this.known) if (changes.some(isOutdatedBy)) this.drop(name);
  }

  forgetAll(): void {
    this.known.clear();
    this.rows = 0;
  }

  private drop(name: string): void {
    this.rows -= this.known.get(name)?.rows ?? 0;
    this.known.delete(name);
  }
}
