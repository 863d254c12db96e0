import { range } from '../../rules/arithmetic';

// The numbers that a GM says aloud, each of which opens something that was sent ahead.

const FEWEST_DIGITS = 4;
/** The most that a guess may stand to open something. */
const CHANCE_OF_A_GUESS = 0.01;
/** After this many draws that lie too near other numbers, the numbers of that length have run out. */
const DRAWS_AT_ONE_LENGTH = 200;

/** A number, and all that one wrong digit or one swap of neighbours makes of it. */
export function slipsOf(number: string): string[] {
  return [...number].flatMap((digit, place) => {
    const [before, after] = [number.slice(0, place), number.slice(place + 1)];
    return [...range(0, 9).map((wrong) => before + wrong + after), before + after.slice(0, 1) + digit + after.slice(1)];
  });
}

/** How long some new numbers must be. `inUse` still open something hidden, and `longest` is the longest ever given. */
export function digitsFor(count: number, inUse: readonly string[], longest: number): number {
  const taken = inUse.reduce((chance, { length }) => chance + 10 ** -length, 0);
  let digits = Math.max(FEWEST_DIGITS, longest);
  // Some room is always left, so that a later batch fits at some length.
  while (taken + (count + 0.5) * 10 ** -digits > CHANCE_OF_A_GUESS) digits++;
  return digits;
}

/** Draws a number that no slip turns into one that is taken. A shorter one would open before the last digit. */
export function drawNumber(
  digits: number,
  isTaken: (number: string) => boolean,
  draw: (digits: number) => string,
): string {
  for (let tries = 0; ; tries++) {
    const number = draw(digits + Math.floor(tries / DRAWS_AT_ONE_LENGTH));
    const heard = slipsOf(number).flatMap((slip) => range(FEWEST_DIGITS, slip.length).map((end) => slip.slice(0, end)));
    if (!heard.some(isTaken)) return number;
  }
}
