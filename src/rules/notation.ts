import { sum } from './arithmetic';
import { type Dice, formatDice } from './dice';
import { numeral } from './numerals';

export interface Notation extends Dice {
  keep?: { which: 'highest' | 'lowest'; count: number };
  modifier: number;
}

type Problem = 'syntax' | 'limit';

export type ParsedNotation = { ok: true; notation: Notation } | { ok: false; problem: Problem; message: string };

export const MAX_DICE = 100;
const MAX_SIDES = 1000;
const MAX_MODIFIER = 1_000_000;
const MAX_LENGTH = 200;

// Single spaces are allowed between the parts but not within a number: "2d6 1" is a slip, not 2d61.
const NOTATION = /^(\d*) ?d ?(\d+|%)(?: ?k ?([hl])(?: ?(\d+))?)?((?: ?[+-] ?\d+)*)$/;

export function parseNotation(text: string): ParsedNotation {
  const typed = tidy(text);
  if (typed.length > MAX_LENGTH) return refuse('limit', 'That is too long for one roll. Try something like 2d6+1.');
  const match = NOTATION.exec(typed);
  if (!match) return refuse('syntax', explainSyntax(typed));

  const [, countText, sidesText, keepLetter, keepText = '1', modifierText = ''] = match;
  const count = Number(countText || 1);
  const sides = sidesText === '%' ? 100 : Number(sidesText);
  const terms = (modifierText.replaceAll(' ', '').match(/[+-]\d+/g) ?? []).map(Number);
  const modifier = sum(terms);
  if (count === 0) return refuse('syntax', 'Roll at least one die.');
  if (sides === 0) return refuse('syntax', 'A die needs at least one side.');
  if (count > MAX_DICE) return refuse('limit', `You can roll up to ${MAX_DICE} dice at once.`);
  if (sides > MAX_SIDES) return refuse('limit', `A die can have up to ${numeral(MAX_SIDES)} sides.`);
  if ([modifier, ...terms].some((term) => Math.abs(term) > MAX_MODIFIER)) {
    return refuse('limit', `You can add or take away up to ${numeral(MAX_MODIFIER)}.`);
  }
  if (!keepLetter) return { ok: true, notation: { count, sides, modifier } };

  const kept = Number(keepText);
  if (kept === 0) return refuse('syntax', 'Keep at least one die.');
  if (kept > count) return refuse('syntax', `You cannot keep ${keepText} dice when you roll only ${count}.`);
  const which = keepLetter === 'h' ? 'highest' : 'lowest';
  return { ok: true, notation: { count, sides, keep: { which, count: kept }, modifier } };
}

export function formatNotation(notation: Notation): string {
  const { keep, modifier } = notation;
  const kept = keep ? `${keep.which === 'highest' ? 'kh' : 'kl'}${keep.count}` : '';
  return `${formatDice(notation)}${kept}${modifier > 0 ? '+' : ''}${modifier || ''}`;
}

/** The positions of the faces that count, in the order rolled. Of equal faces, the earlier is kept. */
export function keptIndexes({ keep }: Notation, faces: readonly number[]): number[] {
  if (!keep) return [...faces.keys()];
  const direction = keep.which === 'highest' ? -1 : 1;
  return [...faces.entries()]
    .sort(([, first], [, second]) => direction * (first - second))
    .slice(0, keep.count)
    .map(([index]) => index)
    .sort((first, second) => first - second);
}

export function notationTotal(notation: Notation, faces: readonly number[]): number {
  return sum(keptIndexes(notation, faces).map((index) => faces[index] ?? 0)) + notation.modifier;
}

export function notationBounds({ count, sides, keep, modifier }: Notation): { min: number; max: number } {
  const kept = keep?.count ?? count;
  return { min: kept + modifier, max: kept * sides + modifier };
}

function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\p{Pd}\u2212]/gu, '-')
    .replace(/[\s\p{Cf}]+/gu, ' ')
    .replace(/(?<=\d),(?=\d{3}(?!\d))/g, '')
    .trim();
}

function explainSyntax(typed: string): string {
  if (typed === '') return 'Type some dice, such as 2d6+1.';
  if (/^\d* ?d(?! ?[\d%a-z])/.test(typed)) return 'Put the number of sides after the d, as in 2d6.';
  if (!/d ?[\d%]/.test(typed)) return 'There are no dice in that. Try something like d20 or 2d6+1.';
  if (/d ?[\d%].*d ?[\d%]/.test(typed)) return 'Roll one kind of dice at a time, such as 2d6+1.';
  if (/[+-]$/.test(typed)) return 'Put a number after the plus or minus, as in 2d6+1.';
  if (/[+-] ?\d+ ?k/.test(typed)) return 'Put kh or kl before the modifier, as in 2d20kh+1.';
  if (/\d ?k(?! ?[hl])/.test(typed)) return 'Use kh to keep the highest dice or kl for the lowest, as in 4d6kh3.';
  if (/\d[.,]\d/.test(typed)) return 'Use whole numbers only, as in 2d6+1.';
  return 'Only kh, kl and a plus or minus can go with the dice, as in 4d6kh3+1.';
}

function refuse(problem: Problem, message: string): ParsedNotation {
  return { ok: false, problem, message };
}
