import 'fake-indexeddb/auto';
import Dexie from 'dexie';
import fc from 'fast-check';

// Each file starts with no databases.
globalThis.indexedDB = new IDBFactory();
Dexie.dependencies.indexedDB = indexedDB;

fc.configureGlobal({ seed: Number(process.env.SEED ?? 83) });
