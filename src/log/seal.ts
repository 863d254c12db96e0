import type { Data } from './entry';
import { wordsFrom } from './seeded';

/*
 * A seal keeps a secret from being read by accident or at a glance. It is not encryption: the phone that opens it is
 * the one that it is kept from, so its key has to travel with it.
 */

export type Sealed = Omit<Data<'seal'>, 'subject'>;

export interface Sealable<Contents = unknown> {
  contents: Contents;
  /** It lies over another secret, which has a seal of its own. */
  isOverlay?: boolean;
  /** The number that it takes to open, if it is sent ahead. That does not travel with it, but its length does. */
  key?: string;
  digits?: number;
}

/** Contents are padded to whole blocks, so that a route's first key does not show in its size. */
const BLOCK_BYTES = 384;
/** What is sent ahead comes by the dozen and unnamed, so its size tells little and costs seconds of scanning. */
const SENT_AHEAD_BLOCK_BYTES = 32;
/** Short enough that a piece in base64 is within the limit on a field. */
const PIECE_BYTES = 6000;

function masked(bytes: Uint8Array, key: string): Uint8Array {
  const nextWord = wordsFrom(key);
  return bytes.map((byte) => byte ^ nextWord());
}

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

export function unmask(pieces: readonly string[], key: string): unknown {
  const bytes = Uint8Array.from(pieces.map(atob).join(''), (letter) => letter.charCodeAt(0));
  return JSON.parse(new TextDecoder().decode(masked(bytes, key)));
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

export function unseal({ salt, pieces, overlay = pieces }: Sealed, key = ''): unknown {
  return unmask(overlay, salt + key);
}

/** A newer version sorts later. A seal from before there were versions is as new as its salt, which is an id. */
export function versionIn({ salt, version }: Sealed): string {
  return version ? `${unmask(version, `version ${salt}`)}` : salt;
}

/** A phone on 1.3 seals whatever it holds, however old, so its seals never replace one with a version. */
export function replaces(later: Sealed, earlier: Sealed): boolean {
  return !earlier.version || (!!later.version && versionIn(later) >= versionIn(earlier));
}
