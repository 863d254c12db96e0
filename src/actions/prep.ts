import { byId } from '../log/entry';
import { NAMED, routeLabel } from '../log/folds/climbing';
import { BLANK_STATBLOCK, carcassLabel } from '../log/folds/dissection';
import { BLANK_WORKS } from '../log/folds/machines';
import { BLANK_SPOT } from '../log/folds/prep';
import { type LevelPlan, type MachinePlan, type Plan, type PlanKind, planName } from '../log/plans';
import { spotsOf } from '../log/rooms';
import type { StatblockFields } from '../log/schemas/dissection';
import type { SpotFields } from '../log/schemas/prep';
import { nameKey, present } from '../log/text';
import type { Thing } from '../log/things';
import { BLANK_HAZARD } from '../rules/hazards';
import { isOperable } from '../rules/power';
import type { Reader } from '../storage/reader';
import { fieldsOf } from './lookup';
import { readHazards } from './routes';
import { overlaid, readType } from './statblocks';

/** A carcass, route, machine or note as it stands now. */
export interface Prepared {
  id: string;
  plan: Plan;
  hidden: boolean;
  /** Play has finished with it: it has been cut up or destroyed. */
  spent: boolean;
  /** A carcass's, with what it inherits. */
  statblock?: StatblockFields;
  keys?: Thing<'hazard'>[];
}

export interface Placed extends Prepared {
  room: Thing<'room'>;
  spot: SpotFields;
}

const NAMED_BY_WORDS = 6;

export function planLabel(plan: Plan): string {
  if (plan.kind === 'route') return routeLabel({ name: plan.name, ...plan.shape });
  if (plan.kind === 'carcass') return planName(plan) || carcassLabel(plan);
  const words = (plan.note[0] ?? 'Note').split(' ', NAMED_BY_WORDS + 1);
  return (
    plan.name || words.slice(0, NAMED_BY_WORDS).join(' ').slice(0, 60) + (words.length > NAMED_BY_WORDS ? '…' : '')
  );
}

export function stateOf({ hidden, spent, spot }: Prepared & { spot?: SpotFields }): 'hidden' | 'revealed' | 'done' {
  if (spent || spot?.done) return 'done';
  return hidden ? 'hidden' : 'revealed';
}

async function readCarcass(reader: Reader, id: string, note: string[]): Promise<Prepared | undefined> {
  const [carcass, stored] = await Promise.all([reader.thing('carcass', id), reader.thing('statblock', id)]);
  if (!carcass || carcass.removed) return undefined;
  const { name, type, secrecy } = carcass;
  const [inherited, cuts] = await Promise.all([readType(reader, type), !secrecy && reader.thing('cuts', id)]);
  const own = fieldsOf(BLANK_STATBLOCK, stored ?? BLANK_STATBLOCK);
  const plan: Plan = { kind: 'carcass', name, type, statblock: own, apart: true, note };
  return { id, plan, hidden: !!secrecy, spent: !!cuts, statblock: overlaid(inherited?.statblock, own) };
}

async function readRoute(reader: Reader, id: string, note: string[]): Promise<Prepared | undefined> {
  const [route, keys] = await Promise.all([reader.thing('route', id), readHazards(reader, id)]);
  if (!route || route.removed) return undefined;
  const { name, kind, direction, length, legs, poor, line, dark, hostile } = route;
  const shape = { kind, direction, length, legs, poor, line, dark, hostile };
  const plan: Plan = { kind: 'route', name, shape, keys: keys.map((key) => fieldsOf(BLANK_HAZARD, key)), note };
  return { id, plan, hidden: !!route.secrecy, spent: false, keys };
}

async function readMachine(reader: Reader, id: string, note: string[]): Promise<Prepared | undefined> {
  const [card, stored] = await Promise.all([reader.thing('machine', id), reader.thing('works', id)]);
  if (!card || card.removed) return undefined;
  const { name, role, purpose, size, power, gives, unstoppable } = card;
  const { health, needsSetUp, spiritHp, wrongSupplies: _, ...texts } = fieldsOf(BLANK_WORKS, stored ?? BLANK_WORKS);
  const works: MachinePlan['works'] = {
    ...texts,
    ...(isOperable(card) && { health, needsSetUp }),
    ...(role === 'core' && spiritHp > 0 && { spiritHp }),
  };
  const feeder = card.supply ? await reader.thing('machine', card.supply) : undefined;
  const fedBy = feeder && !feeder.removed ? feeder.name : '';
  const plan: Plan = {
    kind: 'machine',
    name,
    card: { role, purpose, size, power, gives, unstoppable },
    works,
    fedBy,
    note,
  };
  return { id, plan, hidden: !!card.secrecy, spent: card.destroyed };
}

