import Dexie, { type DBCoreMutateRequest, type DBCoreTable } from 'dexie';
import { followerOf, keyIn } from './follow-range';
import { type Recalled, RecentReads, type Row, type RowChange, rowName } from './recent-reads';

/** Past this many changed rows, forgetting everything is quicker than following each. */
const MOST_FOLLOWED = 100;

/** Undefined if they are too many, or a range, whose keys nobody has read. */
function changesIn(table: DBCoreTable, request: DBCoreMutateRequest, most: number): RowChange[] | undefined {
  const store = table.name;
  if (request.type === 'deleteRange' || (request.type === 'delete' ? request.keys : request.values).length > most)
    return;
  if (request.type === 'delete') return request.keys.map((key) => ({ store, key }));
  // Copied, as the database does, since the writer may go on to change its own.
  return request.values.map((row) => ({ store, key: keyIn(table, row), row: structuredClone(row) }));
}

/**
 * Answers screens' requests from memory where it can. That takes no turn of the event loop, so a screen that asks for
 * nothing new is drawn whole in one frame, and so is the result of a roll.
 */
export class Recall {
  private readonly memory = new RecentReads();
  /** The transactions that it serves, each with the requests that it has made, so that none is made twice. */
  private readonly served = new WeakMap<object, Map<string, Promise<Row[]>>>();
  /** What each write that is under way has changed. */
  private readonly written = new Map<object, RowChange[] | 'unknown'>();

  constructor(dexie: Dexie) {
    dexie.use({ stack: 'dbcore', create: (core) => ({ ...core, table: (name) => this.watched(core.table(name)) }) });
  }

  serve(transaction: IDBTransaction): void {
    this.served.set(transaction, new Map());
  }

  /** A write that seems to be under way may have landed already, and been overwritten by another tab. */
  forget(): void {
    this.memory.forgetAll();
    for (const transaction of this.written.keys()) this.written.set(transaction, 'unknown');
  }

  /** To be called once a write has ended, and before anything reads again. False if it changed nothing. */
  learnFrom(transaction: IDBTransaction, hasCommitted: boolean): boolean {
    const changes = this.written.get(transaction);
    this.written.delete(transaction);
    if (!changes) return false;
    // One that failed may still have landed, if it was the connection that dropped.
    if (changes === 'unknown' || !hasCommitted) this.memory.forgetAll();
    else for (const change of changes) this.memory.learn(change);
    return true;
  }

  private noteChanges(table: DBCoreTable, request: DBCoreMutateRequest): void {
    const earlier = this.written.get(request.trans) ?? [];
    if (earlier === 'unknown' || (request.trans as IDBTransaction).mode === 'versionchange') return;
    const more = changesIn(table, request, MOST_FOLLOWED - earlier.length);
    if (more?.length !== 0) this.written.set(request.trans, more ? [...earlier, ...more] : 'unknown');
  }

  /** Only finished requests are shared between transactions, since one that waits for another's would end. */
  private answer(transaction: object, name: string, read: () => Promise<Recalled>): Promise<Row[]> {
    const known = this.memory.get(name);
    if (known) return Dexie.Promise.resolve(known);
    const asked = this.served.get(transaction);
    const asking =
      asked?.get(name) ??
      read().then((recalled) => {
        this.memory.keep(name, recalled);
        return recalled.rows;
      });
    asked?.set(name, asking);
    return asking;
  }

  private watched(table: DBCoreTable): DBCoreTable {
    const getRow: DBCoreTable['get'] = ({ trans, key }) => {
      const read = () => table.get({ trans, key }).then((row) => ({ rows: row ? [row] : [] }));
      return this.answer(trans, rowName(table.name, key), read).then(([row]) => row);
    };
    const getRange: DBCoreTable['query'] = (request) => {
      const { trans, query, limit, direction } = request;
      const name = JSON.stringify([table.name, query.index.name, query.range, limit, direction]);
      const read = () =>
        table.query(request).then(({ result }) => ({ rows: result, follow: followerOf(table, request) }));
      return this.answer(trans, name, read).then((rows) => ({ result: [...rows] }));
    };
    return {
      ...table,
      get: (request) => (this.served.has(request.trans) ? getRow(request) : table.get(request)),
      getMany: ({ trans, keys }) =>
        this.served.has(trans)
          ? Dexie.Promise.all(keys.map((key) => getRow({ trans, key })))
          : table.getMany({ trans, keys }),
      query: (request) => (request.values && this.served.has(request.trans) ? getRange(request) : table.query(request)),
      mutate: (request) => {
        this.noteChanges(table, request);
        return table.mutate(request);
      },
    };
  }
}
