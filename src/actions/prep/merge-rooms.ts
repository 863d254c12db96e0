import { nameKey, present } from '../../log/text';
import { clipped } from '../../rules/names';
import type { LevelMerge } from './level-merge';
import { grouped } from './pairing';
import { mergeOrder } from './three-way';

export function layOut(merge: LevelMerge, roomIds: readonly string[]): void {
  const { layout } = merge.merged;
  const labels = new Map(merge.stored?.rooms.map(({ id, label }) => [id, label]));
  const listIn = (id: string, field: string): string[] => (merge.base[id]?.[field] as string[] | undefined) ?? [];
  const held = grouped(merge.placed.values(), ({ room }) => room.id);
  // A level with no reading may have been put in any order by hand.
  const wasOrdered = merge.base.level ? listIn('level', 'rooms') : roomIds;
  const [order, rooms] = mergeOrder(wasOrdered, roomIds, [...labels.keys()]);
  merge.read.level = { rooms };

  const itemsIn = grouped(merge.items.values(), ({ room }) => room);
  const pasted = new Map(roomIds.map((id, index) => [id, merge.plan.rooms[index]]));
  for (const id of order) {
    const [room, label, key] = [pasted.get(id), labels.get(id), `room ${id}`];
    const mine = (held.get(id) ?? []).map((thing) => thing.id);
    const [ids, things] = mergeOrder(
      listIn(key, 'things'),
      (room?.things ?? []).map((plan) => merge.idOf(plan)),
      mine,
    );
    const isRenumbered = room && room.label !== (merge.base[key]?.label ?? label) && room.label !== label;
    if (isRenumbered && label !== undefined)
      merge.decide(id, { subject: `Room ${label}`.trim(), field: 'label', before: label, after: room.label });
    if (room) merge.read[key] = { label: isRenumbered ? room.label : (merge.base[key]?.label ?? label), things };
    layout.rooms.push({ id, level: merge.id, label: isRenumbered ? room.label : (label ?? '') });
    const here = new Map(itemsIn.get(id)?.map((item) => [item.id, item]));
    layout.items.push(...present([...new Set([...ids, ...here.keys()])].map((each) => here.get(each))));
  }
}

export function nameLevel(merge: LevelMerge): void {
  const { name, within } = merge.plan;
  const level = merge.stored?.level;
  const isTaken = merge.held.names.has(nameKey(name));
  const fresh = isTaken && within ? clipped(`${within}: ${name}`) : name;
  const isKnownAs = [level?.heading, level?.name].some(
    (each) => each !== undefined && [name, fresh].map(nameKey).includes(nameKey(each)),
  );
  merge.merged.layout.levels.push(
    level && isKnownAs
      ? { id: merge.id, name: level.name, heading: level.heading ?? fresh, within: within ?? level.within }
      : { id: merge.id, name: fresh, heading: merge.since ? level?.heading : fresh, within: within ?? level?.within },
  );
}
