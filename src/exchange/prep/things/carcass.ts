import type { StatblockFields } from '../../../log/schemas/dissection';
import { singular } from '../../../log/text';
import type { CarcassPlan } from '../../../log/things/plans';
import { MAJOR_RESULTS, MAJOR_WORDS, type MajorRow } from '../../../rules/dissection/dissection';
import { tableProblems } from '../../../rules/tables/table-check';
import { type Draft, fieldsOf } from './draft';
import { type Field, statsAt, unbracket } from './fields';
import { isOfTheRoom, isShort, nameFrom, publicNameFrom } from './phrases';

const USUAL_LABELS: [RegExp, string][] = [
  [/^(?:hd|hit dic?e)$/i, 'HD'],
  [/^(?:ac|armou?r class)$/i, 'AC'],
  [/^(?:att|atk|#at|attacks?)$/i, 'Attacks'],
  [/^purpose$/i, 'Purpose'],
];
const COMPONENT = /^(?:major|component|major component)$/i;
const MAJOR_ROW = /^major (\d{1,2})(?: ?[-–] ?(\d{1,2}))?$/i;
const RESULT = new RegExp(`^(${MAJOR_RESULTS.join('|')})(?: hand)?(?:[.,;] |$)`, 'i');

/** "Major 1–5: crushed. The lid drops." */
function majorRow({ label, value }: Field): MajorRow | undefined {
  const [, low, high = low] = MAJOR_ROW.exec(label) ?? [];
  const [found, word] = RESULT.exec(value) ?? [];
  const result = MAJOR_RESULTS.find((each) => each === word?.toLowerCase());
  if (!low || !result) return undefined;
  return { low: Number(low), high: Number(high), result, text: value.slice(found?.length) || MAJOR_WORDS[result] };
}

function readMajorTable(fields: readonly Field[], draft: Draft): MajorRow[] | null {
  if (fields.length === 0) return null;
  const rows = fields.flatMap((field) => majorRow(field) ?? []);
  if (rows.length === fields.length && tableProblems({ die: { count: 1, sides: 10 }, rows }).length === 0) return rows;
  draft.guesses.push('Its major table is in the note: each of 1 to 10 needs one of crushed, nothing or component.');
  for (const { label, value } of fields) draft.note.push(`${label}: ${value}`);
  return null;
}

function statblockOf(fields: readonly Field[], draft: Draft): StatblockFields {
  const facts = new Map<string, string>();
  let component = '';
  for (const field of fields.filter(({ label }) => !MAJOR_ROW.test(label))) {
    const label = USUAL_LABELS.find(([spelling]) => spelling.test(field.label))?.[1] ?? field.label;
    if (COMPONENT.test(label) && !component) component = field.value;
    else if (facts.has(label) || COMPONENT.test(label) || (!draft.exact && isOfTheRoom(label)))
      draft.note.push(`${field.label}: ${field.value}`);
    else facts.set(label, field.value);
  }
  const rows = fields.filter(({ label }) => MAJOR_ROW.test(label));
  return {
    facts: [...facts].map(([label, value]) => ({ label, value })),
    component,
    rows: readMajorTable(rows, draft),
  };
}

/** The comma of "Drone, Heavy" is part of its name. */
const NAME_ENDS = /:| [-–—] |—|[.;](?: |$)|,(?! \p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)? ?(?:[:(]|$))(?: |$)|\(|$/u;
const NO_TYPE =
  /^(?:an? |the )?(?:spy|traitor|impost[eo]r)$|\b(?:actually|really|secret(?:ly)?|aka|is|was|in|on|at|if|see|not|but|from|with|disguised?|hidden|wreck(?:ed)?|dead|dying|dormant|asleep|sleeping|broken|damaged|wounded|inactive|friendly|hostile|boss|optional|has|will|owes|knows|wants|hates|loves|fears|carries|serves|works)\b|^\w{3,}(?:ous|ed)$|^[\dx× d]+$|[,;?!]/i;

/** A type is public, so a remark in brackets must not be taken for one. */
function isType(bracketed: string): boolean {
  return isShort(bracketed, 4) && !NO_TYPE.test(bracketed);
}

/** "Old Rattler (gun drone) HD 3" is a name, a type and the rest. */
export function splitCarcassHead(head: string, exact = false): [name: string, type: string, rest: string] {
  const stats = exact ? -1 : statsAt(head);
  const before = stats < 0 ? head : head.slice(0, stats);
  const name = before.slice(0, before.search(exact ? /:|\(|$/ : NAME_ENDS));
  const [found = '', type = ''] = /^\(([^()]{1,80})\)/.exec(before.slice(name.length)) ?? [];
  const rest = head.slice(name.length + found.length).replace(/^[\s.,:;–—-]+/, '');
  // In "A clerk, all brass (HD 2, AC 13)", some words come before the brackets.
  const opens = before.endsWith('(') ? rest.length - (head.length - stats) - 1 : 0;
  const lead = opens > 0 ? `${rest.slice(0, opens).trim()}. ` : '';
  return [name.trim(), type.trim(), lead + unbracket(rest.slice(lead ? opens : 0))];
}

const NUMBER_WORDS = ['two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten', 'eleven', 'twelve'];
const COUNT_FIRST = new RegExp(
  String.raw`^(\d{1,3}|\d?d\d{1,2}|${NUMBER_WORDS.join('|')}|a pair of|a dozen)(?: ?[x×])? (\p{L}.*)`,
  'iu',
);
const COUNT_LAST = /^(.*\p{L}) [x×] ?(\d{1,3})$/u;
export const HOW_MANY = 'How many';
const MOST = 999;

/** Dice count for the most that they can give. */
function numberOf(count: string): number {
  const [dice, sides] = count.split(/(?<=^\d?)d(?=\d)/);
  if (sides) return Number(dice || 1) * Number(sides);
  if (/^a /.test(count)) return count === 'a dozen' ? 12 : 2;
  return NUMBER_WORDS.includes(count) ? NUMBER_WORDS.indexOf(count) + 2 : Number(count);
}

/** "Four gun drones" are 4 of the type "gun drone". */
function groupIn(name: string): { count: number; type: string } | undefined {
  const [, first, several] = COUNT_FIRST.exec(name) ?? [];
  const [, each, last] = COUNT_LAST.exec(name) ?? [];
  const [count, type] = [first ?? last, several ?? each];
  return count && type ? { count: numberOf(count.toLowerCase()), type: singular(type) } : undefined;
}

/** The type that a carcass's first line gives or implies. */
export function typeIn(head: string): string {
  const [name, bracketed] = splitCarcassHead(head);
  return (isType(bracketed) && bracketed) || groupIn(name)?.type || name;
}

export function readCarcass(draft: Draft): CarcassPlan {
  const { exact, note, guesses } = draft;
  const [title, bracketed, rest] = splitCarcassHead(draft.head, exact);
  const inBrackets = exact ? undefined : /^[x×]? ?(\d{1,3})$/.exec(bracketed)?.[1];
  const isRemark = !exact && !isType(bracketed);
  if (isRemark && !inBrackets) note.push(bracketed);
  const fields = fieldsOf(draft, rest);
  const stated = !bracketed && !exact && fields.find(({ label, value }) => /^type$/i.test(label) && isType(value));
  const counted = fields.find(({ label, value }) => label === HOW_MANY && /^\d{1,3}$/.test(value));
  const statblock = statblockOf(
    fields.filter((field) => field !== stated && field !== counted),
    draft,
  );
  const name = publicNameFrom(title, draft);
  const type = nameFrom(stated ? stated.value : isRemark ? '' : bracketed, note);
  const group = exact ? undefined : groupIn(inBrackets ? `${name} x${inBrackets}` : name);
  const count = Math.min(Number(counted?.value ?? group?.count ?? 1), MOST);
  const plan: CarcassPlan = { kind: 'carcass', name, type, statblock, apart: exact, note, ...(count > 1 && { count }) };
  if (type || exact) return plan;
  if (group) return { ...plan, type: group.type };
  if (name) guesses.push('No type in brackets, so its name is its type.');
  return { ...plan, name: '', type: name.replace(/^An? (\p{Ll})/u, (_, first) => first.toUpperCase()) };
}
