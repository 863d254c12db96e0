import Papa from 'papaparse';
import { namesRollColumn } from '../heading';
import { BULLET, readLine } from '../lines';
import { squeeze, stripMarkup } from '../markup';
import type { Notes } from '../notes';
import { follows, parseLabel, splitLabel } from '../numbers/range';
import { findWeights, withDecimalPoints } from '../numbers/weights';

export interface Grid {
  /** Without blank rows, and without blank cells at a row's end. */
  records: string[][];
  /** Where a Markdown rule marks the header. */
  headerAt?: number;
}

const DELIMITERS = ['\t', ';', ','];

export function readMarkdownCells(lines: readonly string[], notes: Notes): Grid | undefined {
  const filled = lines.map((line) => line.trim()).filter((line) => line !== '');
  const piped = filled.map(splitPipes);
  const barred = piped.filter(
    (cells, at) => cells.length > 1 && (filled[at]?.startsWith('|') || leadsWithLabel(cells)),
  );
  const hasRule = filled.some((line) => line.includes('|') && isRule(line));
  if (!hasRule && !namesWeights(piped) && barred.length * 2 <= filled.length) return undefined;

  const grid: Grid = { records: [] };
  for (const [at, line] of filled.entries()) {
    if (isRule(line)) {
      if (line.includes('|') && piped[at - 1]?.some((cell) => cell.trim() !== '')) {
        grid.headerAt ??= grid.records.length - 1;
      }
      continue;
    }
    const cells = piped[at] ?? [];
    const record =
      cells.length === 1 || /^#+ [^|]/.test(line)
        ? [readLine(line, notes).text]
        : cells.slice(line.startsWith('|') ? 1 : 0).map((cell) => squeeze(stripMarkup(cell, notes)));
    grid.records.push(...withoutBlanks([record]));
  }
  return grid;
}

