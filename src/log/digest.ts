/*
 * A digest stands for a set of entry ids. It is the sum of their hashes, so it does not depend on their order, and
 * entries can be added to it or taken from it one at a time. Contents are left out, since erasing changes those.
 */

const DIGESTS = 2 ** 48;

export const LARGEST_DIGEST = DIGESTS - 1;

/** Spreads each bit of a 32-bit number over all the others. */
export function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

function hash24(id: string, seed: number): number {
  let mixed = seed;
  for (let place = 0; place < id.length; place++) mixed = scramble(mixed + id.charCodeAt(place));
  return mixed >>> 8;
}

export function hashOf(text: string): number {
  return hash24(text, 1) * 2 ** 24 + hash24(text, 1e6);
}

export function addDigests(first: number, second: number): number {
  return (first + second + DIGESTS) % DIGESTS;
}

export function digestOf(entries: readonly { id: string }[]): number {
  return entries.reduce((digest, { id }) => addDigests(digest, hashOf(id)), 0);
}
