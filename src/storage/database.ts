import Dexie from 'dexie';
import { NeedsReload } from '../log/refusal';
import { isConnectionLost } from './errors';
import { rebuild } from './rebuild';
import { DATABASE_NAME, DATABASE_VERSION, type Progress, STORES, type Tables } from './schema';

export interface Database {
  read<Result>(work: (tables: Tables) => Promise<Result>): Promise<Result>;
  /** Resolves once everything is on disk. If it rejects, nothing was stored. */
  write<Result>(work: (tables: Tables) => Promise<Result>): Promise<Result>;
}

/** These serve live queries, hooks and compound keys. The app uses none, and they slow every request. */
const UNUSED_MIDDLEWARE = ['Cache', 'Observability', 'HooksMiddleware', 'VirtualIndexMiddleware'];

export interface Watchers {
  /** The cache is being folded afresh, after an update. */
  onRebuilding?: Progress;
  /** There was no database, so an empty one has been made. */
  onCreated?: () => void;
}

function connect(name: string, { onRebuilding, onCreated }: Watchers): Dexie {
  const dexie = new Dexie(name, { chromeTransactionDurability: 'strict' });
  for (const middleware of UNUSED_MIDDLEWARE) dexie.unuse({ stack: 'dbcore', name: middleware });
  dexie
    .version(DATABASE_VERSION)
    .stores(STORES)
    .upgrade((transaction) => rebuild(transaction as unknown as Tables, onRebuilding));
  dexie.on('populate', () => onCreated?.());
  return dexie;
}

/** Dexie would reopen a database that a newer release has upgraded, and write to it. */
function isOutdated(dexie: Dexie): boolean {
  return dexie.backendDB().version > DATABASE_VERSION * 10;
}

export function openDatabase(name: string = DATABASE_NAME, watchers: Watchers = {}): Database {
  const dexie = connect(name, watchers);

  async function transact<Result>(mode: 'r' | 'rw', work: (tables: Tables) => Promise<Result>): Promise<Result> {
    const tryOnce = (): Promise<Result> =>
      dexie.transaction(`${mode}!`, Object.keys(STORES), async (transaction) => {
        if (mode === 'rw' && isOutdated(dexie)) {
          throw new NeedsReload('A newer Bismuth has opened this data. Reload to update, then try again.');
        }
        return await work(transaction as unknown as Tables);
      });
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

  return { read: (work) => transact('r', work), write: (work) => transact('rw', work) };
}
