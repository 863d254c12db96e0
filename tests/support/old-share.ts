import { gzipSync } from 'node:zlib';
import { formatPacked } from '../../src/exchange/packed';

/** A share as 1.0 packed it. */
export function packOldShare({ id, name }, entries, fields = {}) {
  const share = { format: 'bismuth-share', version: 1, from: { id, name }, entries, ...fields };
  return new Uint8Array(gzipSync(JSON.stringify(share)));
}

export const oldShareText = (...share) => formatPacked({ version: 1, bytes: packOldShare(...share) });

/** Entries as format 1 stored them. */
export const withoutAuthors = (entries) =>
  entries.map(({ author: _author, tells: _tells, byGm: _byGm, ...entry }) => entry);
