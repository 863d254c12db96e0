import { BLANK_CARD } from '../../../log/folds/machines';
import type { MachinePlan } from '../../../log/things/plans';
import { sentencesIn } from '../../../log/things/sentences';
import { FULL_HEALTH } from '../../../rules/machines/health';
import {
  isOperable,
  MOST_SPIRIT_HD,
  POWERS,
  ROLES,
  type Role,
  USUAL_SPIRIT_HD,
  USUALLY_GIVES,
} from '../../../rules/machines/power';
import { type Blueprint, STOCK_MACHINES } from '../../../rules/machines/stock-machines';
import { type Draft, fieldsOf } from './draft';
import { type Field, unbracket } from './fields';
import { beforeWhich, isShort, publicNameFrom } from './phrases';

const ARROW = / ?(?:-{1,2}>|[–—=]>|[→⟶⇒➔➜➡]\ufe0f?) ?/;
/** In "has Health 4", it is a sentence that may be about anything. */
const HEALTH = /(?<!\b(?:has|have|at|to|of|its|is) )\bhealth ?[:=]? ?\d/i;
const NOT_A_LINK = /^(?:\d|(?:room|area|level|exits?|doors?|stairs?|north|south|east|west|up|down|[nsew]{1,2})\b)/i;
const ROLE_FIRST = /^(?:demon[ -]?)?(core|henge|engine|source)(?=[,.;]|$)/i;
/** "A coin -> the door opens" tells what happens. */
const HAPPENS =
  /^(?:it|they|you|nothing) |^(?:the|an?) .+ (?:\w+[^s']s|open|shut)[.!]?$|\b(?:is|are|opens|closes|unlocks|appears|wakes)\b/;
export const NOT_SET_UP =
  /\b(?:(?:not|never|isn['’]t)(?: yet| been)? set[ -]up|needs (?:setting|to be set|set)[ -]up)\b/i;
const SET_UP = /\b(?:already set up|ready to (?:run|use|go))\b/i;
const MOST_LINKS = 12;
const MOST_SIZE = 10_000;

const spelled = (name: string): string => name.toLowerCase().replace(/[^a-z]+/g, '[ -]?');
/** "Car" is too common a word to count inside a longer name. */
const STOCK_NAMES = STOCK_MACHINES.map(({ name }) =>
  name === 'Car' ? '^(?:the |an? )?car$' : `\\b${spelled(name)}(?: #?\\w{1,4}(?<![a-z]{2}))?$`,
);
const STOCK_NAME = new RegExp(STOCK_NAMES.map((name) => `(${name})`).join('|'), 'i');

const STOCK_FIRST = new RegExp(
  `^(?:the |an? )?(?:${STOCK_MACHINES.flatMap(({ name }) => (name === 'Car' ? [] : spelled(name))).join('|')})(?= [a-z]{2})`,
  'i',
);

function stockFor(name: string): Blueprint | undefined {
  const groups = STOCK_NAME.exec(name)?.slice(1) ?? [];
  return STOCK_MACHINES[groups.findIndex(Boolean)];
}

function roleIn(name: string): Role | undefined {
  if (/\bcore$/i.test(name)) return 'core';
  if (/henge$/i.test(name)) return 'henge';
  return /\b(?:engine|boiler)$/i.test(name) ? 'engine' : undefined;
}

function splitMachineHead(head: string, exact = false): [name: string, rest: string] {
  const whole = head.search(exact ? /:|\(|$/ : /:| [-–—] |—|[.,;?!](?: |$)|\(|\bhealth ?[:=]? ?\d|\b\d+ ?HD\b|$/i);
  // "Frog squeezer in the corner" is a name and a remark.
  const stock = !exact && isShort(head.slice(0, whole), 7) && STOCK_FIRST.exec(head);
  const end = stock && !HEALTH.test(head) ? Math.min(stock[0].length, whole) : whole;
  return [head.slice(0, end).trim(), unbracket(head.slice(end).replace(/^[\s.,:;?!–—-]+/, ''))];
}

export function describesMachine(whole: string): boolean {
  const line = whole.slice(0, 300);
  const [name, rest] = splitMachineHead(line);
  if (!isShort(name, 6)) return false;
  return (
    (HEALTH.test(rest) && HEALTH.test(line)) ||
    /^(?:demon[ -]?core|henge)(?:[,.;]|$)/i.test(rest) ||
    /\bdemon[ -]?core$/i.test(name) ||
    (isShort(name, 5) && !!stockFor(name))
  );
}

function isMachineLike(link: string): boolean {
  return describesMachine(link) || !!roleIn(splitMachineHead(link)[0]);
}

/** The links of "wheel -> engine -> forge". Arrows between rooms or compass points are no chain. */
export function chainIn(line: string): string[] | undefined {
  if (!/[>→⟶⇒➔➜➡]/.test(line)) return undefined;
  const links = line.split(ARROW, MOST_LINKS + 1);
  if (links.length < 2 || links.length > MOST_LINKS) return undefined;
  const isLink = (link: string, index: number): boolean => {
    const [name, rest] = splitMachineHead(link);
    const isBare = index === links.length - 1 || !rest || link.endsWith(')');
    return isBare && /\p{L}/u.test(name) && isShort(name, 6) && !NOT_A_LINK.test(name);
  };
  const isEvent = links.some((link) => HAPPENS.test(splitMachineHead(link)[0])) && !links.some(isMachineLike);
  return !isEvent && links.every(isLink) ? links : undefined;
}

/** The labels of the secrets that are plain text. */
export const TEXT_LABELS = {
  supplies: 'Supplies',
  good: 'Good run',
  bad: 'Bad run',
  wrong: 'Wrong supplies',
  spirit: 'Spirit',
  notes: 'Notes',
} as const;

/** The labels of the secrets that are yes or no. */
export const FLAG_LABELS = {
  needsSetUp: 'Needs setting up',
  replicates: 'Replicates',
  directives: 'Directives',
} as const;

function fieldLabelled<Name extends string>(labels: Record<Name, string>, label: string): Name | undefined {
  return (Object.keys(labels) as Name[]).find((name) => [name, labels[name].toLowerCase()].includes(label));
}

function numberIn(value: string, least: number, most: number): number | undefined {
  const number = Number(/^(\d+(?:\.\d+)?)(?: ?(?:ft|feet|['’]|\/ ?6))?$/.exec(value)?.[1]);
  return number >= least && number <= most ? number : undefined;
}

/** False if the field means nothing for a machine. */
function applyField(plan: MachinePlan, field: Field): boolean {
  const { card, works } = plan;
  const [label, value] = [field.label.toLowerCase(), field.value];
  const [text, flag] = [fieldLabelled(TEXT_LABELS, label), fieldLabelled(FLAG_LABELS, label)];
  const role = ROLES.find((each) => each === value.toLowerCase());
  const yes = /^(?:yes|no)$/i.test(value) ? /y/i.test(value) : undefined;
  const whole = (least: number, most: number) => (value.includes('.') ? undefined : numberIn(value, least, most));
  const set = <Owner extends object>(owner: Owner, changes: Partial<Owner>): boolean =>
    !Object.values(changes).includes(undefined) && !!Object.assign(owner, changes);

  if (text) return set(works, { [text]: value });
  if (flag) return set(works, { [flag]: yes });
  if (label === 'health') return set(works, { health: whole(0, FULL_HEALTH) });
  if (label === 'hp' || label === 'spirit hp') return card.role === 'core' && set(works, { spiritHp: whole(1, 1e6) });
  if (label === 'hd' || label === 'spirit hd') {
    return card.role === 'core' && set(plan, { spiritHd: whole(1, MOST_SPIRIT_HD) });
  }
  if (label === 'role') return set(card, { role, gives: role && USUALLY_GIVES[role] });
  if (label === 'purpose') return set(card, { purpose: value });
  if (label === 'size') return set(card, { size: numberIn(value, 1, MOST_SIZE) });
  if (label === 'takes' || label === 'power') return isShort(value, 3) && set(card, { power: powerNamed(value) });
  if (label === 'gives')
    return set(card, {
      gives: value
        .split(/, | and /)
        .filter(Boolean)
        .map(powerNamed),
    });
  if (label === 'can be stopped') return set(card, { unstoppable: yes === undefined ? yes : !yes });
  return (label === 'fed by' || label === 'powered by') && set(plan, { fedBy: value });
}

function powerNamed(typed: string): string {
  return POWERS.find((power) => power === typed.toLowerCase()) ?? typed;
}

/** "Health 3, rusty" is a Health and a remark. */
function applyFields(plan: MachinePlan, fields: readonly Field[], { note, guesses }: Draft): void {
  const seen = new Set<string>();
  // A role says what the machine gives, unless another field does.
  const rank = ({ label }: Field): number => Number(!/^role$/i.test(label));
  for (const { label, value } of fields.toSorted((one, other) => rank(one) - rank(other))) {
    const [first = '', ...more] = value.split(/, |(?<=^\d) (?=(?!ft|feet)\p{L})/u);
    const isRepeat = seen.has(label.toLowerCase());
    seen.add(label.toLowerCase());
    if (!isRepeat && applyField(plan, { label, value })) continue;
    if (!isRepeat && more.length > 0 && applyField(plan, { label, value: first })) note.push(more.join(', '));
    else {
      note.push(`${label}: ${value}`.trim());
      if (/^health$/i.test(label)) guesses.push(`Health runs from 0 to ${FULL_HEALTH}, so “${value}” is in the note.`);
    }
  }
}

/** `place` is where it stands in a chain, which settles its role if its name does not. */
export function readMachine(draft: Draft, place: 'first' | 'middle' | 'last' = 'last'): MachinePlan {
  const [title, rest] = splitMachineHead(draft.head, draft.exact);
  const fields = fieldsOf(
    draft,
    rest.replace(ROLE_FIRST, 'Role: $1').replace(/\b(?:cannot|can['’]t) be stopped(?=[,.;]|$)/i, 'Can be stopped: no'),
  );
  const stock = stockFor(title);
  const { name: stockName, purpose = '', power = BLANK_CARD.power, size = BLANK_CARD.size, ...works } = stock ?? {};
  const wears = stock || fields.some(({ label }) => /^health$/i.test(label));
  const byPlace = place === 'last' ? 'machine' : place === 'first' && !wears ? 'source' : 'engine';
  const role = roleIn(title) ?? byPlace;
  const card = { role, purpose, power, size, gives: USUALLY_GIVES[role], unstoppable: false };
  const plan: MachinePlan = { kind: 'machine', name: '', card, works, fedBy: '', note: draft.note };
  applyFields(plan, fields, draft);
  const said = draft.exact
    ? ''
    : plan.note
        .flatMap(sentencesIn)
        .filter((each) => !beforeWhich(each))
        .join('\n');
  if (NOT_SET_UP.test(said) || SET_UP.test(said)) plan.works.needsSetUp ??= NOT_SET_UP.test(said);
  plan.name = publicNameFrom(title, draft) || 'Machine';

  const guess = (text: string): unknown => draft.guesses.push(`${plan.name}: ${text}`);
  if (stock && !draft.exact) guess(`the stock ${stock.name}.`);
  if (isOperable(card) && plan.works.health === undefined) guess('its Health will be rolled.');
  if (card.role === 'core' && !plan.spiritHd && !plan.works.spiritHp) {
    plan.spiritHd = USUAL_SPIRIT_HD;
    guess(`a spirit of ${USUAL_SPIRIT_HD} HD.`);
  }
  return plan;
}

/** Whether a link only names a machine, which may then be one that the notes have elsewhere. */
export function isMention(link: string): boolean {
  return !splitMachineHead(link)[1];
}

/** Each link is fed by the one before. One that is not told what power it takes, takes what it is given. */
export function readChain(draft: Draft, links: readonly string[]): MachinePlan[] {
  const chain: MachinePlan[] = [];
  for (const [index, head] of links.entries()) {
    const isLast = index === links.length - 1;
    const own = isLast ? { ...draft, head } : { ...draft, head, body: [], note: [] };
    const machine = readMachine(own, isLast ? 'last' : index === 0 ? 'first' : 'middle');
    const feeder = chain.at(-1);
    if (feeder) {
      if (machine.fedBy) machine.note.push(`Also fed by ${machine.fedBy}`);
      machine.fedBy = feeder.name;
      const isOpen = machine.card.power === BLANK_CARD.power && !stockFor(machine.name);
      if (isOpen && !feeder.card.gives.includes(machine.card.power))
        machine.card.power = feeder.card.gives[0] ?? BLANK_CARD.power;
    }
    chain.push(machine);
  }
  return chain;
}
