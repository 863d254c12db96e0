import { masked, type Sealable, type Sealed } from './seal';

/** Contents are padded to whole blocks, so that a route's first key does not show in its size. */
const BLOCK_BYTES = 384;
/** What is sent ahead comes by the dozen and unnamed, so its size tells little and costs seconds of scanning. */
const SENT_AHEAD_BLOCK_BYTES = 32;
/** Short enough that a piece in base64 is within the limit on a field. */
const PIECE_BYTES = 6000;

export function mask(contents: unknown, key: string, blockBytes = BLOCK_BYTES): string[] {
  const text = new TextEncoder().encode(JSON.stringify(contents));
  const padded = new Uint8Array(Math.ceil(text.length / blockBytes) * blockBytes).fill(' '.charCodeAt(0));
  padded.set(text);
  const bytes = masked(padded, key);
  const pieces: string[] = [];
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    pieces.push(btoa(String.fromCharCode(...bytes.subarray(start, start + PIECE_BYTES))));
  }
  return pieces;
}

/**
 * An `overlay` holds only where a carcass differs from its type. 1.3 would take that for the whole statblock, so it
 * finds nothing in `pieces`, and waits for the GM. The version is masked too, since it tells of edits.
 */
export function seal({ contents, isOverlay, key = '', digits }: Sealable, version: string, salt: string): Sealed {
  const pieces = mask(contents, salt + key, key ? SENT_AHEAD_BLOCK_BYTES : BLOCK_BYTES);
  const body = isOverlay ? { pieces: mask(null, salt, 1), overlay: pieces } : { pieces };
  return { salt, ...body, digits, version: mask(version, `version ${salt}`, 1) };
}
