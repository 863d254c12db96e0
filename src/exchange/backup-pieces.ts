import * as v from 'valibot';
import { Refusal } from '../log/refusal';
import { damaged } from './archive';
import { readTextFile } from './text-file';

// A backup has an entry to a line. Runs of those lines are left in the file, and read one at a time.

const PIECE_BYTES = 1_000_000;
const NEWLINE = 10;

/** Stands in the outline for a run of entries, and says where in the file they are. */
const gap = v.strictObject({ fromByte: v.number(), toByte: v.number() });

type Gap = v.InferOutput<typeof gap>;

/** Reads some consecutive entries. */
export type Piece<Item = unknown> = () => Promise<Item[]>;

const textOf = (blob: Blob): Promise<string> => readTextFile(blob, 'Open the backup just as Bismuth saved it.');

/** Whether a line is one entry, with another to follow. Only its ends are turned into text. */
function isEntryLine(line: Uint8Array): boolean {
  const ends = String.fromCharCode(...line.subarray(0, 34), ...line.subarray(-3));
  return /^\{"id":"\w{20}","at":.*\},\r?$/.test(ends);
}

/** The runs of entry lines among some bytes, which lie at `start` in their file. */
function gapsIn(bytes: Uint8Array, start: number): Gap[] {
  const gaps: Gap[] = [];
  let from = bytes.indexOf(NEWLINE);
  for (let to = bytes.indexOf(NEWLINE, from + 1); to > 0; from = to, to = bytes.indexOf(NEWLINE, to + 1)) {
    if (!isEntryLine(bytes.subarray(from + 1, to))) continue;
    const last = gaps.at(-1);
    if (last?.toByte === start + from) last.toByte = start + to;
    else gaps.push({ fromByte: start + from, toByte: start + to });
  }
  return gaps;
}

/** A backup's text, with gaps in place of nearly all its entries. One that has been laid out afresh keeps them. */
export async function readOutline(file: Blob, pieceBytes = PIECE_BYTES): Promise<string> {
  const outline: BlobPart[] = [];
  let copiedTo = 0;
  for (let start = 0; start < file.size; ) {
    const bytes = new Uint8Array(await file.slice(start, start + pieceBytes).arrayBuffer());
    for (const found of gapsIn(bytes, start)) {
      if (copiedTo < found.fromByte) outline.push(file.slice(copiedTo, found.fromByte));
      outline.push(`${JSON.stringify(found)},`);
      copiedTo = found.toByte;
    }
    const lastBreak = bytes.lastIndexOf(NEWLINE);
    start += lastBreak > 0 ? lastBreak : pieceBytes;
  }
  return textOf(new Blob([...outline, file.slice(copiedTo)]));
}

async function fill(file: Blob, item: unknown): Promise<unknown[]> {
  if (!v.is(gap, item)) return [item];
  // Bracketed as bytes, which spares a copy of the text. The last line ends in a comma, so something has to follow it.
  const list = await textOf(new Blob(['[', file.slice(item.fromByte, item.toByte), '0]'])).catch((error) => {
    if (error instanceof Refusal) throw error;
    throw new Refusal('That file has moved or changed since it was opened. Cancel, and open it again.');
  });
  try {
    return JSON.parse(list).slice(0, -1);
  } catch {
    throw damaged('backup');
  }
}

/** A campaign's entries, given as its outline lists them. Each gap starts a piece. */
export function piecesOf(file: Blob, listed: readonly unknown[]): Piece[] {
  const starts = listed.flatMap((item, place) => (place === 0 || v.is(gap, item) ? place : []));
  return starts.map((start, index) => async () => [
    ...(await fill(file, listed[start])),
    ...listed.slice(start + 1, starts[index + 1]),
  ]);
}
