/** Which runs of one to three letters a text has. It rules out most words that the text lacks, and none that it has. */
export type Sieve = Uint8Array;

export const SIEVE_BYTES = 4096;
const BIT_DIGITS = Math.log2(SIEVE_BYTES * 8);

function bitFor(first: number, second: number, third: number): number {
  return Math.imul((first * 1031 + second) * 1031 + third, 0x9e3779b1) >>> (32 - BIT_DIGITS);
}

function add(sieve: Sieve, bit: number): void {
  sieve[bit >> 3] = (sieve[bit >> 3] ?? 0) | (1 << (bit & 7));
}

export function sieveOf(text: string): Sieve {
  const sieve = new Uint8Array(SIEVE_BYTES);
  let [first, second] = [0, 0];
  for (let place = 0; place < text.length; place++) {
    const third = text.charCodeAt(place);
    add(sieve, bitFor(0, 0, third));
    add(sieve, bitFor(0, second, third));
    add(sieve, bitFor(first, second, third));
    first = second;
    second = third;
  }
  return sieve;
}

export function mayHold(sieve: Sieve, word: string): boolean {
  const letter = (place: number): number => word.charCodeAt(place) || 0;
  for (let place = 0; place < word.length; place++) {
    const bit = bitFor(letter(place - 2), letter(place - 1), letter(place));
    if (!((sieve[bit >> 3] ?? 0) & (1 << (bit & 7)))) return false;
  }
  return true;
}
