import { PLAN_KINDS } from '../../log/things/plans';
import { BULLET, tidyText } from '../table/lines';
import { squeeze, stripMarkup } from '../table/markup';
import { Notes } from '../table/notes';
import { headsStats, rowAsLine } from './tables';

const TAGS = [...PLAN_KINDS, 'type', 'level'] as const;
type Tag = (typeof TAGS)[number];

export interface Line {
  /** As it was typed. */
  source: string;
  /** Without its markup, room number or tag. Escaped marks are still masked. */
  text: string;
  /** The same with its room number and tag, for when it turns out to begin nothing. */
  whole: string;
  /** All that follows a ">". */
  quote?: string;
  /** The rank of a heading, or `BODY`. */
  depth: number;
  label: string;
  tag?: Tag;
  indent: number;
  bulleted: boolean;
  afterBlank: boolean;
}

export const BOLD = 7;
export const BODY = 8;

/** Opens what `writeNotes` writes, and is no part of the prep. */
export const WARNING = 'GM only: these notes hold secrets.';

/** Leaves room in one field of an entry. */
const LONGEST_LINE = 9000;
const WRAPS_FROM = 45;

const MARKS = '!"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~';
const FIRST_MASK = 0x80;

/** A mark after a backslash is only text. It hides as a control character, which tidied text never holds. */
export function mask(text: string): string {
  return text.replace(/\\([!-/:-@[-`{-~])/g, (_, mark) => String.fromCharCode(FIRST_MASK + MARKS.indexOf(mark)));
}

export function unmask(text: string): string {
  if (!/[\x80-\x9f]/.test(text)) return text;
  return text.replace(/[\x80-\x9f]/g, (masked) => MARKS.charAt(masked.charCodeAt(0) - FIRST_MASK));
}

const NUMBER = String.raw`(?:[A-Z]{1,2}-?)?\d{1,4}(?:[.-]\d{1,4}){0,3}[a-zA-Z]?`;
const ROOM_NUMBER = new RegExp(
  String.raw`^(?<lead>(?:[Rr]oom|ROOM|Rm\.?|[Aa]rea|AREA) #?|[#([])?(?<label>${NUMBER})(?<close>[.:)\]]{1,2}| ?[-–—])?(?: |$|(?<=[.:)])(?=\p{Lu}))`,
  'u',
);
const COUNTED = /^(?:hp|hd|ac|armou?r|str|dex|wil|ft|feet|foot|m|metres|meters|[gsc]p|x|×)\b/i;
const TAG = new RegExp(`^\\[(${TAGS.join('|')})\\] ?`, 'i');

/** "2.1 Lift", "3) Hall" and "Room 4" begin rooms. "4 HP", "3 rats" and "1-2 Rust" count something. */
function splitNumber(text: string, heading: boolean): [label: string, rest: string] {
  const match = ROOM_NUMBER.exec(text);
  const { lead = '', label = '', close } = match?.groups ?? {};
  const rest = text.slice(match?.[0].length);
  if (!match || /^(?:HD|HP|AC|ML|MV|SV)\d/.test(label)) return ['', text];
  const marked = heading || lead || close;
  const counts = COUNTED.test(rest) || /^\d+-\d+$/.test(label);
  const likely = !counts && (label.includes('.') || /^[\p{Lu}\p{Lo}[]/u.test(rest));
  return marked || likely ? [label, rest] : ['', text];
}

export function isRoomNumber(label: string): boolean {
  return splitNumber(label, true)[0] === label;
}

const MARKED = /[*_`[&<]/;
const UNHEEDED = new Notes();

/** A link keeps its address, and words in bold at the head of a line are its title. */
function plain(text: string): string {
  if (!MARKED.test(text)) return text;
  const titled = text
    .replace(/\[([^[\]]{1,200})\]\((?=[^()\s]{1,2000}\))/g, '$1 (')
    .replace(/^((?:[\d.]{1,9} )?)\*\*([^*]{1,80}?)[.:]?\*\*[.:]? (?=[\p{L}\d+])/u, '$1$2: ')
    .replace(/(?<![\w*])\*\*([^\s*][^*]{0,200})(?<!\s)\*\*(?!\*)/g, '$1');
  return MARKED.test(titled) ? squeeze(stripMarkup(titled, UNHEEDED)) : titled;
}

function readLine(source: string, masked: string, afterBlank: boolean): Line {
  const quoted = masked.startsWith('>');
  const inner = quoted ? masked.replace(/^(?:> ?)+/, '') : masked;
  const hashes = /^#{1,6}(?= |$|\p{Lu})/u.exec(inner)?.[0].length;
  const bare = hashes ? inner.slice(hashes).replace(/ #+$/, '').trimStart() : inner.replace(BULLET, '');
  const whole = plain(bare);
  const depth = hashes ?? (/^\*\*[^*]{1,80}\*\*$/.test(inner) ? BOLD : BODY);
  const [label, rest] = splitNumber(whole, depth < BODY);
  const tag = TAG.exec(rest);
  return {
    source,
    whole,
    text: rest.slice(tag?.[0].length),
    quote: quoted ? (inner === bare ? whole : plain(inner)) : undefined,
    depth,
    label,
    tag: tag?.[1]?.toLowerCase() as Tag | undefined,
    indent: source.length - source.trimStart().length,
    bulleted: !hashes && bare !== inner,
    afterBlank,
  };
}

/** Text copied from a PDF breaks in mid-sentence. */
function wrapsInto(above: Line, line: Line): boolean {
  if (line.afterBlank || line.bulleted || line.label || line.quote !== undefined) return false;
  if (above.depth < BODY || line.depth < BODY || above.whole.length + line.whole.length >= LONGEST_LINE) return false;
  const last = above.whole.slice(-1);
  if (above.quote !== undefined || '.!?'.includes(last)) return false;
  const fillsLine = above.whole.length >= WRAPS_FROM && /\p{Lu}/u.test(above.whole);
  return last === ',' || (fillsLine && /^[\p{Ll}\d(](?![^ ]*:)/u.test(line.whole));
}

/** The rest of a line that is too long for one field carries on as quoted lines, broken between words. */
function pieces(masked: string): string[] {
  if (masked.length <= LONGEST_LINE) return [masked];
  const parts = masked.match(new RegExp(`.{1,${LONGEST_LINE - 2}}(?: |$)|.{1,${LONGEST_LINE / 2}}`, 'gu')) ?? [];
  return parts.map((part, index) => (index ? `> ${part.trim()}` : part.trim()));
}

export function readLines(text: string): Line[] {
  const lines: Line[] = [];
  let afterBlank = true;
  let tableHead: Line | undefined;
  for (const source of tidyText(text).split('\n')) {
    const masked = mask(squeeze(source));
    if (/^[-=_*─|:>\s]*$/.test(masked) || masked === WARNING) {
      const above = lines.at(-1);
      const underlines = above?.depth === BODY && !afterBlank && above.whole.length < WRAPS_FROM && !above.bulleted;
      if (underlines && /^(?:={3,}|-{3,})$/.test(masked)) above.depth = masked.startsWith('=') ? 1 : 2;
      if (!masked.includes('|')) tableHead = undefined;
      afterBlank = true;
      continue;
    }
    for (const [index, piece] of pieces(masked).entries()) {
      const typed = readLine(index ? '' : source, piece, afterBlank);
      tableHead = typed.whole.startsWith('|') ? (tableHead ?? typed) : undefined;
      const row = tableHead && tableHead !== typed && rowAsLine(tableHead.whole, typed.whole);
      const line = row ? { ...readLine(source, row, false), bulleted: true } : typed;
      const above = lines.at(-1);
      if (row && above && above === tableHead && headsStats(above.whole)) {
        // Its rows repeat these labels.
        lines[lines.length - 1] = { ...line, source: `${above.source}\n${source}` };
      } else if (above && wrapsInto(above, line)) {
        above.source += `\n${line.source}`;
        above.text += ` ${line.whole}`;
        above.whole += ` ${line.whole}`;
      } else lines.push(line);
      afterBlank = false;
    }
  }
  return lines;
}
