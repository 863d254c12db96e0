import { sum } from '../../rules/arithmetic';
import { findNumberColumns } from './columns';
import type { Draft } from './draft';
import { findDie } from './heading';
import { startsLowerCase } from './lines';
import type { Notes } from './notes';
import { type Label, plainNumber } from './range';

const AMOUNT = String.raw`(\d{1,7}(?:[.,]\d{1,4})?|\.\d{1,4})`;
const WEIGHT = new RegExp(`^${AMOUNT} ?%?$`);
const PERCENT_FIRST = new RegExp(String.raw`^[([]?${AMOUNT} ?%[)\]]?[ :.,\p{Pd}]+(.+)`, 'u');
const PERCENT_LAST = new RegExp(String.raw`(?: ?[:,\p{Pd}])? [([]?${AMOUNT} ?%[)\]]?$`, 'u');
const PERCENTAGES = new RegExp(`${AMOUNT} ?%`, 'g');
const HEADER_REACH = 12;
const SUMS_UP = /^(?:(?:grand )?totals?|sum):?$/i;
const NAMES_WEIGHTS = /^(?:relative )?(?:weight(?:s|ing)?|freq(?:uency)?)(?: \(?%\)?)?:?$/i;
const NAMES_CHANCES = /^(?:(?:chance|probability|odds|percent(?:age)?)(?: \(?%\)?)?|%):?$/i;

function amountOf(written: string | undefined): number {
  return Number.parseFloat(`${written}`.replace(',', '.'));
}

/** Gives each weight that many faces. Percentages go on a d100, so that a wrong sum shows as a gap or an excess. */
function facesFor(weights: readonly number[], percent: boolean, notes: Notes): { die: string; labels: Label[] } {
  const isWhole = (scale: number): boolean => weights.every((weight) => Number.isInteger(+(weight * scale).toFixed(6)));
  const scale = [1, 10, 100, 1000].find(isWhole) ?? 10_000;
  let covered = 0;
  const labels = weights.map((weight) => {
    const low = covered + 1;
    covered += Math.round(weight * scale);
    return { low, high: covered };
  });
  notes.add(`Read the ${percent ? 'percentages' : 'numbers'} as weights, and gave each row its share of the faces.`);
  return { die: `d${percent ? 100 * scale : Math.max(1, covered)}`, labels };
}

/** Turns a column of weights into one of ranges. Beside a column of rolls, a weight is only what a thing weighs. */
export function weightsAsRanges(records: readonly string[][], notes: Notes): string[][] | undefined {
  const found = findWeights(records);
  if (!found) return undefined;
  const { column, bodyAt, named } = found;
  const others = records.map((record) => record.filter((_, at) => at !== column));
  if (findNumberColumns(others.slice(Math.max(0, bodyAt - 1))).starts.length > 0) return undefined;

  const rows = records.slice(bodyAt).flatMap((record, index) => {
    const texts = others[bodyAt + index] ?? [];
    if (texts.some((text) => SUMS_UP.test(text)) && bodyAt + index === records.length - 1) {
      notes.leftOut(record.join(' '));
      return [];
    }
    const weight = amountOf(WEIGHT.exec(plainNumber(record[column] ?? ''))?.[1]);
    if (Number.isNaN(weight)) notes.about('Gave a weight of 1, for want of a number', record.join(' ').trim());
    if (weight === 0) notes.about('Left out, as its weight is 0', texts.join(' '));
    return weight === 0 ? [] : { texts, weight: weight || 1 };
  });
  const percent = /%|percent/i.test(`${named}${records[bodyAt]?.[column]}`);
  const weights = rows.map(({ weight }) => weight);
  const { die, labels } = facesFor(weights, percent, notes);
  const hasHeader = (records[bodyAt - 1]?.length ?? 0) > 1;
  return [
    ...records.slice(0, hasHeader ? bodyAt - 1 : bodyAt),
    [die, ...((hasHeader && others[bodyAt - 1]) || ['Result'])],
    ...rows.map(({ texts }, index) => [`${labels[index]?.low}-${labels[index]?.high}`, ...texts]),
  ];
}

