import type { Dice } from '../../../rules/dice/dice';
import { greatestTotal, leastTotal } from '../../../rules/dice/totals';
import { squeeze } from '../markup';

/** A row's numbers as written. An open end ("9+", "3 or less") has both numbers the same. */
export interface Label {
  low: number;
  high: number;
  open?: 'above' | 'below';
  /** What a written 0, 00 or 000 stands for on a die: 10, 100 or 1,000. */
  zero?: number;
  /** Written "6-", which may mean "6 or less", or may be how the list marks its numbers. */
  dashed?: boolean;
}

export interface Labelled {
  label: Label;
  /** The punctuation after the numbers, or '' when there is only a space. */
  marker: string;
  text: string;
}

const NUMBER = String.raw`(?:[1-9]\d{0,2},000|\d{1,7})(?!\d)`;
const DASH = String.raw`[\p{Pd}\u2212]`;
const FORMS = [
  `(?<from>${NUMBER}) ?(?:${DASH}{1,2}|to|through|thru|\\.{2,3}|…|~) ?(?<to>${NUMBER})%?`,
  `(?<atLeast>${NUMBER})(?:\\+| \\+(?= |$)| (?:or|and) (?:more|higher|above|over|up))`,
  `(?:≥|>=) ?(?<fromSign>${NUMBER})`,
  `(?<atMost>${NUMBER}) (?:or|and) (?:less|lower|below|under|fewer)`,
  `(?:≤|<=) ?(?<toSign>${NUMBER})`,
  `(?<run>${NUMBER}(?:(?:, ?| or | & )${NUMBER}){1,9})`,
  `(?<only>${NUMBER})`,
];
const ENDING = String.raw`(?: ?(?<marker>\.\)|\.(?!\d)|[):\]=→|]|${DASH}(?!\d))|(?= |$))`;
/** "3 in 6" is a chance, and no row's number. */
const NO_CHANCE = String.raw`(?![ -]in[ -]\d| out of \d)`;
const LEADING_FORMS = FORMS.map((form) => new RegExp(`^[#([]?${form}${NO_CHANCE}${ENDING}`, 'iu'));
const SECOND_MARKER = new RegExp(`^(?:${DASH}|:) `, 'u');

/** Splits "6–8. Empty" into its numbers and its text. Expects single spaces. */
export function splitLabel(line: string): Labelled | undefined {
  if (!/^[#([]?[\d０-９≥≤<>]/.test(line)) return undefined;
  const narrow = narrowed(line);
  for (const form of LEADING_FORMS) {
    const match = form.exec(narrow);
    const label = match?.groups && labelOf(match.groups);
    if (!match || !label) continue;
    const marker = (match.groups?.marker ?? '').replace(/[\p{Pd}\u2212]/u, '-');
    if (marker === '-' && /^\d+\S$/.test(match[0])) label.dashed = true;
    return { label, marker, text: line.slice(match[0].length).trim().replace(SECOND_MARKER, '') };
  }
  return undefined;
}

/** East Asian keyboards type wide digits and marks. Each becomes one character, so positions still hold. */
function narrowed(text: string): string {
  return text.replace(/[！-～]/g, (wide) => wide.normalize('NFKC'));
}

/** A cell's number without what spreadsheets dress it in: 3.0, '1-2, ="01", 1E+01. */
export function plainNumber(cell: string): string {
  return narrowed(cell)
    .replace(/^'|^="(.{1,20})"$/, '$1')
    .replace(/^\d(?:\.\d+)?E[+-]\d\d$/, (scientific) => `${Number(scientific)}`)
    .replace(/^(\d{1,7})[.,]00?$/, '$1');
}

/** Reads a cell that holds numbers and nothing else. */
export function parseLabel(cell: string): Label | undefined {
  const labelled = splitLabel(plainNumber(cell));
  return labelled?.text === '' ? labelled.label : undefined;
}

/** Reads a range typed for one row. It may lie outside the die, which the table check then names. */
export function parseRange(text: string, die: Dice): { low: number; high: number } | undefined {
  // A trailing dash is a range still being typed.
  const label = /\p{Pd}$/u.test(text.trim()) ? undefined : parseLabel(squeeze(text));
  const range = label && rangeOn(die, label);
  return range && range.low <= range.high ? range : undefined;
}

export function rangeOn(die: Dice, { low, high, open, zero }: Label): { low: number; high: number } {
  const most = greatestTotal(die);
  if (open === 'above') return { low, high: Math.max(low, most) };
  if (open === 'below') return { low: Math.min(high, leastTotal(die)), high };
  const zeroIsTop = zero !== undefined && die.count === 1 && [10, 100, 1000].includes(most);
  return zeroIsTop && high === 0 ? { low: most, high: most } : { low, high };
}

export function follows(earlier: Label, later: Label): boolean {
  return (later.high === 0 ? later.zero : later.low) === earlier.high + 1 || carries(earlier.high, later.low);
}

/** On a d66, 21 follows 16. On a d444, 211 follows 144. */
function carries(earlier: number, later: number): boolean {
  const [, start, ending = ''] = /^([1-8]{1,2}?)(4{1,2}|6{1,2}|8{1,2})$/.exec(`${earlier}`) ?? [];
  return !!start && `${later}` === `${Number(start) + 1}${'1'.repeat(ending.length)}`;
}

function labelOf(parts: Record<string, string | undefined>): Label | undefined {
  const { from, to, run, only } = parts;
  const atLeast = parts.atLeast ?? parts.fromSign;
  const atMost = parts.atMost ?? parts.toSign;
  if (atLeast) return { ...between(atLeast, atLeast), open: 'above' };
  if (atMost) return { ...between(atMost, atMost), open: 'below' };
  if (from && to) return between(from, to);
  if (only) return between(only, only);
  const numbers = run?.match(/\d+/g) ?? [];
  const [first = ''] = numbers;
  const unbroken = numbers.every((number, index) => Number(number) === Number(first) + index);
  return unbroken ? between(first, numbers.at(-1) ?? first) : undefined;
}

function between(first: string, last: string): Label {
  const low = Number(first.replace(',', ''));
  const high = Number(last.replace(',', ''));
  if (low > 0 && high > 0) return { low, high };
  if (low === 0) return { low, high, zero: 10 ** Math.min(first.length, 3) };
  // "96–00" and "9–0" run up to the top of the die.
  return { low, high: 10 ** Math.max(last.length, String(low).length) };
}
