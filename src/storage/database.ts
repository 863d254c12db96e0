import Dexie, { type Transaction } from 'dexie';
import { NeedsReload } from '../log/refusal';
import { isConnectionLost } from './errors';
import { DATABASE_NAME, DATABASE_VERSION, type Progress, STORES, type Tables } from './schema';
import { whileHeldOpen } from './stores';

type Work<Result> = (tables: Tables) => Promise<Result>;

export interface Database {
  read<Result>(work: Work<Result>): Promise<Result>;
  /** Resolves once everything is on disk. If it rejects, nothing was stored. */
  write<Result>(work: Work<Result>): Promise<Result>;
  /** Reads the data as whichever release left it, so it works when an update cannot finish. */
  readAsFound<Result>(work: Work<Result>): Promise<Result>;
}

const STORE_NAMES = Object.keys(STORES);

/** These serve live queries, hooks and compound keys. The app uses none, and they slow every request. */
const UNUSED_MIDDLEWARE = ['Cache', 'Observability', 'HooksMiddleware', 'VirtualIndexMiddleware'];

interface Watchers {
  /** The cache is being folded afresh, after an update. */
  onRebuilding?: Progress;
  /** There was no database, so an empty one has been made. */
  onCreated?: () => void;
  /** A write has been stored, and is about to resolve. */
  onChanged?: () => void;
}

// On localhost Dexie would trace every request, and tests would not run what phones do.
Dexie.debug = false;

/**
 * A transaction's own tables need no ambient transaction. Following one across each `await` costs Dexie thousands of
 * microtasks, so work runs outside it.
 */
function runOn<Result>(transaction: Transaction, work: Work<Result>): Promise<Result> {
  const tables = Object.fromEntries(transaction.storeNames.map((name) => [name, transaction.table(name)]));
  return Dexie.ignoreTransaction(async () => work(tables as unknown as Tables));
}

/** Only the first start after an update needs this code. */
async function upgrade(tables: Tables, progress?: Progress): Promise<void> {
  const { rebuild } = await whileHeldOpen(tables, import('./things/rebuild'));
  await rebuild(tables, progress);
}

function connect(name: string, { onRebuilding, onCreated }: Watchers): Dexie {
  const dexie = new Dexie(name, { chromeTransactionDurability: 'strict' });
  for (const middleware of UNUSED_MIDDLEWARE) dexie.unuse({ stack: 'dbcore', name: middleware });
  dexie
    .version(DATABASE_VERSION)
    .stores(STORES)
    .upgrade((transaction) => runOn(transaction, (tables) => upgrade(tables, onRebuilding)));
  dexie.on('populate', () => onCreated?.());
  return dexie;
}

/**
 * Dexie would reopen a database that a newer release has upgraded, and write to it. It stores ten times our version,
 * and adds one when a tab of an older release puts back stores that we have dropped, which is no upgrade.
 */
function isOutdated(dexie: Dexie): boolean {
  return Math.floor(dexie.backendDB().version / 10) > DATABASE_VERSION;
}

/** With no version declared, Dexie opens what is there and upgrades nothing. */
async function readAsFound<Result>(name: string, work: Work<Result>): Promise<Result> {
  const found = await new Dexie(name).open();
  return found.transaction('r', found.tables, (transaction) => runOn(transaction, work)).finally(() => found.close());
}

export function openDatabase(name: string = DATABASE_NAME, watchers: Watchers = {}): Database {
  const dexie = connect(name, watchers);

  /** It has its answer before the transaction has ended, which would take another round trip. */
  function readOnce<Result>(work: Work<Result>): Promise<Result> {
    return new Promise((answer, fail) => {
      dexie.transaction('r!', STORE_NAMES, (transaction) => runOn(transaction, work).then(answer)).catch(fail);
    });
  }

  function writeOnce<Result>(work: Work<Result>): Promise<Result> {
    return dexie.transaction('rw!', STORE_NAMES, (transaction) => {
      if (isOutdated(dexie)) {
        throw new NeedsReload('A newer Bismuth has opened this data. Reload to update, then try again.');
      }
      return runOn(transaction, work);
    });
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
    const result = await reconnecting(() => writeOnce(work));
    watchers.onChanged?.();
    return result;
  }

  return { read: (work) => reconnecting(() => readOnce(work)), write, readAsFound: (work) => readAsFound(name, work) };
}
