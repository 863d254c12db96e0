import { sum } from '../../../rules/arithmetic';
import type { Notes } from '../notes';
import { type Label, plainNumber } from './range';

/** How likely a row is. A plain weight is out of 1. */
export interface Share {
  amount: number;
  outOf: number;
}

export const AMOUNT = String.raw`(?:\d{1,7}(?:[.,]\d{1,4})?|\.\d{1,4})`;
const OUT_OF = '(?: ?[/⁄] ?|[ -]in[ -]| out of )';
/** "50%", "1/2" or "3 in 6". */
export const CHANCE = String.raw`(?:${AMOUNT} ?%|\d{1,4}${OUT_OF}[1-9]\d{0,3})`;
const SHARE = new RegExp(String.raw`^(${AMOUNT})(?: ?(%)|${OUT_OF}([1-9]\d{0,3}))?$`, 'i');
/** Far past any die that a table may have, but still written in digits. */
const MOST_FACES = 1_000_000;

export function parseShare(cell: string): Share | undefined {
  const [, amount, percent, outOf = '1'] = SHARE.exec(plainNumber(cell).normalize('NFKC')) ?? [];
  return amount ? { amount: Number(amount.replace(',', '.')), outOf: percent ? 100 : Number(outOf) } : undefined;
}

export function isChance(share: Share | undefined): share is Share {
  return !!share && share.outOf > 1;
}

/** Allows for thirds written as 33%. */
export function addsUp(shares: readonly Share[]): boolean {
  return Math.abs(sum(shares.map(({ amount, outOf }) => (amount * 100) / outOf)) - 100) <= 2;
}

export function nounFor(shares: readonly Share[]): string {
  if (shares.every(({ outOf }) => outOf === 100)) return 'percentages';
  return shares.every(isChance) ? 'chances' : 'numbers';
}

function greatestCommonDivisor(one: number, other: number): number {
  return other === 0 ? one : greatestCommonDivisor(other, one % other);
}

/** Gives each row its share of the faces. Chances go on the die that they name, so a wrong sum shows as a gap or an excess. */
export function facesFor(shares: readonly Share[], notes: Notes): { die: string; labels: Label[] } {
  const common = shares.reduce(
    (faces, { outOf }) => Math.min(MOST_FACES, (faces * outOf) / greatestCommonDivisor(faces, outOf)),
    1,
  );
  const weights = shares.map(({ amount, outOf }) => (amount * common) / outOf);
  const isWhole = (scale: number): boolean => weights.every((weight) => Number.isInteger(+(weight * scale).toFixed(6)));
  const scale = [1, 10, 100, 1000].find(isWhole) ?? 10_000;
  let covered = 0;
  const labels = weights.map((weight) => {
    const low = covered + 1;
    covered += Math.round(weight * scale);
    return { low, high: covered };
  });
  notes.add(`Read the ${nounFor(shares)} as weights, and gave each row its share of the faces.`);
  return { die: `d${shares.every(isChance) ? common * scale : Math.max(1, covered)}`, labels };
}
