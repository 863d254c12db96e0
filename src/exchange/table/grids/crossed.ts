import { range } from '../../../rules/arithmetic';
import type { Draft } from '../draft';
import { findDie } from '../heading';
import type { Notes } from '../notes';
import { type Label, parseLabel } from '../numbers/range';
import { countsUp } from './columns';

const HEADER_REACH = 4;
/** What a corner says of the two dice: "d6/d6", "1st \ 2nd", "Roll". */
const NAMES_BOTH = /d\d.*d\d|[\\/↓→]|^(?:2d\d|rolls?|dice|#)$/i;

interface Crossed {
  above: string[];
  tens: Label[];
  units: Label[];
  cells: string[][];
}

/** The labels along one side, if they count up from 1 to the top of a die. Tens may be written 10 or 1x. */
function facesAlong(side: readonly string[]): Label[] | undefined {
  const labels = side.flatMap((cell) => parseLabel(cell.replace(/^(\d)[0x_]$/i, '$1')) ?? []);
  const isDie = labels[0]?.low === 1 && countsUp(labels) && [4, 6, 8].includes(labels.at(-1)?.high ?? 0);
  return isDie && labels.length === side.length ? labels : undefined;
}

function withNumbers(records: readonly string[][]): Crossed | undefined {
  for (const [at, header] of records.slice(0, HEADER_REACH).entries()) {
    const body = records.slice(at + 1);
    // Copying may lose an empty corner.
    const corner = Number(header[0] === '' || !parseLabel(header[0] ?? ''));
    const units = facesAlong(header.slice(corner));
    const tens = units && facesAlong(body.map(([first = '']) => first));
    if (!units || !tens || body.some((record) => record.length > units.length + 1)) continue;
    const title = header.slice(0, corner).filter((cell) => !NAMES_BOTH.test(cell));
    const above = [...records.slice(0, at), title].map((record) => record.join(' ').trim());
    return { above, tens, units, cells: body.map((record) => record.slice(1)) };
  }
  return undefined;
}

/** For text whose only delimiter is the space: every row must then have one word for each column. */
export function isCrossedInWords(words: readonly string[][]): boolean {
  const crossed = withNumbers(words);
  return !!crossed?.cells.every((row) => row.length === crossed.units.length);
}

/** Six lines of six, under a title that says d66. */
function withoutNumbers([title = [], ...cells]: readonly string[][]): Crossed | undefined {
  const isSquare = cells.length === 6 && cells.every((record) => record.length === 6 && !parseLabel(record[0] ?? ''));
  if (!isSquare || !findDie(title.join(' '))?.die.digits) return undefined;
  const faces = range(1, 6).map((face) => ({ low: face, high: face }));
  return { above: [title.join(' ').trim()], tens: faces, units: faces, cells };
}

/** A grid that is looked up with two dice: the first down its side, and the second across its top. */
export function readCrossed(records: readonly string[][], notes: Notes): Draft | undefined {
  const crossed = withNumbers(records) ?? withoutNumbers(records);
  if (!crossed) return undefined;
  const { above, tens, units, cells } = crossed;
  const sides = tens.at(-1)?.high;
  const preamble = above.filter((line) => line !== '');
  const stated = preamble.flatMap((line) => findDie(line)?.die ?? []);
  // Beside a lone d6, or an oblong with no die, the numbers across the top are something else, such as dungeon levels.
  if (stated.some((die) => die.count === 1 && die.sides === sides)) return undefined;
  if (stated.length === 0 && sides !== units.at(-1)?.high) return undefined;

  notes.add('Read the grid with the first die down the side, and the second across the top.');
  const entries = tens.flatMap(({ low, high }, row) =>
    range(low, high).flatMap((ten) =>
      units.map((unit, column) => ({
        label: { low: ten * 10 + unit.low, high: ten * 10 + unit.high },
        text: cells[row]?.[column] ?? '',
      })),
    ),
  );
  const saysTwoDice = stated.some(({ count, digits }) => count === 2 && !digits);
  return { preamble, header: saysTwoDice ? [`d${sides}${units.at(-1)?.high}`] : [], entries };
}
