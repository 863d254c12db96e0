import { Lexer, Marked, type Token, type Tokens } from 'marked';
import { nameKey, present } from '../../../log/text';
import { squeeze, stripMarkup } from '../../table/markup';
import { Notes } from '../../table/notes';
import { mask } from './escapes';
import { tableAsLines } from './tables';
import { readYaml } from './yaml';

/** One line of the notes, with the Markdown round it taken away. With no text, it is a gap. */
interface Row {
  /** As it was typed. */
  source: string;
  text: string;
  /** A comment or the like, which is kept in a note and never read for its meaning. */
  isAside?: boolean;
}

const unread = (): undefined => undefined;
/** In notes, a number is a room and an indent is no code. So lists and quotes are left as the lines that they are. */
const OPTIONS = new Marked({
  tokenizer: { list: unread, blockquote: unread, code: unread, def: unread, url: unread },
}).defaults;

const HTML_TAG =
  /<\/?(?:a|b|i|u|p|em|strong|small|big|sub|sup|span|div|font|center|section|article|aside|details|summary|figure|figcaption|blockquote|img|br|hr|[uod]l|li|d[td]|h[1-6]|t[rdh]|table|thead|tbody)(?: [\w-]+=[^<>]{0,500})? ?\/?>/gi;
/** Homebrewery's frames and page breaks, and Obsidian's callouts and pictures. */
const LAYOUT = /^\{\{[\w,:#%-]*$|^\}\}$|^\\(?:page|column)$|(?<=^> ?)\[![\w-]+\][-+]?|!\[\[[^[\]]{1,200}\]\]/g;
const WIKI_LINK = /(?<!!)\[\[(?:([^[\]|]{0,200})\|)?([^[\]|]{1,200})\]\]/g;
const SECRET_CALLOUT = /(?<=^> ?)\[!(secret|spoiler|gm|dm)\][-+]?/i;
const COMMENT = /(?<!\\)<!--((?:(?!<!--).){0,9000}?)-->|%%([^%]{0,9000})%%/gs;
const FRONT_MATTER = /^\s*---[ \t]*\n(.{0,20000}?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)/s;
/** A table's first row, and any rule below it. */
const TABLE_HEAD = /^(?<!\|[ \t]*\n)([ \t]*\|.{1,400}\|)[ \t]*\n(?:[-|: \t]{1,900}\n)?(?=[ \t]*\|)/gm;
const MARKS = /[*_`[<&~]/g;
/** The time that inline Markdown takes grows with the square of its marks. */
const MOST_MARKS = 120;
const GAP: Row = { source: '', text: '' };
const UNHEEDED = new Notes();

function wordsOf(tokens: readonly Token[]): string {
  const words = tokens.map((token): string => {
    if (token.type === 'image') return token.text;
    if (token.type === 'link') {
      const text = wordsOf(token.tokens ?? []);
      return text === token.href ? text : `${text} (${present([token.href, token.title]).join(' ')})`;
    }
    if (token.type === 'strong' || token.type === 'em') return wordsOf(token.tokens ?? []);
    return token.type === 'codespan' ? token.text : token.raw;
  });
  return words.join('');
}

/** A line without its inline Markdown. A link keeps its address. */
export function plain(text: string): string {
  const marks = text.match(MARKS)?.length ?? 0;
  if (marks === 0 || marks > MOST_MARKS) return text;
  // Between numbers, a star multiplies.
  const words = wordsOf(Lexer.lexInline(mask(text.replace(/(?<=\d)\*(?=\d)/g, '\\*')), OPTIONS));
  return squeeze(words.replace(/&\w+;/g, (entity) => stripMarkup(entity, UNHEEDED)));
}

function rowsOf(source: string, line = source): Row[] {
  const text = mask(squeeze(line));
  if (!/[<[{}%:\\]/.test(text)) return [{ source, text }];
  const asides = [...text.matchAll(COMMENT)].map(([, html, other]) => (html ?? other ?? '').trim());
  // The page that a link goes to may say more than its words do.
  for (const [, page, words = ''] of text.matchAll(WIKI_LINK))
    if (page && !nameKey(words).includes(nameKey(page.replace(/.*\//, '')))) asides.push(`See ${page}`);
  const left = text
    .replace(COMMENT, '')
    .replace(SECRET_CALLOUT, '$1:')
    .replace(LAYOUT, '')
    .replace(WIKI_LINK, '$2')
    .replace(/^<h([1-6])>/i, (_, depth) => `${'#'.repeat(depth)} `)
    .replace(HTML_TAG, (tag) => (/^<\/?(?:br|t[dh])/i.test(tag) ? ' ' : ''))
    .replace(/ ?:: /, ': ');
  return [{ source, text: squeeze(left) }, ...present(asides).map((text) => ({ source, text, isAside: true }))];
}

function countCells(row: string): number {
  return row
    .trim()
    .slice(1, -1)
    .split(/(?<!\\)\|/).length;
}

/** Markdown knows a table only by a rule that fits its head, which people leave out. */
function withRule(_: string, head: string): string {
  return `${head}\n|${'-|'.repeat(countCells(head))}\n`;
}

function tableRows({ raw, header, rows }: Tokens.Table): Row[] {
  const [top = '', , ...below] = raw.split('\n');
  const textsOf = (cells: Tokens.TableCell[]): string[] => cells.map(({ text }) => plain(text));
  // Markdown drops the cells of a row that has too many, and takes any line below a table for a row.
  const fits = (line: string): boolean => line.includes('|') && countCells(line) <= header.length;
  const [head, ...lines] = tableAsLines(textsOf(header), rows.map(textsOf));
  return [
    ...(head === '' ? [] : rowsOf(top, head)),
    ...below.flatMap((line, index) => rowsOf(line, lines[index] && fits(line) ? `- ${lines[index]}` : line)),
  ];
}

/** A statblock becomes a title with a line for each field. Of anything else, the fields are only kept. */
function yamlRows(source: string, yaml: string): Row[] | undefined {
  const { name, pairs } = readYaml(yaml) ?? {};
  if (!pairs) return undefined;
  const isStatblock = pairs.some(([label]) => /^(?:HD|HP|AC|hit dice|hit points|armou?r class)$/i.test(label));
  const fields = pairs.flatMap(([label, value]) =>
    isStatblock
      ? rowsOf(source, `- ${label}: ${value}`)
      : [{ source, text: squeeze(`${label}: ${value}`), isAside: true }],
  );
  return [...(name ? rowsOf(source, isStatblock ? `**${name}**` : `# ${name}`) : []), ...fields];
}

function tokenRows(token: Token): Row[] {
  const asTyped = (text: string): Row[] => text.split('\n').flatMap((line) => rowsOf(line));
  const raw = token.raw.replace(/^\n|\n$/g, '');
  if (token.type === 'space') return token.raw.split('\n').length > 2 ? [GAP] : [];
  if (token.type === 'table') return tableRows(token as Tokens.Table);
  if (token.type === 'code') {
    const fields = /^(?:statblock|ya?ml)/.test(token.lang ?? '') && yamlRows(raw, token.text);
    const remark = /^\S+$/.test(token.lang ?? '') && /^[a-z-]+$/.test(token.lang) ? '' : token.lang;
    return [...asTyped(remark ?? ''), ...(fields || asTyped(token.text)), GAP];
  }
  const isUnderlined = token.type === 'heading' && !/^ *#/.test(raw) && /^[^\n]{1,45}\n *[-=]{3}/.test(raw);
  return isUnderlined ? rowsOf(raw, `${'#'.repeat(token.depth)} ${token.text}`) : asTyped(raw);
}

export function readRows(typed: string): Row[] {
  const text = typed
    .replace(/[\ufeff\u200b\u00ad]/g, '')
    .replace(/\r\n?|[\f\v\u0085\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\t\n]/gu, '')
    .replace(COMMENT, (comment) => comment.replaceAll('\n', ' '));
  const [matter = '', yaml = ''] = FRONT_MATTER.exec(text) ?? [];
  // Rooms between two rules can pass for YAML too.
  const front = /^[a-z][\w-]*:/i.test(yaml) ? yamlRows(matter.trim(), yaml) : undefined;
  const tokens = new Lexer(OPTIONS).blockTokens(text.slice(front ? matter.length : 0).replace(TABLE_HEAD, withRule));
  const rows = tokens.flatMap(tokenRows);
  const heading = rows.find((row) => row.text)?.text ?? '';
  // The file's own heading says better what it is than its title does.
  const underHeading = (row: Row): Row[] => {
    if (!heading.startsWith('# ') || !row.text.startsWith('# ')) return [row];
    const title = row.text.slice('# '.length);
    return nameKey(heading).includes(nameKey(title)) ? [] : [{ ...row, text: `Title: ${title}`, isAside: true }];
  };
  return [...(front ?? []).flatMap(underHeading), ...rows];
}
