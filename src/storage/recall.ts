import Dexie, { type DBCoreMutateRequest, type DBCoreQueryRequest, type DBCoreTable } from 'dexie';
import { type Recalled, RecentReads, type RowChange } from './recent-reads';

/** Past this many changed rows, forgetting everything is quicker than checking each. */
const MOST_CHECKED = 100;

/** About as much memory as a row. */
const ROW_OF_TEXT = 500;

/** A long note counts as many rows. */
function weightOf(row: unknown): number {
  const text = (row as { entry?: { data?: { text?: string } } } | undefined)?.entry?.data?.text ?? '';
  return 1 + Math.floor(text.length / ROW_OF_TEXT);
}

function keyIn({ schema }: DBCoreTable, row: unknown): string {
  return schema.primaryKey.extractKey?.(row);
}

/** Undefined for a range, whose keys nobody has read. */
function changesIn(table: DBCoreTable, request: DBCoreMutateRequest): RowChange[] | undefined {
  const store = table.name;
  if (request.type === 'deleteRange') return undefined;
  if (request.type === 'delete') return request.keys.map((key) => ({ store, key }));
  return request.values.map((row) => ({ store, key: keyIn(table, row), row }));
}

/** A function of its own, or its closure would keep the transaction alive, and with that every row that it read. */
function recalledRow(store: string, key: string, row: unknown): Recalled {
  return { answer: row, rows: weightOf(row), isOutdatedBy: (change) => change.key === key && change.store === store };
}

/** A range's rows stand until one of them changes, or another row falls within the range. */
function recalledRange(
  table: DBCoreTable,
  { query, values }: DBCoreQueryRequest,
  found: unknown[],
): Recalled<unknown[]> {
  const { index, range } = query;
  const keys = new Set(values ? found.map((row) => keyIn(table, row)) : found);
  const isInRange = (value: unknown): boolean => !(`${value}` < range.lower || `${value}` > range.upper);
  return {
    answer: found,
    rows: found.reduce<number>((total, row) => total + weightOf(row), 1),
    isOutdatedBy: ({ store, key, row }) =>
      store === table.name && (keys.has(key) || [row?.[`${index.keyPath}`] ?? []].flat().some(isInRange)),
  };
}

/**
 * Answers screens' requests from memory where it can. That takes no turn of the event loop, so a screen that asks for
 * nothing new is drawn whole in one frame, and after a roll only what the roll changed is read again.
 */
export class Recall {
  readonly memory = new RecentReads();
  /** The transactions that it serves, each with the requests that it has made, so that none is made twice. */
  private readonly served = new WeakMap<object, Map<string, Promise<unknown>>>();
  private readonly written = new WeakMap<object, RowChange[] | 'many'>();

  constructor(dexie: Dexie) {
    // Search keeps its own copy of its pages, and storing one changes nothing that anyone sees.
    const watch = (table: DBCoreTable): DBCoreTable => (table.name === 'searchPages' ? table : this.watched(table));
    dexie.use({ stack: 'dbcore', create: (core) => ({ ...core, table: (name) => watch(core.table(name)) }) });
  }

  serve(transaction: IDBTransaction): void {
    this.served.set(transaction, new Map());
  }

  /** To be called once a write has ended, and before anything reads again. False if it changed nothing. */
  forgetChangesOf(transaction: IDBTransaction): boolean {
    const changes = this.written.get(transaction) ?? [];
    if (changes === 'many') this.memory.forgetAll();
    else this.memory.forget(changes);
    return changes === 'many' || changes.length > 0;
  }

  private noteChanges(transaction: object, more: RowChange[] | undefined): void {
    const earlier = this.written.get(transaction) ?? [];
    const areFew = earlier !== 'many' && more && earlier.length + more.length <= MOST_CHECKED;
    this.written.set(transaction, areFew ? [...earlier, ...more] : 'many');
  }

  /** Only finished requests are shared between transactions, since one that waits for another's would end. */
  private answer<Answer>(transaction: object, name: string, read: () => Promise<Recalled<Answer>>): Promise<Answer> {
    const known = this.memory.get(name);
    if (known) return Dexie.Promise.resolve(known.answer as Answer);
    const asked = this.served.get(transaction);
    const asking =
      asked?.get(name) ??
      read().then((recalled) => {
        this.memory.keep(name, recalled);
        return recalled.answer;
      });
    asked?.set(name, asking);
    return asking as Promise<Answer>;
  }

  private watched(table: DBCoreTable): DBCoreTable {
    const getRow: DBCoreTable['get'] = ({ trans, key }) =>
      this.answer(trans, `${table.name} ${key}`, () =>
        table.get({ trans, key }).then((row) => recalledRow(table.name, key, row)),
      );
    const getRange: DBCoreTable['query'] = (request) => {
      const { trans, query, limit, values, direction } = request;
      const name = JSON.stringify([table.name, query.index.name, query.range, limit, values, direction]);
      const read = () => table.query(request).then(({ result }) => recalledRange(table, request, result));
      return this.answer(trans, name, read).then((found) => ({ result: [...found] }));
    };
    return {
      ...table,
      get: (request) => (this.served.has(request.trans) ? getRow(request) : table.get(request)),
      getMany: ({ trans, keys }) =>
        this.served.has(trans)
          ? Dexie.Promise.all(keys.map((key) => getRow({ trans, key })))
          : table.getMany({ trans, keys }),
      query: (request) => (this.served.has(request.trans) ? getRange(request) : table.query(request)),
      mutate: (request) => {
        this.noteChanges(request.trans, changesIn(table, request));
        return table.mutate(request);
      },
    };
  }
}
