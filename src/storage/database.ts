import Dexie, { type Transaction } from 'dexie';
import { NeedsReload } from '../log/refusal';
import { isConnectionLost } from './errors';
import { Recall } from './recall';
import { DATABASE_NAME, DATABASE_VERSION, type Progress, STORES, type Tables } from './schema';
import { rebuild } from './things/rebuild';

type Work<Result> = (tables: Tables) => Promise<Result>;

export interface Database {
  read<Result>(work: Work<Result>): Promise<Result>;
  /** A read that is answered from memory where it can be. Its rows are shared, and must not be changed. */
  recall<Result>(work: Work<Result>): Promise<Result>;
  /** Resolves once everything is on disk. If it rejects, nothing was stored. */
  write<Result>(work: Work<Result>): Promise<Result>;
  /** Empties that memory, since another tab may have written. */
  forget(): void;
}

const STORE_NAMES = Object.keys(STORES);

/** These serve live queries, hooks and compound keys. The app uses none, and they slow every request. */
const UNUSED_MIDDLEWARE = ['Cache', 'Observability', 'HooksMiddleware', 'VirtualIndexMiddleware'];

interface Watchers {
  /** The cache is being folded afresh, after an update. */
  onRebuilding?: Progress;
  /** There was no database, so an empty one has been made. */
  onCreated?: () => void;
  /** A write has changed something, and is about to resolve. */
  onChanged?: () => void;
}

// On localhost Dexie would trace every request, and tests would not run what phones do.
Dexie.debug = false;

/**
 * A transaction's own tables need no ambient transaction. Following one across each `await` costs Dexie thousands of
 * microtasks, so work runs outside it.
 */
function runOn<Result>(transaction: Transaction, work: Work<Result>): Promise<Result> {
  return Dexie.ignoreTransaction(() => work(transaction as unknown as Tables));
}

function connect(name: string, { onRebuilding, onCreated }: Watchers): Dexie {
  const dexie = new Dexie(name, { chromeTransactionDurability: 'strict' });
  for (const middleware of UNUSED_MIDDLEWARE) dexie.unuse({ stack: 'dbcore', name: middleware });
  dexie
    .version(DATABASE_VERSION)
    .stores(STORES)
    .upgrade((transaction) => runOn(transaction, (tables) => rebuild(tables, onRebuilding)));
  dexie.on('populate', () => onCreated?.());
  return dexie;
}

/** Dexie would reopen a database that a newer release has upgraded, and write to it. */
function isOutdated(dexie: Dexie): boolean {
  return dexie.backendDB().version > DATABASE_VERSION * 10;
}

export function openDatabase(name: string = DATABASE_NAME, watchers: Watchers = {}): Database {
  const dexie = connect(name, watchers);
  const recall = new Recall(dexie);
  let writesUnderWay = 0;
  // It may have been deleted or upgraded while it was closed.
  dexie.on('close', () => recall.forget());

  /** It has its answer before the transaction has ended, which would take another round trip. */
  function readOnce<Result>(work: Work<Result>, recalls: boolean): Promise<Result> {
    return new Promise((answer, fail) => {
      dexie
        .transaction('r!', STORE_NAMES, (transaction) => {
          // Behind a write, what is remembered and what is read would be of different times.
          if (recalls && writesUnderWay === 0) recall.serve(transaction.idbtrans);
          return runOn(transaction, async (tables) => answer(await work(tables)));
        })
        .catch(fail);
    });
  }

  async function writeOnce<Result>(work: Work<Result>, noteChange: () => void): Promise<Result> {
    let begun: IDBTransaction | undefined;
    let hasCommitted = false;
    writesUnderWay++;
    try {
      const result = await dexie.transaction('rw!', STORE_NAMES, (transaction) => {
        begun = transaction.idbtrans;
        if (isOutdated(dexie)) {
          throw new NeedsReload('A newer Bismuth has opened this data. Reload to update, then try again.');
        }
        return runOn(transaction, async (tables) => work(tables));
      });
      hasCommitted = true;
      return result;
    } finally {
      writesUnderWay--;
      if (begun && recall.learnFrom(begun, hasCommitted)) noteChange();
    }
  }

  async function reconnecting<Result>(tryOnce: () => Promise<Result>): Promise<Result> {
    try {
      return await tryOnce();
    } catch (error) {
      if (!isConnectionLost(error)) throw error;
      // iOS drops the connection in the background, and Dexie keeps failing until it is reopened.
      dexie.close({ disableAutoOpen: false });
      return tryOnce().catch((again) => {
        if (!isConnectionLost(again)) throw again;
        throw new NeedsReload('The phone has cut Bismuth off from its log, and nothing was changed. Reload to go on.', {
          cause: again,
        });
      });
    }
  }

  async function write<Result>(work: Work<Result>): Promise<Result> {
    // Either try counts, since the first may have landed before its connection dropped.
    let hasChanged = false;
    const result = await reconnecting(() => writeOnce(work, () => (hasChanged = true)));
    if (hasChanged) watchers.onChanged?.();
    return result;
  }

  return {
    read: (work) => reconnecting(() => readOnce(work, false)),
    recall: (work) => reconnecting(() => readOnce(work, true)),
    write,
    forget: () => recall.forget(),
  };
}
