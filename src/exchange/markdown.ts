import type { Passage, Recap } from '../log/recap/recap';

/** Marks that mean something only when a second one closes the first. */
const PAIRS: [mark: RegExp, pair: RegExp][] = [
  [/\*/g, /\*\S(.*\S)?\*/s],
  [/(?<![\p{L}\d])_|_(?![\p{L}\d])/gu, /(?<![\p{L}\d])_\S(.*\S)?_(?![\p{L}\d])/su],
  [/~/g, /~\S(.*\S)?~/s],
  [/`/g, /`.*`/s],
  [/\|/g, /\|\|.+\|\|/s],
  [/\[/g, /\[.*\]\(.*\)/s],
];

/** A backslash that would escape what follows it, an HTML tag or link, and an entity. */
const LONE_MARKS = /\\(?=[!-/:-@[-`{-~]|$)|<(?=[a-z/!?]|\S+>)|&(?=#?\w+;)/gim;

/** The start of a heading, quote, list, fence, link definition, rule, underline or table. */
const BLOCK_MARKS = /^(?=(#{1,6}|[-+*]|-#)( |$)|>|~~~|\[.+\]:|[-=_*|: ]+$)|(?<=^\d{1,9})(?=[.)]( |$))/gm;

/** Escapes only what would be read as markup, since chats show the backslashes that were not needed. */
function literal(text: string): string {
  const tidy = text.replace(/\s*?(\r?\n|\r)[^\S\r\n]*/g, '\n').replace(/[^\S\n]+/g, ' ');
  return PAIRS.filter(([, pair]) => pair.test(tidy))
    .reduce((escaped, [mark]) => escaped.replace(mark, '\\$&'), tidy.trim().replace(LONE_MARKS, '\\$&'))
    .replace(BLOCK_MARKS, '\\');
}

function line(text: string): string {
  return literal(text.replace(/\s+/g, ' '));
}

function heading(marks: string, text: string): string {
  return `${marks} ${line(text).replace(/ (#+)$/, ' \\$1')}`;
}

/** Two spaces at the end of a line keep its break. */
function quote(text: string): string {
  return literal(text)
    .replace(/(?<=.)\n(?=.)/g, '  \n')
    .replace(/^/gm, '> ');
}

const FORMS: Record<Passage['form'], (text: string) => string> = {
  heading: (text) => heading('##', text),
  prose: line,
  note: quote,
};

export function recapMarkdown(title: string, { totals, story, leftOff }: Recap, forGm: boolean): string {
  const blocks = [
    heading('#', title),
    ...(forGm ? ['**GM view: this may hold secrets.**'] : []),
    line(totals),
    ...story.map(({ form, text }) => FORMS[form](text)),
    ...(leftOff.length > 0 ? ['## Where we left off', leftOff.map((text) => `- ${line(text)}`).join('\n')] : []),
  ];
  return `${blocks.join('\n\n')}\n`;
}
