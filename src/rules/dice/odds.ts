import Fraction from 'fraction.js';
import { type Distribution, tally } from './distribution';

/** The average of a whole-number score. */
export function mean(distribution: Distribution, score?: (value: number) => number): Fraction {
  const { scored, total } = tally(distribution, score);
  return new Fraction(scored, total);
}

export function chance(distribution: Distribution, happens: (value: number) => boolean): Fraction {
  return mean(distribution, (value) => Number(happens(value)));
}

/** Never rounds a possibility to 0% or a risk to 100%. */
export function formatPercent(odds: Fraction): string {
  const percent = odds.mul(1000).round().valueOf() / 10;
  if (percent === 0 && !odds.equals(0)) return '<0.1%';
  if (percent === 100 && !odds.equals(1)) return '>99.9%';
  return `${percent}%`;
}
