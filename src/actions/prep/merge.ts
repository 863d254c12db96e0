import { nameKey } from '../../log/text';
import {
  feedersIn,
  type Item,
  type Layout,
  type LevelPlan,
  machineKey,
  type Plan,
  planName,
} from '../../log/things/plans';
import { OWN_SUPPLY } from '../../rules/machines/power';
import { itemFields } from './fields';
import type { Held } from './held';
import { LevelMerge, type Merged, type MergeOptions } from './level-merge';
import { layOut, nameLevel } from './merge-rooms';
import { mergeThing, mergeTypes, prune } from './merge-things';
import { keepPowered } from './supplies';

function mergeLevel(merge: LevelMerge): void {
  const { plan: level, merged, stored } = merge;
  const repeats = new Map<string, number>();
  /** Stays the same while other lines are edited, so that the GM's taps in the preview do. */
  function newId(words: string): string {
    repeats.set(words, (repeats.get(words) ?? 0) + 1);
    return `new ${nameKey(level.name)}/${words}/${repeats.get(words)}`;
  }
  const roomIds = level.rooms.map(({ label }, index) => merge.match.rooms[index] ?? newId(label));
  merged.ids.set(level, merge.id);
  for (const { label, things } of level.rooms) {
    for (const plan of things)
      merged.ids.set(plan, merge.match.things.get(plan)?.id ?? newId(`${label}/${planName(plan)}`));
  }
  mergeTypes(merge);
  const feeders = feedersIn(level);
  const supplyOf = (plan: Plan): Item['supply'] => {
    if (plan.kind !== 'machine') return undefined;
    const feeder = feeders.get(plan);
    if (feeder) return merge.idOf(feeder);
    return plan.fedBy ? (merge.held.machines.get(machineKey(plan.fedBy)) ?? null) : OWN_SUPPLY;
  };
  for (const [index, { things }] of level.rooms.entries()) {
    for (const plan of things)
      mergeThing(merge, plan, itemFields({ plan, room: roomIds[index] ?? '', supply: supplyOf(plan) }));
  }
  prune(merge);
  keepPowered(merge.items, merge.placed);
  layOut(merge, roomIds);
  nameLevel(merge);
  merged.readings.set(merge.id, stored && merge.since ? stored.read : merge.read);
  if (stored) merged.updated.set(merge.id, stored);
}

/** Merges three ways: what the last paste read, what this one reads, and the level as it stands. */
export function mergeNotes(levels: readonly LevelPlan[], held: Held, options: MergeOptions = {}): Merged {
  const layout: Layout = { levels: [], rooms: [], items: [], types: new Map(held.types) };
  const merged: Merged = { layout, readings: new Map(), updated: new Map(), ids: new Map(), changes: [], missing: [] };
  for (const level of levels) {
    const key = nameKey(level.name);
    const isDeclined = options.rename === false && held.retitled.includes(key);
    mergeLevel(new LevelMerge(level, isDeclined ? undefined : held.levels.get(key), held, options, merged));
  }
  return merged;
}
