import type { StatblockFields } from '../../log/schemas/dissection';
import type { CarcassPlan } from '../../log/things/plans';
import { MAJOR_RESULTS, MAJOR_WORDS, type MajorRow } from '../../rules/dissection/dissection';
import { tableProblems } from '../../rules/tables/table-check';
import { type Draft, fieldsOf } from './draft';
import { type Field, statsAt, unbracket } from './fields';
import { nameFrom } from './phrases';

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
    else if (facts.has(label) || COMPONENT.test(label)) draft.note.push(`${field.label}: ${field.value}`);
    else facts.set(label, field.value);
  }
  const rows = fields.filter(({ label }) => MAJOR_ROW.test(label));
  return {
    facts: [...facts].map(([label, value]) => ({ label, value })),
    component,
    rows: readMajorTable(rows, draft),
  };
}

const NAME_ENDS = /:| [-–—] |—|[.,;](?: |$)|\(|$/;

/** "Old Rattler (gun drone) HD 3" is a name, a type and the rest. */
export function splitCarcassHead(head: string, exact = false): [name: string, type: string, rest: string] {
  const stats = exact ? -1 : statsAt(head);
  const before = stats < 0 ? head : head.slice(0, stats);
  const name = before.slice(0, before.search(exact ? /:|\(|$/ : NAME_ENDS));
  const [found = '', type = ''] = /^\(([^()]{1,80})\)/.exec(before.slice(name.length)) ?? [];
  const rest = head.slice(name.length + found.length).replace(/^[\s.,:;–—-]+/, '');
  return [name.trim(), type.trim(), unbracket(rest)];
}

const COUNTED = /^(?:\d{1,3}|\d?d\d{1,2}|two|three|four|five|six|seven|eight|nine|ten|twelve)(?: ?[x×])? (\p{L}.*)/iu;

/** "Four gun drones" are of the type "gun drone". */
export function typeCounted(name: string): string {
  const [, several = ''] = COUNTED.exec(name) ?? [];
  return several
    .replace(/(?<=[^bx])ies$/, 'y')
    .replace(/(?<=l)ves$/, 'f')
    .replace(/(?<=ch|sh|ss|x)es$|(?<![su])s$/i, '');
}

export function readCarcass(draft: Draft): CarcassPlan {
  const [title, bracketed, rest] = splitCarcassHead(draft.head, draft.exact);
  const fields = fieldsOf(draft, rest);
  const stated = !bracketed && !draft.exact && fields.find(({ label }) => /^type$/i.test(label));
  const statblock = statblockOf(
    fields.filter((field) => field !== stated),
    draft,
  );
  const [name, type] = [nameFrom(title, draft.note), nameFrom(stated ? stated.value : bracketed, draft.note)];
  const plan = { kind: 'carcass' as const, name, type, statblock, apart: draft.exact, note: draft.note };
  if (type || draft.exact) return plan;
  const counted = typeCounted(name);
  if (counted) {
    draft.guesses.push(`Taken for one carcass of the type “${counted}”. Give each a line to cut them one by one.`);
    return { ...plan, type: counted };
  }
  if (name) draft.guesses.push('No type in brackets, so its name is its type.');
  return { ...plan, name: '', type: name };
}
