import type { Draft } from '../draft';
import { findNumberColumns, labelIn } from '../grids/columns';
import { findDie, namesRollColumn } from '../heading';
import { startsLowerCase } from '../lines';
import { type Notes, quote } from '../notes';
import { plainNumber } from './range';
import { AMOUNT, addsUp, CHANCE, facesFor, isChance, nounFor, parseShare, type Share } from './shares';

const CHANCE_FIRST = new RegExp(String.raw`^[([]?(${CHANCE})[)\]]?[ :.,\p{Pd}]+(.+)`, 'iu');
const CHANCE_LAST = new RegExp(String.raw`(?: ?[:,\p{Pd}])? [([]?(${CHANCE})[)\]]?$`, 'iu');
const PERCENTAGES = new RegExp(`${AMOUNT} ?%`, 'g');
const HEADER_REACH = 12;
const SUMS_UP = /^(?:(?:grand )?totals?|sum):?$/i;
const NAMES_WEIGHTS = /^(?:relative )?(?:weight(?:s|ing)?|wg?t\.?|freq(?:uency)?)(?: \(?%\)?)?:?$/i;
const NAMES_CHANCES = /^(?:(?:chances?|prob(?:ability|\.)?|likelihood|odds|percent(?:age)?)(?: \(?%\)?)?|%):?$/i;
const NAMES_SERIALS = /^(?:id|#|no\.?|nr\.?|number|index|row)$/i;

interface Weights {
  column: number;
  bodyAt: number;
  named: string;
}

/** A column that numbers the rows, as `id` does, where nothing says that those numbers are rolled. */
function findSerials(records: readonly string[][], { column, bodyAt }: Weights): number {
  const header = records[bodyAt - 1] ?? [];
  if (records.slice(0, bodyAt).flat().some(findDie)) return -1;
  const serials = header.findIndex(
    (cell, at) => NAMES_SERIALS.test(cell) || (at === 0 && at !== column && cell === ''),
  );
  const labels = records.slice(bodyAt).map((record) => labelIn(record[serials] ?? ''));
  return labels.some(Boolean) && !labels.some((label) => label && label.low < label.high) ? serials : -1;
}

/** Turns a column of weights into one of ranges. Beside a column of rolls, a weight is only what a thing weighs. */
export function weightsAsRanges(records: readonly string[][], notes: Notes): string[][] | undefined {
  const found = findWeights(records);
  if (!found) return undefined;
  const { column, bodyAt, named } = found;
  const serials = findSerials(records, found);
  const others = records.map((record) => record.filter((_, at) => at !== column && at !== serials));
  if (findNumberColumns(others.slice(Math.max(0, bodyAt - 1))).starts.length > 0) {
    if (!namesRollColumn(named))
      notes.add(`The rows have rolls of their own, so the column ${quote(named)} is only text.`);
    return undefined;
  }
  if (serials >= 0) notes.add('Left out the column that only numbers the rows.');

  const inPercent = /%|percent/i.test(`${named}${records[bodyAt]?.[column]}`);
  const rows = records.slice(bodyAt).flatMap((record, index) => {
    const texts = others[bodyAt + index] ?? [];
    const written = parseShare(record[column] ?? '');
    const isTotal = record.some((cell) => SUMS_UP.test(cell)) && bodyAt + index === records.length - 1;
    if (isTotal || (!written && texts.join('') === '')) {
      notes.leftOut(record.join(' '));
      return [];
    }
    if (!written) notes.about('Gave a weight of 1, for want of a number', record.join(' ').trim());
    const { amount = 1, outOf = 1 } = written ?? {};
    if (amount === 0) notes.about('Left out, as its weight is 0', texts.join(' '));
    return amount === 0 ? [] : { texts, amount, outOf: inPercent && outOf === 1 ? 100 : outOf };
  });
  const { die, labels } = facesFor(rows, notes);
  const hasHeader = (records[bodyAt - 1]?.length ?? 0) > 1;
  return [
    ...records.slice(0, hasHeader ? bodyAt - 1 : bodyAt),
    [die, ...((hasHeader && others[bodyAt - 1]) || ['Result'])],
    ...rows.map(({ texts }, index) => [`${labels[index]?.low}-${labels[index]?.high}`, ...texts]),
  ];
}

export function findWeights(records: readonly string[][]): Weights | undefined {
  for (const [at, record] of records.slice(0, HEADER_REACH).entries()) {
    const column = record.findIndex(
      (cell) => NAMES_WEIGHTS.test(cell) || NAMES_CHANCES.test(cell) || isChance(parseShare(cell)),
    );
    const cell = record[column];
    if (!cell || record.length < 2) continue;
    const isUnnamed = isChance(parseShare(cell));
    const bodyAt = isUnnamed ? at : at + 1;
    const cells = records.slice(bodyAt).map((row) => row[column] ?? '');
    const shares = cells.map(parseShare);
    const found = { column, bodyAt, named: cell };
    if (isUnnamed) return shares.length > 1 && shares.every(isChance) && addsUp(shares) ? found : undefined;
    const mostlyWeights = shares.filter(Boolean).length * 2 > cells.length;
    const areRolls = NAMES_CHANCES.test(cell) && cells.some((each) => /^\d+ ?\p{Pd} ?\d/u.test(plainNumber(each)));
    return mostlyWeights && !areRolls ? found : undefined;
  }
  return undefined;
}

/** Writes "12,5%" as "12.5%" where that makes the percentages add up, so that its comma does not end a cell. */
export function withDecimalPoints(text: string): string {
  const pointed = text.replace(/(?<=\d),(?=\d{1,4} ?%(?!"))/g, '.');
  return addsUp((pointed.match(PERCENTAGES) ?? []).flatMap((written) => parseShare(written) ?? [])) ? pointed : text;
}

/** Rows numbered 1, 2, 3 with no die named may be a list, and not a die's faces. */
function onlyCountsRows({ preamble, entries }: Draft): boolean {
  return !preamble.some(findDie) && entries.every(({ label }, at) => label?.low === at + 1 && label.high === at + 1);
}

function splitChance(line: string): (Share & { leads: boolean; text: string }) | undefined {
  const first = CHANCE_FIRST.exec(line);
  const match = first ?? CHANCE_LAST.exec(line);
  const share = parseShare(match?.[1] ?? '');
  return share && { ...share, leads: !!first, text: first?.[2] ?? line.slice(0, match?.index) };
}

/** Reads "50% Rust" or "Rust (3 in 6)" on every line, but leaves "10% off" and "Prices rise 10%" as text. */
export function readChances(draft: Draft, notes: Notes): Draft {
  const numbered = draft.entries.some(({ label }) => label);
  if (numbered && !onlyCountsRows(draft)) return draft;
  const shares = draft.entries.map(({ text }) => splitChance(text));
  const titles = shares[0] || numbered ? 0 : 1;
  const rows = shares.flatMap((row) => row ?? []);
  if (rows.length < 2 || rows.length < shares.length - titles) return draft;
  const plainly = !numbered && rows.every(({ leads, outOf, text }) => leads && outOf === 100 && !startsLowerCase(text));
  if (!plainly && !addsUp(rows)) {
    notes.add(
      `The ${nounFor(rows)} do not add up to 100%, so they were kept as text, and every row is equally likely.`,
    );
    return draft;
  }

  notes.forget('Found no title');
  for (const { amount, text } of rows) if (amount === 0) notes.about('Left out, as its weight is 0', text);
  const possible = rows.filter(({ amount }) => amount > 0);
  const { die, labels } = facesFor(possible, notes);
  return {
    preamble: [...draft.preamble, ...draft.entries.slice(0, titles).map(({ text }) => text)],
    header: [die],
    entries: possible.map(({ text }, index) => ({ label: labels[index], text })),
  };
}
