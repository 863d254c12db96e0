import type { RowPiece, TableFields } from '../schemas/campaign';

type Row = TableFields['rows'][number];

/** A row apart from where its numbers start. */
function contentOf({ low, high, text, result, column }: Row): string {
  return `${high - low} ${result} ${column} ${text}`;
}

/** The new rows as runs of the old ones, renumbered or not, with whatever else written out between them. */
export function piecesOf(before: readonly Row[], after: readonly Row[]): RowPiece[] {
  const contents = before.map(contentOf);
  const firstWith = new Map([...contents.entries()].reverse().map(([index, content]) => [content, index]));
  const pieces: RowPiece[] = [];
  for (const [index, row] of after.entries()) {
    const content = contentOf(row);
    const shiftFrom = (old: number): number | undefined =>
      contents[old] === content ? row.low - (before[old]?.low ?? 0) : undefined;
    const run = pieces.at(-1);
    const from = contents[index] === content ? index : firstWith.get(content);
    if (run && 'from' in run && shiftFrom(run.from + run.count) === run.shift) run.count++;
    else pieces.push(from === undefined ? row : { from, count: 1, shift: shiftFrom(from) ?? 0 });
  }
  return pieces;
}
