import type { StatblockFields } from '../../log/schemas/dissection';
import { capitalised, plural, present } from '../../log/text';
import type { LevelPlan, MachinePlan, Plan, RoutePlan } from '../../log/things/plans';
import type { Hazard } from '../../rules/climbing/hazards';
import { USUALLY_GIVES } from '../../rules/machines/power';
import { formatRange } from '../../rules/tables/table';
import { squeeze } from '../table/markup';
import { mask } from './outline/escapes';
import { WARNING } from './outline/lines';
import { HOW_MANY } from './things/carcass';
import { EMPTIED } from './things/draft';
import { writeKeyRule } from './things/keys';
import { FLAG_LABELS, readMachine, TEXT_LABELS } from './things/machine';

/** Marks that would be read as Markdown, and any in `others`, go behind a backslash. */
function escaped(text: string, others?: RegExp): string {
  const safe = squeeze(text).replace(/[\\*_`[<{}~|]|&(?=\w+;)|%(?=%)|(?<=%)%|:(?=:)|^[-=:>#+]|#$/g, '\\$&');
  return others
    ? safe.replace(/\\.|./g, (mark) => (mark.length === 1 && others.test(mark) ? `\\${mark}` : mark))
    : safe;
}

const inName = (text: string): string => escaped(text, /[:()]/);

function field(label: string, value: string): string {
  return `${escaped(label, /:/)}: ${value === EMPTIED ? `\\${value}` : escaped(value) || EMPTIED}`;
}

function statblockLines({ facts, component, rows }: StatblockFields): string[] {
  return present([
    ...facts.map(({ label, value }) => field(label || 'Fact', value)),
    component && field('Major', component),
    ...(rows ?? []).map((row) => field(`Major ${formatRange(row)}`, `${row.result ?? 'nothing'}. ${row.text}`)),
  ]);
}

function keyLine(key: Hazard): string {
  const rule = writeKeyRule({ ...key, damage: escaped(key.damage, /,/) });
  return `${escaped(key.name || 'Hazard', /[:.,;|!?()\]]/)}: ${rule}. ${escaped(key.text)}`.trimEnd();
}

function routeLines({ shape, keys }: RoutePlan): string[] {
  const { kind, length, direction, legs, poor, dark, hostile, line } = shape;
  const told = present([
    capitalised(kind),
    `${length} ft${kind === 'tunnel' ? '' : ` ${direction}`}`,
    legs > 1 && plural(legs, 'leg').replace(',', ''),
    poor && 'poor',
    dark && 'dark',
    hostile && 'hostile',
    line && 'line set',
  ]);
  return [told.join(', '), ...keys.map(keyLine)];
}

/** Leaves out whatever its name and role already imply. */
function machineLines({ name, card, works, spiritHd, fedBy }: MachinePlan): string[] {
  const implied = readMachine({ head: mask(inName(name)), body: [], exact: true, note: [], guesses: [] });
  const unlike = <Value>(value: Value, usual: Value): Value | undefined => (value === usual ? undefined : value);
  const stated = <Name extends keyof typeof works>(labels: Record<Name, string>): [string, unknown][] =>
    (Object.keys(labels) as Name[]).map((each) => [labels[each], unlike(works[each], implied.works[each])]);
  const fields: [string, unknown][] = [
    ['Role', unlike(card.role, implied.card.role)],
    ['Purpose', unlike(card.purpose, implied.card.purpose)],
    ['Size', unlike(`${card.size} ft`, `${implied.card.size} ft`)],
    ['Takes', unlike(card.power, implied.card.power)],
    ['Gives', unlike(card.gives.join(', '), USUALLY_GIVES[card.role].join(', '))],
    ['Fed by', fedBy || undefined],
    ['Can be stopped', card.unstoppable ? false : undefined],
    ['Health', works.health],
    ['Spirit HD', spiritHd],
    ['Spirit hp', works.spiritHp],
    ...stated(TEXT_LABELS),
    ...stated(FLAG_LABELS),
  ];
  return fields
    .filter(([, value]) => value !== undefined)
    .map(([label, value]) => field(label, typeof value === 'boolean' ? (value ? 'yes' : 'no') : `${value}`));
}

export function detailLines(plan: Plan): string[] {
  if (plan.kind === 'carcass')
    return present([plan.count && `${HOW_MANY}: ${plan.count}`, ...statblockLines(plan.statblock)]);
  if (plan.kind === 'route') return routeLines(plan);
  return plan.kind === 'machine' ? machineLines(plan) : [];
}

function section(heading: string[], details: readonly string[], note: readonly string[] = []): string {
  const lines = [
    ...details.map((line) => `- ${line}`),
    ...present(note.map(squeeze)).map((line) => `> ${escaped(line)}`),
  ];
  return [present(heading).join(' '), ...lines].join('\n');
}

function levelSections({ name, rooms, types }: LevelPlan): string[] {
  const things = rooms.flatMap(({ label, things }) =>
    things.map((plan, index) => {
      const type = plan.kind === 'carcass' && plan.type ? `(${inName(plan.type)})` : '';
      const start = index > 0 ? ['###'] : ['##', label];
      return section([...start, `[${plan.kind}]`, inName(plan.name), type], detailLines(plan), plan.note);
    }),
  );
  return [
    section(['#', '[level]', escaped(name)], []),
    ...things,
    ...types.map((type) => section(['##', '[type]', inName(type.name)], statblockLines(type.statblock))),
  ];
}

/** Markdown that `readNotes` reads back the same. Each heading says what it is, so that nothing is left to a guess. */
export function writeNotes(levels: readonly LevelPlan[]): string {
  return `${[WARNING, ...levels.flatMap(levelSections)].join('\n\n')}\n`;
}
