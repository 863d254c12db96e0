import { hashOf } from '../../log/digest';
import { changedFields, type Data, type Entry, isEmpty } from '../../log/entry';
import { BLANK_SPOT } from '../../log/folds/prep';
import { Refusal } from '../../log/refusal';
import type { LevelFields, SpotFields } from '../../log/schemas/prep';
import { nameKey, present } from '../../log/text';
import type { PlanKind } from '../../log/things/plans';
import { spotsOf } from '../../log/things/rooms';
import type { Thing } from '../../log/things/things';
import type { Journal } from '../../storage/journal';
import { revealRoute } from '../climbing/routes';
import { revealCarcass } from '../dissection/carcasses';
import { beside, existing } from '../lookup';
import { revealMachine } from '../machines/discovery';
import { type Placed, readLevels, readPlaced, readRoomOf, readRooms } from './prep';
import { planLabel, readPrepared } from './prepared';
import { removeThing } from './store-thing';

const REVEALS = { carcass: revealCarcass, route: revealRoute, machine: revealMachine };

type RoomEdit = Partial<Pick<Data<'room'>, 'name' | 'set' | 'spots'>>;

function editRoom(journal: Journal, room: Thing<'room'>, edit: RoomEdit, of?: Entry): Entry {
  const data = { id: room.id, name: `room ${room.label}`.trim(), set: {}, spots: {}, ...edit };
  return journal.write('room', data, { ...beside(room), of, quiet: !!of });
}

async function placed(journal: Journal, id: string): Promise<Placed> {
  const room = await readRoomOf(journal, id);
  const spot = room?.spots[id];
  const [thing] = room && spot ? await readPrepared(journal, [{ id, room, spot }]) : [];
  if (!thing) throw new Refusal('That is no longer in your prep.');
  return thing;
}

/** The players keep the words that they were given, so a note that changes has more to reveal. */
export function withWords(spot: SpotFields, words: Partial<SpotFields>): SpotFields {
  const next = { ...spot, ...words };
  const isReworded = spot.told && !isEmpty(changedFields(spot, { name: next.name, note: next.note }));
  return isReworded ? { ...next, reworded: true } : next;
}

export async function editSpot(
  journal: Journal,
  id: string,
  fields: Partial<SpotFields>,
  of?: Entry,
): Promise<Entry | undefined> {
  const { room, spot, plan } = await placed(journal, id);
  const changes = changedFields(spot, withWords(spot, fields));
  return isEmpty(changes)
    ? undefined
    : editRoom(journal, room, { name: planLabel(plan), spots: { [id]: changes } }, of);
}

/** Revealing a note writes its words in the public log. */
export async function revealThing(journal: Journal, kind: PlanKind, id: string): Promise<Entry | undefined> {
  if (kind !== 'note') return REVEALS[kind](journal, id);
  const { room, spot } = await placed(journal, id);
  if (spot.told && !spot.reworded) return undefined;
  const text = present([spot.name, spot.note.join('\n')]).join(': ');
  const note = journal.write('note', { text, source: `${hashOf(id)}` }, { tells: 'thing' });
  editRoom(journal, room, { spots: { [id]: { told: true, reworded: false } } }, note);
  return note;
}

/** Reveals what is hidden in a room, as one action. Its notes stay the GM's, and a part-known machine stays so. */
export async function revealRoom(journal: Journal, roomId: string): Promise<Entry | undefined> {
  let first: Entry | undefined;
  for (const { id, plan, hidden } of await readPlaced(journal, [await existing(journal, 'room', roomId)])) {
    if (hidden && plan.kind !== 'note') first = await REVEALS[plan.kind](journal, id, first);
  }
  return first;
}

/** Puts a thing last in the room with that number, making the room if the level has none. */
export async function placeThing(
  journal: Journal,
  { id, kind, name }: { id: string; kind: PlanKind; name: string },
  { level, label }: { level: string; label: string },
  of?: Entry,
): Promise<Entry | undefined> {
  const [from, rooms] = [await readRoomOf(journal, id), await readRooms(journal, level)];
  if (from?.level === level && from.label === label) return of;
  const to = rooms.find((room) => room.label === label);
  const order = (spotsOf(to ?? { spots: {} }).at(-1)?.[1].order ?? -1) + 1;
  const data = {
    id: to?.id ?? journal.newId({ secret: true }),
    name,
    set: to ? {} : { level, label, order: (rooms.at(-1)?.order ?? -1) + 1 },
    spots: { [id]: { ...BLANK_SPOT, ...from?.spots[id], kind, order } },
  };
  const entry = journal.write('room', data, {
    of,
    needs: [await existing(journal, 'level', level), to],
    secrecy: 'gm',
  });
  if (from) editRoom(journal, from, { spots: { [id]: null } }, of ?? entry);
  return of ?? entry;
}

/** Swaps a room with the one before it or after it. False if there is none. */
export async function moveRoom(journal: Journal, id: string, step: -1 | 1): Promise<boolean> {
  const room = await existing(journal, 'room', id);
  const rooms = await readRooms(journal, room.level);
  const other = rooms[rooms.findIndex((each) => each.id === id) + step];
  if (!other) return false;
  const order = other.order === room.order ? room.order + step : other.order;
  editRoom(journal, other, { set: { order: room.order } }, editRoom(journal, room, { set: { order } }));
  return true;
}

export async function removeFromPrep(journal: Journal, kind: PlanKind, id: string): Promise<Entry | undefined> {
  if (kind !== 'note') return removeThing(journal, kind, id);
  const { room, plan } = await placed(journal, id);
  return editRoom(journal, room, { name: planLabel(plan), spots: { [id]: null } });
}

export async function editLevel(
  journal: Journal,
  id: string,
  fields: Partial<LevelFields>,
): Promise<Entry | undefined> {
  const level = await existing(journal, 'level', id);
  const set = changedFields(level, fields);
  const isNamesake = (other: Thing<'level'>): boolean =>
    other.id !== id && nameKey(other.name) === nameKey(set.name ?? '');
  if (set.name !== undefined && (await readLevels(journal)).some(isNamesake)) {
    throw new Refusal('Another level has that name. Pasted notes find their level by its name.');
  }
  return isEmpty(set) ? undefined : journal.write('level', { id, name: level.name, set }, beside(level));
}

/** What is still hidden goes with it. What the players have seen stays in play. */
export async function removeLevel(journal: Journal, id: string): Promise<Entry | undefined> {
  const hidden = (await readPlaced(journal, await readRooms(journal, id))).filter((thing) => thing.hidden);
  const entry = await editLevel(journal, id, { removed: true });
  if (entry) {
    await journal.asPartOf(entry, () =>
      Promise.all(hidden.map((thing) => removeThing(journal, thing.plan.kind, thing.id))),
    );
  }
  return entry;
}
