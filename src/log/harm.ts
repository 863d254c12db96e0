import { BREACH_RADIUS } from '../rules/machines/catastrophe';
import { type ByKind, type Entry, handle } from './entry';
import type { Named } from './schemas/fields';
import type { Mishap } from './schemas/machines';
import { counted, listed, present } from './text';
import { definite } from './words/goods';

/** Damage that one person took from one cause. It is reported, and never taken off anything. */
export interface Harm {
  /** The id is empty for a bystander, and in entries that recorded only names. */
  who: Named;
  by: 'fall' | 'key' | 'catastrophe' | 'breach';
  /** What did it, to follow "from". */
  cause: string;
  damage: number;
  onSave?: number;
}

function climbingHarm({ data: { who, route, damage, stings } }: Entry<'attempt'>): Harm[] {
  return [
    { who, by: 'fall', cause: `a fall on ${definite(route.name)}`, damage },
    ...stings.map((sting): Harm => ({ who, by: 'key', cause: sting.name, damage: sting.damage ?? 0 })),
  ];
}

/** Victims are recorded by name, and two of the party can share one. */
function victimsOf({ victims = [], nearby = [] }: Mishap): Named[] {
  const unhurt = [...nearby];
  return victims.map((name) => {
    const place = unhurt.findIndex((member) => member.name === name);
    return (place >= 0 && unhurt.splice(place, 1)[0]) || { id: '', name };
  });
}

function machineHarm({ data: { machine, mishap } }: Entry<'run' | 'catastrophe'>): Harm[] {
  if (!mishap) return [];
  const { damage, breach, nearby } = mishap;
  const strike = (people: Named[], by: Harm['by'], cause: string, dealt: Mishap['damage']): Harm[] =>
    dealt ? people.map((who) => ({ who, by, cause, damage: dealt.full, onSave: dealt.onSave })) : [];
  const inReach = nearby ?? [{ id: '', name: `everyone within ${BREACH_RADIUS} ft` }];
  return [
    ...strike(victimsOf(mishap), 'catastrophe', definite(machine.name), damage),
    ...strike(inReach, 'breach', `the spirit of ${definite(breach?.core.name ?? 'core')}`, breach?.damage),
  ];
}

const HARMS: ByKind<Harm[]> = { attempt: climbingHarm, run: machineHarm, catastrophe: machineHarm };

/** The harm that an entry did, and to whom. Characters' cards and the recap both ask here. */
export function harmOf(entry: Entry): Harm[] {
  return (handle(HARMS, entry) ?? []).filter(({ damage }) => damage > 0);
}

export function isHarmTo({ who }: Harm, member: Named): boolean {
  return who.id ? who.id === member.id : who.name === member.name;
}

/** "Vex, Moth and two bystanders". Those have numbers only so that the dice can pick one. */
export function peopleInWords(names: readonly string[]): string {
  const known = names.filter((name) => !/^bystander \d+$/.test(name));
  const others = names.length - known.length;
  return listed(present([...known, others === 1 ? 'a bystander' : others && counted(others, 'bystander')]));
}

/** A GM who keeps to paper can deal damage, or wreck the machine, in a run that merely goes wrong. */
export function isCatastrophe({ kind, data }: Entry<'run' | 'catastrophe'>): boolean {
  return !!data.mishap && (kind !== 'run' || !data.byWord || data.mishap.text !== '');
}

export function damageInWords({ damage, onSave }: Pick<Harm, 'damage' | 'onSave'>): string {
  return `${damage} damage${onSave === undefined ? '' : ` (${onSave} with a save)`}`;
}