/** Undefined if the thing has been removed or undone. */
export async function readPrepared(reader: Reader, id: string, spot: SpotFields): Promise<Prepared | undefined> {
  const { kind, name, note, told } = spot;
  if (kind === 'note') return { id, plan: { kind, name, note }, hidden: !told, spent: false };
  return { carcass: readCarcass, route: readRoute, machine: readMachine }[kind](reader, id, note);
}

/** Oldest first. */
export async function readLevels(reader: Reader): Promise<Thing<'level'>[]> {
  return (await reader.shelf('level')).reverse();
}

export async function readRooms(reader: Reader, levelId: string): Promise<Thing<'room'>[]> {
  return (await reader.shelf('room', levelId)).sort((one, other) => one.order - other.order || byId(one, other));
}

export async function readRoomOf(reader: Reader, thingId: string): Promise<Thing<'room'> | undefined> {
  return (await reader.shelf('room', thingId))[0];
}

/** What some rooms hold, in order. `limit` counts places, so fewer may come back. */
export async function readPlaced(reader: Reader, rooms: readonly Thing<'room'>[], limit = Infinity): Promise<Placed[]> {
  const places = rooms.flatMap((room) => spotsOf(room).map(([id, spot]) => ({ id, room, spot }))).slice(0, limit);
  const placed = places.map(async ({ id, room, spot }) => {
    const prepared = await readPrepared(reader, id, spot);
    return prepared && { ...prepared, room, spot };
  });
  return present(await Promise.all(placed));
}

/** Prepared carcasses, named routes and machines that no level holds, newest first. */
export async function readUnplaced(reader: Reader, limit = Infinity): Promise<Prepared[]> {
  const [levels, carcasses, routes, machines] = await Promise.all([
    readLevels(reader),
    reader.shelf('carcass'),
    reader.shelf('route', NAMED),
    reader.shelf('machine'),
  ]);
  const rooms = await Promise.all(levels.map(({ id }) => readRooms(reader, id)));
  const held = new Set(rooms.flat().flatMap(({ spots }) => Object.keys(spots)));
  const unheld = (kind: PlanKind, things: readonly Thing[]) =>
    things.flatMap(({ id }) => (held.has(id) ? [] : { id, kind }));
  // A wreck's carcass has no keeper, and shares its machine's id.
  const all = [
    ...unheld(
      'carcass',
      carcasses.filter(({ keeper }) => keeper),
    ),
    ...unheld('route', routes),
    ...unheld('machine', machines),
  ];
  const newest = all.sort(byId).reverse().slice(0, limit);
  return present(await Promise.all(newest.map(({ id, kind }) => readPrepared(reader, id, { ...BLANK_SPOT, kind }))));
}

export function byRoom(placed: readonly Placed[]): [room: Thing<'room'>, things: Placed[]][] {
  const rooms = new Map<Thing<'room'>, Placed[]>();
  for (const thing of placed) {
    if (!rooms.get(thing.room)?.push(thing)) rooms.set(thing.room, [thing]);
  }
  return [...rooms];
}

/** A level as it stands, with the types of its carcasses, ready to be written out. */
export async function readLevelPlan(reader: Reader, level: Thing<'level'>): Promise<LevelPlan> {
  const placed = await readPlaced(reader, await readRooms(reader, level.id));
  const used = new Set(placed.flatMap(({ plan }) => (plan.kind === 'carcass' ? nameKey(plan.type) : [])));
  const types = present(await Promise.all([...used].map((name) => readType(reader, name))));
  return {
    name: level.name,
    rooms: byRoom(placed).map(([{ label }, things]) => ({ label, things: things.map(({ plan }) => plan) })),
    types: types.map(({ name, statblock }) => ({ name, statblock })),
  };
}
