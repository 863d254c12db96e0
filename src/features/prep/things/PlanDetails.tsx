import { Cog, Eye, type IconNode, Mountain, StickyNote, Wrench } from 'lucide';
import type { VNode } from 'preact';
import { carcassLabel } from '../../../log/folds/dissection';
import type { StatblockFields } from '../../../log/schemas/dissection';
import { present } from '../../../log/text';
import type { KeyPlan, MachinePlan, Plan, PlanKind, RoutePlan } from '../../../log/things/plans';
import { keySummary } from '../../../log/words/keys';
import { formatFeet } from '../../../rules/climbing/climbing';
import { MAJOR_NAMES } from '../../../rules/dissection/dissection';
import { isOperable, ROLE_NAMES } from '../../../rules/machines/power';
import { formatRange } from '../../../rules/tables/table';
import { Icon } from '../../../ui/Icon';
import type { Tone } from '../../../ui/Panel';
import { Note, Tappable } from './Correcting';

export const KIND_LOOKS: Record<PlanKind, { name: string; icon: IconNode; tone: Tone }> = {
  carcass: { name: 'Carcass', icon: Wrench, tone: 'rose' },
  route: { name: 'Route', icon: Mountain, tone: 'cyan' },
  machine: { name: 'Machine', icon: Cog, tone: 'violet' },
  note: { name: 'Note', icon: StickyNote, tone: 'muted' },
};

type Detail = [label: string, value: string];

export function statblockDetails({ facts, component, rows }: StatblockFields): Detail[] {
  return present<Detail>([
    ...facts.map(({ label, value }): Detail => [label, value]),
    component && ['Major component', component],
    ...(rows ?? []).map(
      (row): Detail => [`Best die ${formatRange(row)}`, `${MAJOR_NAMES[row.result ?? 'nothing']}. ${row.text}`],
    ),
  ]);
}

function machineDetails({ card, works, spiritHd, fedBy }: MachinePlan): Detail[] {
  const spirit = present([works.spirit, works.spiritHp && `${works.spiritHp} hp`, spiritHd && `${spiritHd} HD`]);
  return present<Detail>([
    works.health !== undefined && ['Health', `${works.health}`],
    works.needsSetUp && ['Set-up', 'needed'],
    fedBy && ['Fed by', fedBy],
    spirit.length > 0 && ['Spirit', spirit.join(', ')],
    card.purpose && ['Purpose', card.purpose],
    works.supplies && ['Right supplies', works.supplies],
    works.good && ['Good run', works.good],
    works.bad && ['Bad run', works.bad],
    works.wrong && ['Wrong supplies', works.wrong],
    works.notes && ['Notes', works.notes],
  ]);
}

function routeSummary({ shape }: RoutePlan): string {
  const { kind, length, direction, legs, poor, dark, hostile, line } = shape;
  return present([
    `${formatFeet(length)} ${kind}${kind === 'tunnel' ? '' : ` ${direction}`}`,
    legs > 1 && `${legs} checks of ten minutes`,
    poor && 'poor',
    dark && 'dark',
    hostile && 'hostile',
    line && 'line set',
  ]).join(', ');
}

/** The line under a thing's name. */
export function summaryOf(plan: Plan, cut = 0): string {
  if (plan.kind === 'route') return routeSummary(plan);
  if (plan.kind === 'carcass') {
    const count = plan.count && (cut ? `${cut} of ${plan.count} cut` : `× ${plan.count}`);
    return present([plan.name && plan.type, count]).join(cut ? ', ' : ' ');
  }
  if (plan.kind === 'note') return '';
  const { card } = plan;
  return present([
    ROLE_NAMES[card.role],
    isOperable(card) && `takes ${card.power}`,
    card.gives.length > 0 && `gives ${card.gives.join(' and ')}`,
    card.unstoppable && 'cannot be stopped',
  ]).join(', ');
}

export function keyDetail(key: KeyPlan): Detail {
  return [key.name, present([`${keySummary(key)}.`, key.text]).join(' ')];
}

/** `statblock` is a carcass's with all that it inherits. */
export function detailsOf(plan: Plan, statblock?: StatblockFields): Detail[] {
  if (plan.kind === 'carcass') return statblockDetails(statblock ?? plan.statblock);
  if (plan.kind === 'machine') return machineDetails(plan);
  if (plan.kind === 'note') return [];
  return plan.keys.map(keyDetail);
}

const SHORT = 14;

/** Short values share a line, as they do in a statblock. `tap` gives the id of the thing, for those that can be corrected. */
export function Details({
  details,
  tap,
}: {
  details: readonly Detail[];
  tap?: (label: string) => string | false;
}): VNode | null {
  if (details.length === 0) return null;
  return (
    <dl class="prep-details">
      {details.map(([label, value], index) => {
        const id = tap?.(label);
        return (
          <div key={index} class={value.length > SHORT ? 'long' : undefined}>
            <dt>{label}</dt> <dd>{id ? <Tappable words={{ id, detail: label }}>{value}</Tappable> : value}</dd>
          </div>
        );
      })}
    </dl>
  );
}

/** What revealing a thing shows, and what a question can then unlock. */
function forPlayers(plan: Plan, title: string, facts: readonly string[]): string {
  const name = `Players see “${plan.kind === 'carcass' ? carcassLabel(plan) : title}”`;
  if (plan.kind === 'machine' && plan.card.purpose) return `${name} and its purpose.`;
  return facts.length > 0 ? `${name}. A question unlocks one of: ${facts.join(', ')}.` : `${name}.`;
}

interface PlanDetailsProps {
  id: string;
  isHidden: boolean;
  /** How many of a group have been cut. */
  cut?: number;
  plan: Plan;
  title: string;
  statblock?: StatblockFields;
  /** Sits across from the name. */
  aside?: VNode;
}

/** A thing with all its secrets, ready to read aloud. */
export function PlanDetails({ id, isHidden, cut, plan, title, statblock, aside }: PlanDetailsProps): VNode {
  const { name, icon, tone } = KIND_LOOKS[plan.kind];
  const summary = summaryOf(plan, cut);
  const facts = statblock?.facts.map(({ label }) => label) ?? [];
  const tap = (label: string): string | false =>
    (plan.kind === 'route' || label === 'Purpose' || facts.includes(label)) && id;
  return (
    <>
      <div class="prep-name">
        <Icon shape={icon} size={18} class={`toned tone-${tone}`} label={name} />
        <p>
          <strong>{plan.kind === 'note' && !plan.name ? name : title}</strong>{' '}
          {summary && <span class="muted">{summary}</span>}
        </p>
        {aside}
      </div>
      <div class="prep-secrets stack tight">
        <Details details={detailsOf(plan, statblock)} tap={tap} />
        <Note id={id} note={plan.note} hints={isHidden} />
        {plan.kind !== 'note' && (isHidden || facts.length > 0) && (
          <p class="prep-public">
            <Icon shape={Eye} size={14} /> {forPlayers(plan, title, facts)}
          </p>
        )}
      </div>
    </>
  );
}
