import { changedFields, type Data, isEmpty } from '../../log/entry';
import { BLANK_SPOT } from '../../log/folds/prep';
import type { SpotFields } from '../../log/schemas/prep';
import { nameKey } from '../../log/text';
import type { LevelPlan, Plan } from '../../log/things/plans';
import { spotsOf } from '../../log/things/rooms';
import type { Thing } from '../../log/things/things';
import type { Journal } from '../../storage/journal';
import { beside } from '../lookup';
import type { StoredLevel } from './namesakes';

type Spots = Record<string, SpotFields>;

interface Layout {
  label: string;
  room?: Thing<'room'>;
  spots: Spots;
}

/** The rooms that the notes have, in their order, with every other room still after the one that it followed. */
function interleave(pasted: readonly Layout[], stored: readonly Thing<'room'>[]): Layout[] {
  const known = new Map(pasted.map((layout) => [layout.room, layout]));
  const followers = new Map<Layout | undefined, Layout[]>();
  let last: Layout | undefined;
  for (const room of stored) {
    if (known.has(room)) last = known.get(room);
    else followers.set(last, [...(followers.get(last) ?? []), { label: room.label, room, spots: {} }]);
  }
  const withFollowers = pasted.flatMap((layout) => [layout, ...(followers.get(layout) ?? [])]);
  return [...(followers.get(undefined) ?? []), ...withFollowers];
}

function spotChanges(before: Spots, after: Spots): Data<'room'>['spots'] {
  const changes: Data<'room'>['spots'] = {};
  for (const id of Object.keys(before)) if (!after[id]) changes[id] = null;
  for (const [id, spot] of Object.entries(after)) {
    const change = changedFields(before[id] ?? BLANK_SPOT, spot);
    if (!before[id]) changes[id] = { ...change, kind: spot.kind };
    else if (!isEmpty(change)) changes[id] = change;
  }
  return changes;
}

/** Writes a pasted level's rooms, keeping each tick and whatever else the stored rooms hold. Returns the level's id. */
export function layOut(
  journal: Journal,
  { name, rooms }: LevelPlan,
  ids: ReadonlyMap<Plan, string>,
  stored: StoredLevel | undefined,
  leaving: ReadonlySet<string>,
): string {
  const level = stored?.level.id ?? journal.newId({ secret: true });
  const origin = stored?.level ?? journal.write('level', { id: level, name, set: { name } }, { secrecy: 'gm' }).id;
  if (stored && nameKey(stored.level.name) !== nameKey(name)) {
    journal.write('level', { id: level, name: stored.level.name, set: { name } }, beside(stored.level));
  }
  const places = new Map(stored?.placed.map((thing) => [thing.id, thing]));
  const numbered = new Map(stored?.rooms.map((room) => [room.label, room]));
  const taken = new Set<Thing<'room'> | undefined>();
  const laid = new Set<string>();

  const pasted = rooms.map(({ label, things }): Layout => {
    const spots: Spots = {};
    for (const [order, plan] of things.entries()) {
      const id = ids.get(plan) ?? '';
      const { kind, note } = plan;
      spots[id] = { ...BLANK_SPOT, ...places.get(id)?.spot, kind, order, note, name: kind === 'note' ? plan.name : '' };
      laid.add(id);
    }
    // A room with no number is known by what it holds.
    const homes = Object.keys(spots).map((id) => places.get(id)?.room);
    const room = label ? numbered.get(label) : homes.find((home) => home?.label === '' && !taken.has(home));
    taken.add(room);
    return { label, room, spots };
  });

  for (const [order, { label, room, spots }] of interleave(pasted, stored?.rooms ?? []).entries()) {
    const held = spotsOf(room ?? { spots: {} }).filter(([id]) => spots[id] || !(laid.has(id) || leaving.has(id)));
    const firstPasted = held.findIndex(([id]) => spots[id]);
    const all = held
      .filter(([id]) => !spots[id])
      .toSpliced(firstPasted < 0 ? held.length : firstPasted, 0, ...Object.entries(spots));
    const after = Object.fromEntries(all.map(([id, spot], index) => [id, { ...spot, order: index }]));
    const set = room ? changedFields(room, { order }) : { level, label, order };
    const changes = spotChanges(room?.spots ?? {}, after);
    if (isEmpty(set) && isEmpty(changes)) continue;
    const id = room?.id ?? journal.newId({ secret: true });
    journal.write('room', { id, name: label || name, set, spots: changes }, { needs: [origin, room], secrecy: 'gm' });
  }
  return level;
}
