import { MAX_ROWS } from '../limits';
import { follows, type Label, type Labelled, splitLabel } from '../numbers/range';

const LABEL_REACH = 60;

/**
 * Splits rows that share a line: "1. Cog 2. Cam", or two columns of a page pasted as "1 Cog 3 Rod", "2 Cam 4 Pin".
 * It takes every line carrying the count on to believe it, since rows mention numbers all the time.
 */
export function unfoldColumns(entries: readonly Labelled[]): Labelled[] {
  const done: Labelled[] = [];
  let column = entries;
  while (done.length <= MAX_ROWS) {
    const split = splitColumn(column);
    if (!split) break;
    done.push(...split.left);
    column = split.right;
  }
  return [...done, ...column];
}

function splitColumn(column: readonly Labelled[]): { left: Labelled[]; right: Labelled[] } | undefined {
  const left: Labelled[] = [];
  const right: Labelled[] = [];
  for (const [index, entry] of column.entries()) {
    const before = right.at(-1) ?? column.at(-1) ?? entry;
    const halves = splitEntry(entry, before.label);
    const mayBeShort = index >= 2 && index === column.length - 1;
    if (!halves && !mayBeShort) return undefined;
    left.push(halves?.[0] ?? entry);
    if (halves) right.push(halves[1]);
  }
  return { left, right };
}

function splitEntry(entry: Labelled, before: Label): [Labelled, Labelled] | undefined {
  for (const { index } of entry.text.matchAll(/ (?=[#([]?\d)/g)) {
    const ahead = splitLabel(entry.text.slice(index + 1, index + LABEL_REACH));
    if (!ahead || ahead.text === '' || ahead.marker !== entry.marker || !follows(before, ahead.label)) continue;
    if (ahead.marker === '' && !/^\p{Lu}/u.test(ahead.text)) continue;
    const right = splitLabel(entry.text.slice(index + 1));
    if (right) return [{ ...entry, text: entry.text.slice(0, index).replace(/[,;]$/, '') }, right];
  }
  return undefined;
}
