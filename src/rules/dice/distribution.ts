import { range } from '../arithmetic';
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

/** A whole-number score added up over all the rolls, and how many they are. */
export function tally(
  distribution: Distribution,
  score = (value: number): number => value,
): { scored: bigint; total: bigint } {
  let scored = 0n;
  let total = 0n;
  for (const [value, weight] of distribution) {
    scored += BigInt(score(value)) * weight;
    total += weight;
  }
  return { scored, total };
}

/** To one decimal place. */
export function roundedMean(distribution: Distribution): number {
  const { scored, total } = tally(distribution);
  const billionths = Number((scored * 1_000_000_000n) / total);
  return Math.round(billionths / 100_000_000) / 10;
}
