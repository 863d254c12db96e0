import { BULLET } from '../../table/lines';
import { BODY, BOLD, bareRoomsIn, type Line, splitNumber, TAGS, type Tag, WARNING } from '../outline/lines';
import { plain, readRows } from '../outline/markdown';

/** Leaves room in one field of an entry. */
const LONGEST_LINE = 9000;
const WRAPS_FROM = 45;
const TAG = new RegExp(`^\\[(${TAGS.join('|')})\\] ?`, 'i');
/** Words in bold at the head of a line are its title. */
const BOLD_TITLE = /^((?:[\d.]{1,9} )?)\*\*([^*]{1,80}?)[.:]?\*\*[.:]? (?=[\p{L}\d+])/u;
const AWAITS_NUMBER = /\b(?:in|into|to|see|from|of|at|and|or) (?:room|area|level|page)s?$/;

function readLine(source: string, masked: string, afterBlank: boolean): Line {
  const quoted = masked.startsWith('>');
  const inner = quoted ? masked.replace(/^(?:> ?)+/, '') : masked;
  const hashes = /^#{1,6}(?= |$|\p{Lu})/u.exec(inner)?.[0].length;
  const bare = hashes ? inner.slice(hashes).replace(/ #+$/, '').trimStart() : inner.replace(BULLET, '');
  const whole = plain(bare.replace(BOLD_TITLE, '$1$2: '));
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
  if (line.afterBlank || line.bulleted || line.quote !== undefined || above.isAside) return false;
  if (above.depth < BODY || line.depth < BODY || above.whole.length + line.whole.length >= LONGEST_LINE) return false;
  const last = above.whole.slice(-1);
  if (above.quote !== undefined || '.!?'.includes(last)) return false;
  if (line.label) return AWAITS_NUMBER.test(above.whole.slice(-20));
  if (/^(?:loot|treasure|exits?) /.test(line.whole) && /\d$/.test(last)) return false;
  const closesBracket = /^[^(]*\)/.test(line.whole) && above.whole.lastIndexOf('(') > above.whole.lastIndexOf(')');
  const fillsLine = above.whole.length >= WRAPS_FROM && /\p{Lu}/u.test(above.whole);
  return last === ',' || closesBracket || (fillsLine && /^[\p{Ll}\d(](?![^ ]*:)/u.test(line.whole));
}

/** The rest of a line that is too long for one field carries on as quoted lines, broken between words. */
function pieces(masked: string): string[] {
  if (masked.length <= LONGEST_LINE) return [masked];
  const parts = masked.match(new RegExp(`.{1,${LONGEST_LINE - 2}}(?: |$)|.{1,${LONGEST_LINE / 2}}`, 'gu')) ?? [];
  return parts.map((part, index) => (index ? `> ${part.trim()}` : part.trim()));
}

export function readLines(notes: string): Line[] {
  const lines: Line[] = [];
  let afterBlank = true;
  const rows = readRows(notes);
  const bareRooms = bareRoomsIn(rows.map(({ text, isAside }) => (isAside ? '' : text)));
  for (const [row, { source, text: typed, isAside }] of rows.entries()) {
    const text = bareRooms.has(row) ? typed.replace(' ', '. ') : typed;
    if (/^[-=_*─|:>\s]*$/.test(text) || text === WARNING) {
      afterBlank = true;
      continue;
    }
    for (const [index, piece] of pieces(text).entries()) {
      const line = readLine(index ? '' : source, piece, afterBlank);
      const above = lines.at(-1);
      if (isAside) lines.push({ ...line, label: '', depth: BODY, isAside });
      // A picture with no words is a gap.
      else if (!line.whole && !line.quote && line.depth === BODY) continue;
      else if (above && wrapsInto(above, line)) {
        above.source += `\n${line.source}`;
        above.text += ` ${line.whole}`;
        above.whole += ` ${line.whole}`;
      } else lines.push(line);
      afterBlank &&= !!isAside;
    }
  }
  return lines;
}
