import { MAX_ROW_LENGTH } from './limits';
import { squeeze, stripMarkup } from './markup';
import type { Notes } from './notes';

export interface Line {
  text: string;
  afterBlank: boolean;
  indent: number;
  bulleted: boolean;
  heading: boolean;
}

export const BULLET = /^(?:[•◦▪▫‣●○■□◆►·\uf0a7\uf0b7]\s*|[-*+–—](?:\s+|$))/;
const RULE = /^[-=_*─]{3,}$/;

/** Evens out line endings, drops code fences and invisible characters, and leaves at most one blank line in a row. */
export function tidyText(text: string): string {
  return text
    .replace(/[\ufeff\u200b\u00ad]/g, '')
    .replace(/\r\n?|[\f\v\u0085\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\t\n]/gu, '')
    .replace(/^```\w*$/gm, '')
    .replace(/\s{2,}/g, (space) => (space.includes('\n') ? collapseBlankLines(space) : space));
}

function collapseBlankLines(space: string): string {
  const first = space.indexOf('\n');
  const last = space.lastIndexOf('\n');
  return first === last ? space : `${space.slice(0, first)}\n${space.slice(last)}`;
}

export function readLines(rawLines: readonly string[], notes: Notes): Line[] {
  const lines: Line[] = [];
  let afterBlank = false;
  for (const raw of rawLines) {
    const trimmed = raw.trim();
    const above = lines.at(-1);
    if (!/[^\s,;|]/.test(trimmed) || RULE.test(trimmed)) {
      if (above && lines.length === 1 && !afterBlank && /^[-=]/.test(trimmed)) above.heading = true;
      afterBlank = true;
      continue;
    }
    const line = readLine(raw, notes);
    if (line.text !== '') lines.push({ ...line, afterBlank });
    afterBlank = false;
  }
  return lines;
}

export function readLine(raw: string, notes: Notes): Line {
  const unquoted = squeeze(raw).replace(/^> /, '');
  const hashed = /^#{1,6} /.test(unquoted);
  const bare = hashed ? unquoted.replace(/^#+ /, '') : unquoted.replace(BULLET, '');
  return {
    text: squeeze(stripMarkup(bare, notes)),
    afterBlank: false,
    indent: raw.length - raw.trimStart().length,
    bulleted: !hashed && bare !== unquoted,
    heading: hashed || /^\*\*[^*]+\*\*$/.test(unquoted),
  };
}

export function startsLowerCase(text: string): boolean {
  return /^\p{Ll}/u.test(text);
}

/** A word split at a hyphen keeps it, as "half-" and "melted" cannot be told from "mel-" and "ted". */
export function joinWrapped(start: string, rest: string): string {
  // Such a row will be refused, and looking at its end again for each line is slow.
  if (start.length > MAX_ROW_LENGTH) return start;
  return start === '' || /\p{L}-$/u.test(start.slice(-2)) ? start + rest : `${start} ${rest}`;
}
