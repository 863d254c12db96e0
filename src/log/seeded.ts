import { scramble } from './digest';

/** Well-mixed 32-bit words that depend on a text alone, and so are the same on every phone. */
export function wordsFrom(seed: string): () => number {
  let state = [...seed].reduce((mixed, letter) => scramble(mixed + letter.charCodeAt(0)), 1);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return scramble(state) >>> 0;
  };
}
