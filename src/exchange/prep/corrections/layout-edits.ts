import type { StatblockFields } from '../../../log/schemas/dissection';
import { nameKey } from '../../../log/text';
import type { CarcassPlan, Item, Layout, MachinePlan, Plan, PlanKind, RoutePlan } from '../../../log/things/plans';
import { isOperable, OWN_SUPPLY, type Role, USUAL_SPIRIT_HD, USUALLY_GIVES } from '../../../rules/machines/power';
import { recast } from './recast';

export type Of<Some extends Plan> = Item & { plan: Some };

export const isMachine = (item: Item): item is Of<MachinePlan> => item.plan.kind === 'machine';
export const isRoute = (item: Item): item is Of<RoutePlan> => item.plan.kind === 'route';
export const isCarcass = (item: Item): item is Of<CarcassPlan> => item.plan.kind === 'carcass';

/** Puts each of these in place of the one with its id, or else last in its room. A note with no words left goes. */
export function withItems(layout: Layout, ...changed: Item[]): Layout {
  const items = [...layout.items];
  for (const item of changed) {
    const at = items.findIndex(({ id }) => id === item.id);
    if (at >= 0) items[at] = item;
    else items.splice(items.findLastIndex(({ room }) => room === item.room) + 1, 0, item);
  }
  const isEmptied = (item: Item): boolean =>
    changed.includes(item) && item.plan.kind === 'note' && !item.plan.name && item.plan.note.length === 0;
  return { ...layout, items: items.filter((item) => !isEmptied(item)) };
}

export function changed<Some extends Plan>(item: Of<Some>, changes: Partial<Some>): Of<Some> {
  return { ...item, plan: { ...item.plan, ...changes } };
}

export function itemFor(id: string, room: string, plan: Plan): Item {
  return { id, room, plan, supply: plan.kind === 'machine' ? OWN_SUPPLY : undefined };
}

export function withType(layout: Layout, name: string, statblock: StatblockFields, from: string): Layout {
  return { ...layout, types: new Map(layout.types).set(nameKey(name), { name, statblock, from }) };
}

/** The first statblock of a type is the type's. */
export function withThing(layout: Layout, id: string, room: string, plan: Plan): Layout {
  const isFirst =
    plan.kind === 'carcass' &&
    nameKey(plan.type) &&
    plan.statblock.facts.length > 0 &&
    !layout.types.has(nameKey(plan.type));
  if (!isFirst) return withItems(layout, itemFor(id, room, plan));
  const own = { ...plan, statblock: { facts: [], component: '', rows: null } };
  return withType(withItems(layout, itemFor(id, room, own)), plan.type, plan.statblock, id);
}

export function withKind(layout: Layout, { id, room, plan }: Item, kind: PlanKind): Layout {
  if (plan.kind === kind) return layout;
  const type = plan.kind === 'carcass' ? layout.types.get(nameKey(plan.type)) : undefined;
  if (plan.kind !== 'carcass' || type?.from !== id) return withThing(layout, id, room, recast(plan, kind));
  // Its lines went to its type, and come back with it.
  const statblock = { ...type.statblock, facts: [...type.statblock.facts, ...plan.statblock.facts] };
  const types = new Map(layout.types);
  const isShared = layout.items.some(
    (other) => other.id !== id && isCarcass(other) && nameKey(other.plan.type) === nameKey(plan.type),
  );
  if (!isShared) types.delete(nameKey(plan.type));
  return withThing({ ...layout, types }, id, room, recast({ ...plan, statblock }, kind));
}

export function withRole(item: Of<MachinePlan>, role: Role): Item {
  const { card, works, spiritHd } = item.plan;
  const gives = role === 'machine' ? [] : [...new Set([...card.gives, ...USUALLY_GIVES[role]])];
  const spirit = role === 'core' && !works.spiritHp ? (spiritHd ?? USUAL_SPIRIT_HD) : undefined;
  const next = changed(item, { card: { ...card, role, gives }, spiritHd: spirit });
  return isOperable({ role }) ? next : { ...next, supply: OWN_SUPPLY };
}

/** Makes a link live. A machine that takes the usual power takes whatever it is given. */
export function linked(layout: Layout, fed: Of<MachinePlan>, feeder: Of<MachinePlan>, stated?: string): Layout {
  const { gives, role } = feeder.plan.card;
  const { power: usual } = fed.plan.card;
  const power = stated ?? (usual === 'mechanical' && !gives.includes(usual) ? (gives[0] ?? usual) : usual);
  const giving: MachinePlan['card'] = {
    ...feeder.plan.card,
    role: role === 'machine' ? 'engine' : role,
    gives: [...new Set([...gives, power])],
  };
  return withItems(layout, changed(feeder, { card: giving }), {
    ...changed(fed, { card: { ...fed.plan.card, power } }),
    supply: feeder.id,
  });
}
