import { vi } from 'vitest';

const READS = ['get', 'getAll', 'getAllKeys', 'openCursor', 'openKeyCursor'];

/** How many requests some work makes of the database, and how many rows they bring back. */
export async function readsOf(work) {
  const reads = { requests: 0, rows: 0 };
  const spies = [IDBObjectStore, IDBIndex].flatMap(({ prototype }) =>
    READS.map((name) => {
      const read = prototype[name];
      return vi.spyOn(prototype, name).mockImplementation(function (...given) {
        const request = read.apply(this, given);
        reads.requests++;
        request.addEventListener('success', () => {
          reads.rows += Array.isArray(request.result) ? request.result.length : Number(!!request.result);
        });
        return request;
      });
    }),
  );
  try {
    return { result: await work(), ...reads };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}