export function readDelimitedCells(text: string, notes: Notes): Grid | undefined {
  const [hint = '', declared] = /^sep=([^"\n])\n/i.exec(text) ?? [];
  const whole = text.slice(hint.length);
  for (const delimiter of declared ? [declared] : DELIMITERS) {
    const body = delimiter === ',' ? withDecimalPoints(whole) : whole;
    if (!declared && !(body.includes(delimiter) && looksDelimited(splitRecords(body, delimiter).raw, delimiter)))
      continue;
    const { raw, unpaired } = splitRecords(tightenQuotes(body, delimiter), delimiter);
    if (unpaired) notes.add('Some quotation marks do not pair up, so they were kept as text.');
    const records = delimiter === ',' ? rejoinProse(raw) : raw;
    return { records: withoutBlanks(records.map((record) => record.map(squeeze))) };
  }
  return undefined;
}

/** The items of one line, such as `"Nuts, bolts", Oil, Wire`. */
export function splitItems(line: string): string[] {
  const delimiter = line.replace(/"[^"]*"/g, '').includes(';') ? ';' : ',';
  return splitLine(tightenQuotes(line, delimiter), delimiter).map(squeeze);
}

function splitRecords(text: string, delimiter: string): { raw: string[][]; unpaired: boolean } {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  // An unclosed quote would swallow every row after it.
  const unpaired = errors.length > 0;
  return { raw: unpaired ? text.split('\n').map((line) => splitLine(line, delimiter)) : data, unpaired };
}

/** People put a space before a quoted cell, and phones curl its quotes. CSV allows neither. */
function tightenQuotes(text: string, delimiter: string): string {
  if (!',;'.includes(delimiter)) return text;
  const quoted = new RegExp(`(^|${delimiter}) *(?:"([^"]*(?:""[^"]*)*)"|“([^“”"]*)”) *(?=${delimiter}|$)`, 'gm');
  // Curled quotes are speech, unless some cell needs them.
  const needed = [...text.matchAll(quoted)].some(([, , , curled]) => curled?.includes(delimiter));
  return text.replace(quoted, (cell, before, straight, curled) =>
    curled === undefined || needed ? `${before}"${straight ?? curled}"` : cell,
  );
}

/** In "1, Bent, but whole" above "2, Snapped", only the first comma ends a cell. */
function rejoinProse(records: string[][]): string[][] {
  const split = records.filter((record) => record.length > 1);
  const isProse =
    split.some((record) => record.length === 2) &&
    split.every((record) => record.slice(2).every((cell) => /^ \S/.test(cell)));
  if (!isProse || (!leadsWithLabel(split[0] ?? []) && split[0]?.length !== 2)) return records;
  return records.map((record) => (leadsWithLabel(record) ? [record[0] ?? '', record.slice(1).join(',')] : record));
}

/** A spreadsheet's only column has no delimiters, just quotes round the cells that need them. */
export function unquoteColumn(text: string, notes: Notes): string[] | undefined {
  if (!/^"/m.test(text)) return undefined;
  const { data, errors } = Papa.parse<string[]>(text.replace(/^(".*"),$/gm, '$1'), { delimiter: '\t', newline: '\n' });
  if (errors.length > 0 || data.some((record) => record.length > 1)) return undefined;
  notes.add('Took the quotation marks round whole lines as a spreadsheet’s, and removed them.');
  return data.map(([cell = '']) => cell);
}

function splitLine(line: string, delimiter: string): string[] {
  if (!line.includes('"')) return line.split(delimiter);
  const { data, errors } = Papa.parse<string[]>(line, { delimiter, newline: '\n' });
  return errors.length === 0 && data[0] ? data[0] : line.split(delimiter);
}

function namesWeights(raw: readonly string[][]): boolean {
  return !!findWeights(raw.map((record) => record.map(squeeze)))?.bodyAt;
}

function looksDelimited(raw: readonly string[][], delimiter: string): boolean {
  const filled = raw.filter((record) => record.some((cell) => cell.trim() !== ''));
  if (namesWeights(filled)) return true;
  const split = filled.filter((record) => record.length > 1);
  const labelled = split.filter((record) => leadsWithLabel(record) && !(delimiter === ',' && isThousands(record)));
  if (
    (labelled.length > 0 || filled.length === 1) &&
    split.some((record) => record.some((cell) => namesRollColumn(squeeze(cell))))
  )
    return true;
  if (delimiter === '\t') {
    // Word processors put a tab after each number or bullet, and that is still a list.
    const columned = split.filter((record) => {
      const [first = '', ...rest] = record.map(squeeze).filter((cell) => cell !== '');
      return rest.length > 1 || (rest.length === 1 && first.replace(BULLET, '') !== '' && !/^\d+[.)]$/.test(first));
    });
    return columned.length * 2 > filled.length || (columned.length > 1 && labelled.length > 1);
  }
  if (labelled.length * 2 >= filled.length && labelled.length > 0) return !listsRuns(labelled, delimiter);
  // Prose has a space after its commas, and not the same number of them in every line.
  const regular = split.filter(
    (record) => record.length === split.at(-1)?.length && !record.some((cell) => /^ |^\d{3}\b /.test(cell)),
  );
  return (
    regular.length > 1 &&
    regular.length === split.length &&
    filled.length - split.length <= Math.min(2, split.length / 3)
  );
}

/** In "1, 2 Cog" above "3, 4 Cam", the commas are within the numbers. */
function listsRuns(records: readonly string[][], delimiter: string): boolean {
  const [first, second] = records.slice(0, 2).map((record) => splitLabel(squeeze(record.join(delimiter)))?.label);
  return first !== undefined && second !== undefined && follows(first, second);
}

/** As in "1,000 coins". */
function isThousands([first = '', second = '']: readonly string[]): boolean {
  return /^\d{1,3}$/.test(first) && /^\d\d0 /.test(second);
}

function leadsWithLabel(record: readonly string[]): boolean {
  return parseLabel(squeeze(record.find((cell) => cell.trim() !== '') ?? '').replaceAll('*', '')) !== undefined;
}

function isRule(line: string): boolean {
  return line.includes('-') && /^[|:+\s-]+$/.test(line);
}

function splitPipes(line: string): string[] {
  const cells: string[] = [];
  let start = 0;
  for (const { 0: mark, index } of line.matchAll(/\\.|\|/g)) {
    if (mark !== '|') continue;
    cells.push(line.slice(start, index));
    start = index + 1;
  }
  cells.push(line.slice(start));
  return cells;
}

function withoutBlanks(records: readonly string[][]): string[][] {
  return records
    .map((record) => record.slice(0, record.findLastIndex((cell) => cell !== '') + 1))
    .filter((record) => record.length > 0);
}
