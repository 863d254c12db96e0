import { sum } from '../arithmetic';
import { type Dice, formatDice, type Rolling, roll } from './dice';
import { greatestTotal, leastTotal, totalOf } from './totals';

/** One kind of dice within a roll. */
export interface Term extends Dice {
  keep?: { which: 'highest' | 'lowest'; count: number };
  /** What its total is multiplied by. Negative where it is taken away. */
  times: number;
}

export interface Notation {
  terms: Term[];
  modifier: number;
}

export function plainNotation(dice: Dice, modifier = 0): Notation {
  return { terms: [{ ...dice, times: 1 }], modifier };
}

export function formatNotation({ terms, modifier }: Notation): string {
  const parts = terms.map((term) => {
    const { keep, times } = term;
    const kept = keep ? `${keep.which === 'highest' ? 'kh' : 'kl'}${keep.count}` : '';
    return `${times < 0 ? '-' : '+'}${formatDice(term)}${kept}${Math.abs(times) > 1 ? `x${Math.abs(times)}` : ''}`;
  });
  return `${parts.join('').replace(/^\+/, '')}${modifier > 0 ? '+' : ''}${modifier || ''}`;
}

/** The positions of the faces that count, in the order rolled. Of equal faces, the earlier is kept. */
export function keptIndexes({ keep }: Term, faces: readonly number[]): number[] {
  if (!keep) return [...faces.keys()];
  const direction = keep.which === 'highest' ? -1 : 1;
  return [...faces.entries()]
    .sort(([, first], [, second]) => direction * (first - second))
    .slice(0, keep.count)
    .map(([index]) => index)
    .sort((first, second) => first - second);
}

/** Digit dice are asked for by name, so that whoever holds real ones knows that their order matters. */
export function rollFaces(purpose: string, dice: Dice): Rolling<number[]> {
  return roll(dice.digits ? formatDice(dice) : purpose, dice.count, dice.sides);
}

/** `dropped` counts positions through all the faces, term after term. */
export function* rollTerms(purpose: string, notation: Notation): Rolling<{ total: number; dropped: number[] }> {
  let total = notation.modifier;
  const counted: boolean[] = [];
  for (const term of notation.terms) {
    const faces = yield* rollFaces(purpose, term);
    const keeping = keptIndexes(term, faces);
    const kept = faces.filter((_, index) => keeping.includes(index));
    total += term.times * totalOf(term, kept);
    counted.push(...faces.map((_, index) => keeping.includes(index)));
  }
  return { total, dropped: counted.flatMap((counts, index) => (counts ? [] : index)) };
}

export function notationBounds({ terms, modifier }: Notation): { min: number; max: number } {
  const ends = terms.map((term) => {
    const kept = { ...term, count: term.keep?.count ?? term.count };
    return [leastTotal(kept) * term.times, greatestTotal(kept) * term.times];
  });
  return {
    min: modifier + sum(ends.map((pair) => Math.min(...pair))),
    max: modifier + sum(ends.map((pair) => Math.max(...pair))),
  };
}
