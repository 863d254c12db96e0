import { byId } from '../../log/entry';
import { NAMED } from '../../log/folds/climbing';
import { BLANK_SPOT } from '../../log/folds/prep';
import type { SpotFields } from '../../log/schemas/prep';
import { nameKey, present } from '../../log/text';
import type { Item, LevelPlan, Plan, PlanKind } from '../../log/things/plans';
import { spotsOf } from '../../log/things/rooms';
import { LISTED, type Thing, type ThingType } from '../../log/things/things';
import { sum } from '../../rules/arithmetic';
import type { Reader } from '../../storage/reading/reader';
import { byLabel, overlaid } from '../dissection/statblocks';
import { grouped } from './pairing';
import { type Prepared, readPrepared } from './prepared';

export interface Placed extends Prepared {
  room: Thing<'room'>;
  spot: SpotFields;
}

export function itemOf({ id, room, plan, supply }: Placed): Item {
  return { id, room: room.id, plan, supply };
}

/** Oldest first. */
export async function readLevels(reader: Reader): Promise<Thing<'level'>[]> {
  return (await reader.list('level')).reverse();
}

export function countPlaces(rooms: readonly Thing<'room'>[]): number {
  return sum(rooms.map(({ spots }) => Object.keys(spots).length));
}

/** In order. */
export async function readRooms(reader: Reader, levelId: string): Promise<Thing<'room'>[]> {
  return (await reader.list('room', levelId)).sort((one, other) => one.order - other.order || byId(one, other));
}

export async function readRoomOf(reader: Reader, thingId: string): Promise<Thing<'room'> | undefined> {
  return (await reader.list('room', thingId))[0];
}

/** What some rooms hold, in order. `limit` counts places, so fewer may come back. */
export async function readPlaced(reader: Reader, rooms: readonly Thing<'room'>[], limit = Infinity): Promise<Placed[]> {
  const places = rooms.flatMap((room) => spotsOf(room).map(([id, spot]) => ({ id, room, spot }))).slice(0, limit);
  return readPrepared(reader, places);
}

/** The newest things under an index key that are wanted. It reads further back only while it has too few. */
async function newestOn<Type extends ThingType>(
  reader: Reader,
  [type, indexKey]: [Type, string],
  limit: number,
  isWanted: (thing: Thing<Type>) => boolean,
): Promise<Thing<Type>[]> {
  for (let asked = limit; ; asked *= 4) {
    const things = await reader.list(type, indexKey, asked);
    const wanted = things.filter(isWanted);
    if (wanted.length >= limit || things.length < asked) return wanted;
  }
}

/** Prepared carcasses, named routes and machines that no level holds, newest first. */
export async function readUnplaced(reader: Reader, limit = Infinity): Promise<Prepared[]> {
  const rooms = await Promise.all((await readLevels(reader)).map(({ id }) => readRooms(reader, id)));
  const held = new Set(rooms.flat().flatMap(({ spots }) => Object.keys(spots)));
  const isUnheld = ({ id }: Thing): boolean => !held.has(id);
  const [carcasses, routes, machines] = await Promise.all([
    // A wreck's carcass has no keeper, and shares its machine's id.
    newestOn(reader, ['carcass', LISTED], limit, (carcass) => !!carcass.keeper && isUnheld(carcass)),
    newestOn(reader, ['route', NAMED], limit, isUnheld),
    newestOn(reader, ['machine', LISTED], limit, isUnheld),
  ]);
  const ofKind = (kind: PlanKind, things: readonly Thing[]) => things.map(({ id }) => ({ id, kind }));
  const all = [...ofKind('carcass', carcasses), ...ofKind('route', routes), ...ofKind('machine', machines)];
  const newest = all.sort(byId).reverse().slice(0, limit);
  const found = await readPrepared(
    reader,
    newest.map(({ id, kind }) => ({ id, spot: { ...BLANK_SPOT, kind } })),
  );
  return found.map(({ spot: _, ...thing }) => thing);
}

export function byRoom(placed: readonly Placed[]): [room: Thing<'room'>, things: Placed[]][] {
  return [...grouped(placed, ({ room }) => room)];
}

/** A level as it stands, with the types of its carcasses, ready to be written out. */
export async function readLevelPlan(reader: Reader, level: Thing<'level'>): Promise<LevelPlan> {
  const placed = await readPlaced(reader, await readRooms(reader, level.id));
  const used = new Set(placed.flatMap(({ plan }) => (plan.kind === 'carcass' ? nameKey(plan.type) : [])));
  const types = present(await reader.things('carcassType', [...used]));
  const typeFacts = new Map(types.map(({ id, statblock }) => [id, byLabel(overlaid(statblock).facts)]));
  /** An empty fact says something only if it takes away one of the type's. */
  function withoutBlanks({ plan }: Placed): Plan {
    if (plan.kind !== 'carcass') return plan;
    const facts = plan.statblock.facts.filter(
      ({ label, value }) => value || typeFacts.get(nameKey(plan.type))?.has(nameKey(label)),
    );
    return { ...plan, statblock: { ...plan.statblock, facts } };
  }
  return {
    name: level.name,
    rooms: byRoom(placed).map(([{ label }, things]) => ({ label, things: things.map(withoutBlanks) })),
    types: types.map(({ name, statblock }) => ({ name, statblock: overlaid(statblock) })),
  };
}
