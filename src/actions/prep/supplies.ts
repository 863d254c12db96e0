import type { Item } from '../../log/things/plans';
import { isOperable, OWN_SUPPLY } from '../../rules/machines/power';
import type { Placed } from './prep';

function feedsItself(machine: Item, items: ReadonlyMap<string, Item>): boolean {
  let link: Item | undefined = machine;
  for (let steps = 0; link && steps < items.size; steps++) {
    link = items.get(link.supply ?? '');
    if (link === machine) return true;
  }
  return false;
}

function isLive(machine: Pick<Item, 'plan'> | undefined, feeder: Pick<Item, 'plan'> | undefined): boolean {
  return (
    machine?.plan.kind === 'machine' &&
    feeder?.plan.kind === 'machine' &&
    feeder.plan.card.gives.includes(machine.plan.card.power)
  );
}

/** A chain that is part text and part hand edit must still hold: no loop, no link to nothing, and no power cut. */
export function keepPowered(items: Map<string, Item>, placed: ReadonlyMap<string, Placed>): void {
  for (const item of items.values()) {
    const [old, { plan }] = [placed.get(item.id), item];
    if (plan.kind !== 'machine') continue;
    if (item.supply !== old?.supply && feedsItself(item, items)) item.supply = old?.supply ?? OWN_SUPPLY;
    const feeder = items.get(item.supply ?? '');
    if (feeder?.plan.kind !== 'machine' || !isOperable(plan.card) || isLive(item, feeder)) continue;
    if (!isLive(old, placed.get(old?.supply ?? ''))) continue;
    const { card } = feeder.plan;
    const role = card.role === 'machine' ? 'engine' : card.role;
    feeder.plan = { ...feeder.plan, card: { ...card, role, gives: [...card.gives, plan.card.power] } };
  }
}
