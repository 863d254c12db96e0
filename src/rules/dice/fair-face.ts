const WORD_VALUES = 2 ** 32;

/** Turns uniform 32-bit words into a face, discarding the top words that would favour low faces. */
export function fairFace(sides: number, nextWord: () => number): number {
  const limit = WORD_VALUES - (WORD_VALUES % sides);
  let word = nextWord();
  while (word >= limit) word = nextWord();
  return (word % sides) + 1;
}