export function findWeights(
  records: readonly string[][],
): { column: number; bodyAt: number; named: string } | undefined {
  for (const [at, record] of records.slice(0, HEADER_REACH).entries()) {
    const column = record.findIndex((cell) => NAMES_WEIGHTS.test(cell) || NAMES_CHANCES.test(cell) || isPercent(cell));
    const cell = record[column];
    if (!cell || record.length < 2) continue;
    const bodyAt = isPercent(cell) ? at : at + 1;
    const cells = records.slice(bodyAt).map((row) => plainNumber(row[column] ?? ''));
    const found = { column, bodyAt, named: cell };
    if (isPercent(cell)) {
      return cells.length > 1 && cells.every(isPercent) && addsUp(cells.map(amountOf)) ? found : undefined;
    }
    const mostlyWeights = cells.filter((each) => WEIGHT.test(each)).length * 2 > cells.length;
    const areRolls = NAMES_CHANCES.test(cell) && cells.some((each) => /^\d+ ?\p{Pd} ?\d/u.test(each));
    return mostlyWeights && !areRolls ? found : undefined;
  }
  return undefined;
}

function isPercent(cell: string): boolean {
  return cell.endsWith('%') && WEIGHT.test(cell);
}

/** Allows for thirds written as 33%. */
function addsUp(percentages: readonly number[]): boolean {
  return Math.abs(sum(percentages) - 100) <= 2;
}

/** Writes "12,5%" as "12.5%" where that makes the percentages add up, so that its comma does not end a cell. */
export function withDecimalPoints(text: string): string {
  const pointed = text.replace(/(?<=\d),(?=\d{1,4} ?%(?!"))/g, '.');
  return addsUp(Array.from(pointed.matchAll(PERCENTAGES), ([, amount]) => amountOf(amount))) ? pointed : text;
}

/** Rows numbered 1, 2, 3 with no die named may be a list, and not a die's faces. */
function onlyCountsRows({ preamble, entries }: Draft): boolean {
  return !preamble.some(findDie) && entries.every(({ label }, at) => label?.low === at + 1 && label.high === at + 1);
}

/** Reads "50% Rust" or "Rust (50%)" on every line, but leaves "10% off" and "Prices rise 10%" as text. */
export function readPercentages(draft: Draft, notes: Notes): Draft {
  const numbered = draft.entries.some(({ label }) => label);
  if (numbered && !onlyCountsRows(draft)) return draft;
  const shares = draft.entries.map(({ text }) => {
    const first = PERCENT_FIRST.exec(text);
    if (first) return { leads: true, share: amountOf(first[1]), text: first[2] ?? '' };
    const last = PERCENT_LAST.exec(text);
    return last ? { leads: false, share: amountOf(last[1]), text: text.slice(0, last.index) } : undefined;
  });
  const titles = shares[0] || numbered ? 0 : 1;
  const rows = shares.flatMap((row) => row ?? []);
  if (rows.length < 2 || rows.length < shares.length - titles) return draft;
  const plainly = !numbered && rows.every(({ leads, text }) => leads && !startsLowerCase(text));
  if (!plainly && !addsUp(rows.map(({ share }) => share))) {
    notes.add('The percentages do not add up to 100, so they were kept as text, and every row is equally likely.');
    return draft;
  }

  notes.forget('Found no title');
  for (const { share, text } of rows) if (share === 0) notes.about('Left out, as its weight is 0', text);
  const possible = rows.filter(({ share }) => share > 0);
  const weights = possible.map(({ share }) => share);
  const { die, labels } = facesFor(weights, true, notes);
  return {
    preamble: [...draft.preamble, ...draft.entries.slice(0, titles).map(({ text }) => text)],
    header: [die],
    entries: possible.map(({ text }, index) => ({ label: labels[index], text })),
  };
}
