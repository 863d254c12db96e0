import { totalCount } from '../../../rules/dice/totals';
import { type Draft, type Entry, OPTION_SEPARATOR } from '../draft';
import { splitItems } from '../grids/cells';
import { findDie, isHeaderLine } from '../heading';
import { joinWrapped, type Line, startsLowerCase } from '../lines';
import { type Notes, quote } from '../notes';

/** A shorter line would have had room for the next word. */
const WRAPPED_LENGTH = 25;

export function readBulletedList(lines: readonly Line[], notes: Notes): Draft | undefined {
  const bullets = lines.filter((line) => line.bulleted);
  const [first] = bullets;
  if (!first || (bullets.length < 2 && lines.length > 2) || bullets.length * 5 < lines.length) return undefined;

  const start = lines.indexOf(first);
  const last = lines.findLastIndex((line) => line.bulleted);
  const entries: Entry[] = [];
  let inFooter = false;
  for (const [at, line] of lines.entries()) {
    if (at < start) continue;
    const above = entries.at(-1);
    inFooter ||= at > last && line.afterBlank;
    if (!above || (line.bulleted && line.indent <= first.indent + 1)) {
      entries.push({ text: line.text });
    } else if (inFooter || line.heading) {
      notes.leftOut(line.text);
    } else {
      above.text = line.bulleted ? above.text + OPTION_SEPARATOR + line.text : joinWrapped(above.text, line.text);
      notes.joined(line.text);
    }
  }
  return { preamble: lines.slice(0, start).map((line) => line.text), header: [], entries };
}

/** `size` is how many rows are expected, where that is known. */
export function readPlainList(lines: readonly Line[], notes: Notes, size?: number): Draft {
  const marked = preambleLength(lines);
  const unwrapped = lines.filter((_, at) => !continues(lines, at));
  // One line too many is the title, unless a wrapped line accounts for it.
  const hasSpare =
    marked === 0 &&
    size !== undefined &&
    unwrapped.length !== size &&
    [lines.length, unwrapped.length].includes(size + 1);
  const start = hasSpare ? 1 : marked;
  const preamble = lines.slice(0, start).map((line) => line.text);
  const body = lines.slice(start);
  const [only] = body;
  if (only && body.length === 1) return { preamble, header: [], entries: splitSeries(only.text, notes) };

  if (only && start === 0) notes.add(`Found no title, so ${quote(only.text)} is the first row.`);
  const fitsDie = body.length === size || preamble.some((text) => totalsStated(text) === body.length);
  const allHeadings = body.every((line) => line.heading);
  const entries: Entry[] = [];
  for (const [at, line] of body.entries()) {
    const above = entries.at(-1);
    if (line.heading && !allHeadings && !fitsDie) {
      notes.leftOut(line.text);
    } else if (above && !fitsDie && continues(body, at)) {
      above.text = joinWrapped(above.text, line.text);
      notes.joined(line.text);
    } else {
      if (/^\d+ /.test(line.text)) notes.about('Kept the number as part of the text', line.text);
      entries.push({ text: line.text });
    }
  }
  return { preamble, header: [], entries };
}

/** Whether a line looks like the wrapped end of the one above. */
function continues(lines: readonly Line[], at: number): boolean {
  const { text = '', afterBlank } = lines[at] ?? {};
  const capitalised = !startsLowerCase(lines[0]?.text ?? '');
  const aboveIsLong = (lines[at - 1]?.text.length ?? 0) >= WRAPPED_LENGTH;
  return capitalised && aboveIsLong && !afterBlank && startsLowerCase(text) && !/^d\d/.test(text);
}

function preambleLength(lines: readonly Line[]): number {
  let length = startsWithTitle(lines) ? 1 : 0;
  for (const { text } of lines.slice(length, 3)) {
    const isInstruction =
      /^roll\b/i.test(text) && findDie(text) !== undefined && !/^roll\b/i.test(lines.at(-1)?.text ?? '');
    if (!isHeaderLine(text) && !isInstruction && totalsStated(text) !== lines.length - length - 1) break;
    length++;
  }
  return length;
}

function startsWithTitle([first, ...rest]: readonly Line[]): boolean {
  const [second] = rest;
  if (!first || !second) return false;
  if (first.heading && !rest.every((line) => line.heading)) return true;
  if (first.text.endsWith(':') || totalsStated(first.text) === rest.length) return true;
  if (isHeaderLine(second.text) && rest.length > 1) return true;
  if (second.afterBlank && rest.length > 1 && !rest.slice(1).some((line) => line.afterBlank)) return true;
  // "2d6 rats" heads a list of encounters as a row, not as its title.
  const stated = findDie(first.text);
  return stated?.apart === true && !rest.some((line) => findDie(line.text)?.apart);
}

function totalsStated(text: string): number | undefined {
  const stated = findDie(text);
  return stated?.apart ? totalCount(stated.die) : undefined;
}

function splitSeries(text: string, notes: Notes): Entry[] {
  const parts = splitItems(text);
  if (parts.length < (text.startsWith('"') ? 2 : 3)) return [{ text }];
  notes.add('Split the single line into one row for each item.');
  return parts.filter((part) => part !== '').map((part) => ({ text: part }));
}
