import Fraction from 'fraction.js';
import { range } from './arithmetic';
import type { Dice } from './dice';

/** How many equally likely rolls give each value. */
export type Distribution = Map<number, bigint>;

/** Adds one die to the ways of rolling each total, which are listed from the least total up. */
export function addDie(ways: readonly bigint[], sides: number): bigint[] {
  const next: bigint[] = [];
  if (ways.length === 0 || sides === 0) return next;
  let running = 0n;
  for (let index = 0; index < ways.length + sides - 1; index++) {
    if (index < ways.length) running += ways[index] ?? 0n;
    if (index >= sides) running -= ways[index - sides] ?? 0n;
    next.push(running);
  }
  return next;
}

export function sumDistribution({ count, sides }: Dice): Distribution {
  let ways = [1n];
  for (let die = 0; die < count; die++) ways = addDie(ways, sides);
  return new Map(ways.map((weight, index) => [index + count, weight]));
}

/** The single die kept from a pool. */
export function keptDistribution({ count, sides }: Dice, keep: 'highest' | 'lowest'): Distribution {
  const power = BigInt(count);
  return new Map(
    range(1, sides).map((face) => {
      const rank = BigInt(keep === 'highest' ? face : sides + 1 - face);
      return [face, rank ** power - (rank - 1n) ** power];
    }),
  );
}

export function mapValues(distribution: Distribution, convert: (value: number) => number): Distribution {
  const converted: Distribution = new Map();
  for (const [value, weight] of distribution) {
    const key = convert(value);
    converted.set(key, (converted.get(key) ?? 0n) + weight);
  }
  return converted;
}

/** The average of a whole-number score. */
export function mean(distribution: Distribution, score: (value: number) => number = (value) => value): Fraction {
  let scored = 0n;
  let total = 0n;
  for (const [value, weight] of distribution) {
    scored += BigInt(score(value)) * weight;
    total += weight;
  }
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
