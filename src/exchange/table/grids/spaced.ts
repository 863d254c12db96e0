import { namesTextColumn } from '../heading';
import { squeeze } from '../markup';
import { parseLabel } from '../numbers/range';
import { parseShare } from '../numbers/shares';
import { findWeights } from '../numbers/weights';
import type { Grid } from './cells';
import { countsUp } from './columns';
import { isCrossedInWords } from './crossed';

const HEADER_REACH = 3;
const NUMBERS_OR_DASH = /^(?:\d+(?:\p{Pd}\d+|\+)?|\p{Pd})$/u;

/** A table copied from a PDF has only spaces between its cells, so only columns of numbers can be told apart. */
export function readSpacedCells(lines: readonly string[]): Grid | undefined {
  const words = lines.map((line) => squeeze(line).split(' ')).filter(([first]) => first !== '');
  const records = isCrossedInWords(words) ? words : (withWeights(words) ?? withRanges(words));
  return records && { records };
}

/** "Result Weight" above "Old oil 5", or the other way round. */
function withWeights(lines: readonly string[][]): string[][] | undefined {
  const weightLast = lines.map((words) => [words.slice(0, -1).join(' '), words.at(-1) ?? '']);
  const weightFirst = lines.map(([first = '', ...rest]) => [first, rest.join(' ')]);
  for (const [column, records] of [weightFirst, weightLast].entries()) {
    const { bodyAt = 0, named = '', column: found } = findWeights(records) ?? {};
    if (found !== column || /\d/.test(named)) continue;
    const weights = records.slice(bodyAt).map((record) => record[column] ?? '');
    // "Chance meetings" above rows 1, 2 and 3 is a title.
    const isHeader = records[bodyAt - 1]?.some(namesTextColumn) || weights.some((cell, at) => +cell !== at + 1);
    if (lines[bodyAt - 1]?.length !== 2 || !isHeader || !weights.every(parseShare)) continue;
    return records.map((record, at) => (at < bodyAt - 1 ? [record.join(' ').trim()] : record));
  }
  return undefined;
}

/** "1-3 1 Rats" above "4-6 2-6 Bats", under a header that has a word for each column. */
function withRanges(lines: readonly string[][]): string[][] | undefined {
  const numbersIn = (words: readonly string[]): number => words.findIndex((word) => !NUMBERS_OR_DASH.test(word));
  const bodyAt = lines.findIndex((words) => numbersIn(words) > 1);
  const body = lines.slice(bodyAt);
  const width = Math.min(...body.map(numbersIn));
  if (bodyAt < 0 || bodyAt > HEADER_REACH || width < 2) return undefined;

  const labelsAt = (at: number) => body.flatMap((words) => parseLabel(words[at] ?? '') ?? []);
  const [first, second] = [labelsAt(0), labelsAt(1)];
  const hasHeader = lines[bodyAt - 1]?.length === width + 1;
  // In "1 1-2 rats" above "2 3-4 bats", the second numbers say how many.
  const endTogether = first.at(-1)?.high === second.at(-1)?.high;
  const hasRange = [...first, ...second].some(({ low, high }) => low < high);
  if (!hasRange || !countsUp(first) || !countsUp(second) || first[0]?.low !== second[0]?.low) return undefined;
  if (!endTogether && !(hasHeader && first.some(({ low, high }) => low < high))) return undefined;
  const top = hasHeader ? bodyAt - 1 : bodyAt;
  return lines.map((words, at) =>
    at < top ? [words.join(' ')] : [...words.slice(0, width), words.slice(width).join(' ')],
  );
}
