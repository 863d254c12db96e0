import type { Dice } from './dice';

/** One kind of dice as people write it, with its count and sides captured: 2d6, D20, d%, or the German 1W6. */
export const WRITTEN_DICE = String.raw`(\d*)[dw](\d+|%)`;

/** From the two parts that `WRITTEN_DICE` captures. */
export function diceFrom(count: string, sides: string): Dice {
  const times = Number(count || 1);
  if (times === 1 && /^666?$/.test(sides)) return { count: sides.length, sides: 6, digits: true };
  return { count: times, sides: /^(?:%|00)$/.test(sides) ? 100 : Number(sides) };
}

/** Evens out case, width, dashes and spacing. A slip stays one: "2d6 1" is not 2d61, and "8d6 d4" drops no dice. */
export function tidyDice(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\p{Pd}\u2212]/gu, '-')
    .replace(/[*×]/g, 'x')
    .replace(/[\s\p{Cf}]+/gu, ' ')
    .replace(/(?<!\d) | (?!\d)(?!(?<=[dw] ?\d+ )d ?\d)|(?<=\d),(?=\d{3}(?!\d))/g, '');
}

export function parseDice(text: string): Dice | undefined {
  const [, count = '', sides] = new RegExp(`^${WRITTEN_DICE}$`).exec(tidyDice(text)) ?? [];
  return sides ? diceFrom(count, sides) : undefined;
}
