import { readFileSync } from 'node:fs';

/** These files stand for what people have stored. A later release must open them as they are. */
export const fixture = (format, name) =>
  readFileSync(new URL(`../fixtures/format-${format}/${name}`, import.meta.url), 'utf8');

export const dumpOf = (format) => JSON.parse(fixture(format, 'database.json'));

/** Makes a database just as a dump has it. It also runs in a page, so it uses nothing from outside. */
export function writeDump({ name: database = 'bismuth', version, stores }) {
  const request = indexedDB.open(database, version);
  request.onupgradeneeded = () => {
    for (const { name, keyPath, multiEntryIndexes, rows } of stores) {
      const store = request.result.createObjectStore(name, { keyPath });
      for (const index of multiEntryIndexes) store.createIndex(index, index, { multiEntry: true });
      for (const row of rows) store.add(row);
    }
  };
  return new Promise((done) => request.addEventListener('success', () => done(request.result.close())));
}

/** Takes off what the upgrade may have added to entries that were once `saved`, and nothing else. */
export function asSaved(entries, saved) {
  return entries.map(({ tells: _, byGm, ...entry }, place) => (saved[place]?.byGm ? { ...entry, byGm } : entry));
}

export const kindsIn = (entries) => [...new Set(entries.map(({ kind }) => kind))].sort().join(' ');
