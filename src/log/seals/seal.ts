import type { Data } from '../entry';
import { wordsFrom } from '../seeded';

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

export function masked(bytes: Uint8Array, key: string): Uint8Array {
  const nextWord = wordsFrom(key);
  return bytes.map((byte) => byte ^ nextWord());
}

export function unmask(pieces: readonly string[], key: string): unknown {
  const bytes = Uint8Array.from(pieces.map(atob).join(''), (letter) => letter.charCodeAt(0));
  return JSON.parse(new TextDecoder().decode(masked(bytes, key)));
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
