import type { Data } from './entry';
import { wordsFrom } from './seeded';

/*
 * A seal keeps a secret from being read by accident or at a glance. It is not encryption: the phone that opens it is
 * the one that it is kept from, so its key has to travel with it.
 */

export type Sealed = Pick<Data<'seal'>, 'salt' | 'pieces'>;

/** Contents are padded to whole blocks, so that a route's first key does not show in its size. */
const BLOCK_BYTES = 384;
/** Short enough that a piece in base64 is within the limit on a field. */
const PIECE_BYTES = 6000;

function masked(bytes: Uint8Array, salt: string): Uint8Array {
  const nextWord = wordsFrom(salt);
  return bytes.map((byte) => byte ^ nextWord());
}

export function seal(contents: unknown, salt: string): Sealed {
  const text = new TextEncoder().encode(JSON.stringify(contents));
  const padded = new Uint8Array(Math.ceil(text.length / BLOCK_BYTES) * BLOCK_BYTES).fill(' '.charCodeAt(0));
  padded.set(text);
  const bytes = masked(padded, salt);
  const pieces: string[] = [];
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    pieces.push(btoa(String.fromCharCode(...bytes.subarray(start, start + PIECE_BYTES))));
  }
  return { salt, pieces };
}

export function unseal({ salt, pieces }: Sealed): unknown {
  const bytes = Uint8Array.from(pieces.map(atob).join(''), (letter) => letter.charCodeAt(0));
  return JSON.parse(new TextDecoder().decode(masked(bytes, salt)));
}
