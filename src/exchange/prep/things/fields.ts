import { unmask } from '../outline/lines';
import { type Clause, clausesOf, endsSentence, isShort, rejoin, splitLabel } from './phrases';

export interface Field {
  label: string;
  value: string;
}

/** Labels that books set down with no colon. Any other label needs one. */
const WORDS =
  'hit dice|hit die|hit points|armou?r class|armou?r|attacks?|att|atk|damage|dmg|morale|movement|move|speed|saves?|health|skill|stamina|initiative';
const INITIALS = 'HD|HP|AC|ML|MV|SV|AL|XP|NA|TT|THAC0|STR|DEX|CON|INT|WIS|CHA|WIL';
const VALUE = String.raw`[-+−(\d½]|as |like |none\b`;

const LABEL_FIRST = new RegExp(
  String.raw`^(${WORDS}|${INITIALS})(?: ?= ?| ?(?=${VALUE}))|^(att|atk|attacks?(?=[^,]{1,40}d\d)|AL|TT|SV|MV|AC) `,
  'i',
);
const LABEL_LAST = new RegExp(String.raw`^(\d{1,3}(?:[+-]\d{1,2})?\*?) ?(${INITIALS}|armou?r)$`, 'i');
/** Amid other stats, a word before a number is a label, though no list has it: "#AT 2", "Save F3". */
const UNKNOWN_LABEL = /^(#?\p{Lu}\p{L}{0,14}) (?=[-+−]?\d|[A-Z]\d)/u;
/** The space before the attack in "AC 12 peck d6". */
const BARE_ATTACK = String.raw`(?<=\b(?:HD|AC|hd|ac) ?\d{1,2}) (?=(?:\d )?[a-z ]{2,30} \d?d\d)`;
/** Stats may run on with only spaces between them: "HD 3 AC 5". */
const NEXT_STAT = new RegExp(
  String.raw`(?<=[^\s(:]) (?=(?:${INITIALS}|Hit Dice|Hit Points|Armou?r Class|Morale|Move|Stamina|STAMINA|Initiative|INITIATIVE|Armou?r|ARMOU?R):? ?(?:[-+−\d]|as )(?![^(]{0,40}\))|(?:Att|Atk|ATK|Attacks):? |(?:hd|ac) ?\d|(?:Purpose|Weakness|Special|Secret|Treasure|Exits?): )|${BARE_ATTACK}`,
);
/** In "Drone 2 HD 3" the 2 belongs to the name, since HD has a number of its own. */
const VITAL = String.raw`\b(?:(?:HD|HP|AC|hit dice|hit points|armou?r class|stamina) ?[:=|]? ?(?:[-+−\d½]|as |like )|\d{1,3}(?:[+-]\d)? ?(?:HD(?!:? ?\d)|HP)\b)`;
const FIRST_STAT = new RegExp(String.raw`${VITAL}|\b(?:Att|Atk|ML|MV|Skill):? ?\d`, 'i');
const VITALS = new RegExp(VITAL, 'gi');
/** "Anything with 2 HD or less" is a rule about others. */
const COMPARED =
  /\b\d+ ?(?:HD|HP) or (?:less|fewer|more|lower|higher)|\b(?:than|up to|under|over|at least|at most) \d+ ?(?:HD|HP)\b/gi;
/** These are one number, so the words after a comma are about something else. */
const ONE_NUMBER = /^(?:HD|HP|AC|ML|XP|hit dic?e|hit points|armou?r(?: class)?|morale|STR|DEX|CON|INT|WIS|CHA|WIL)$/i;

/** Where a statblock begins in a line, or -1. "Heals 3 hp" alone is none. */
export function statsAt(line: string): number {
  const vitals = /[\d½]|AC/.test(line) && line.replace(COMPARED, '').match(VITALS);
  if (!vitals) return -1;
  const at = line.search(FIRST_STAT);
  const inList = at === 0 || vitals.length > 1 || /\b(?:armou?r|str|att|atk|ml|morale)\b/i.test(line);
  return inList || /hd|dice/i.test(vitals[0]) || /^[A-Z]/.test(vitals[0]) ? at : -1;
}

function fieldIn(text: string): Field | undefined {
  const labelled = splitLabel(text);
  if (labelled?.[1] && isShort(labelled[0], 3)) return { label: labelled[0], value: labelled[1] };
  const [, amount, unit] = LABEL_LAST.exec(text) ?? [];
  if (amount && unit) return { label: unit, value: amount };
  const [found, word, other] = LABEL_FIRST.exec(text) ?? [];
  return found ? { label: word ?? other ?? '', value: text.slice(found.length) } : undefined;
}

const STAT_LABEL = new RegExp(`^\\|? ?(?:\\d{1,3}(?:[+-]\\d)? ?)?(?:${WORDS}|${INITIALS})(?![a-z])`, 'i');

export function opensWithStat(line: string): boolean {
  return STAT_LABEL.test(line) && !!fieldIn(statClauses(line)[0]?.text ?? '');
}

function statClauses(line: string): Clause[] {
  const row = /^\| ?([^|]{1,40}?) ?\| ?([^|]+?) ?\|$/.exec(line);
  return clausesOf(row ? `${row[1]}: ${row[2]}` : line).flatMap(({ text, end }) =>
    text.split(NEXT_STAT).map((part, index, parts) => ({ text: part, end: index + 1 < parts.length ? ';' : end })),
  );
}

/** The labelled values in a line. A value runs to the next label or full stop, and the rest goes in the note. */
export function readFields(line: string, note: string[]): Field[] {
  const fields: Field[] = [];
  const rest: Clause[] = [];
  let open: Field | undefined;
  let joint = '';
  let isLabelled = true;
  for (const clause of statClauses(line)) {
    const [found, label] = (open && UNKNOWN_LABEL.exec(clause.text)) || [];
    const field = fieldIn(clause.text) ?? (label ? { label, value: clause.text.slice(found?.length) } : undefined);
    const isClosed = !!open && (ONE_NUMBER.test(open.label) || /^\d+$/.test(open.value));
    // Many books give the attack no label: "6 WIL, scorch (d6)".
    const attack = !field && isClosed && /\b\d*d\d/.test(clause.text);
    if (field || attack) {
      open = field ?? { label: 'Attacks', value: clause.text };
      isLabelled = !!field;
      fields.push(open);
    } else if (open && !ONE_NUMBER.test(open.label) && ((joint === ',' && isLabelled) || /\d/.test(clause.text))) {
      open.value += `${joint} ${clause.text}`;
    } else rest.push(clause);
    joint = clause.end === ';' ? ';' : ',';
    if (endsSentence(clause)) open = undefined;
  }
  if (rest.length > 0) note.push(fields.length > 0 ? rejoin(rest) : line);
  return fields.map(unmasked);
}

export function unmasked({ label, value }: Field): Field {
  return { label: unmask(label), value: unmask(value) };
}

/** "Gun drone (HD 3, AC 5). It hums." loses the brackets round its details. */
export function unbracket(text: string): string {
  if (!text.startsWith('(')) return text;
  let open = 0;
  for (const { 0: mark, index } of text.matchAll(/[()]/g)) {
    open += mark === '(' ? 1 : -1;
    if (open === 0) return `${text.slice(1, index)}. ${text.slice(index + 1).replace(/^[\s.,:;–—-]+/, '')}`.trim();
  }
  return text.slice(1);
}
