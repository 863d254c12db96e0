import { byText } from '../../log/entry';
import { SENT_AHEAD } from '../../log/folds/settling';
import { digitsFor, drawNumber } from '../../log/seals/spoken';
import { present } from '../../log/text';
import type { Thing, ThingRef, ThingType } from '../../log/things/things';
import type { Journal } from '../../storage/journal';
import type { Reader } from '../../storage/reading/reader';
import type { Secret } from '../game/seals';
import { readLevels, readRoomOf, readRooms } from '../prep/prep';
import { readRoomParcel, readSendable, readThingParcel, readTypeParcel, subjectOf, typeId } from './parcels';

/** Nobody says a type's number, so it is long enough never to be guessed. */
const TYPE_DIGITS = 20;

/** The numbers that a guess might hit, on any level and whether or not it is still sent ahead. */
async function readNumbersInUse(reader: Reader): Promise<string[]> {
  const spoken = (await reader.list('number')).filter(({ number }) => number.length < TYPE_DIGITS);
  const ids = spoken.map(({ id }) => id);
  const things = await Promise.all([reader.things('carcass', ids), reader.things('route', ids)]);
  const revealed = new Set(present<Thing>(things.flat()).flatMap(({ id, secrecy }) => (secrecy ? [] : id)));
  return spoken.flatMap(({ id, number }) => (revealed.has(id) ? [] : number));
}

/** Gives a number to each that has none. */
async function giveNumbers(journal: Journal, spoken: string[], types: string[]): Promise<void> {
  const [held, heldTypes] = await Promise.all([journal.things('number', spoken), journal.things('number', types)]);
  const [lacking, lackingTypes] = [spoken.filter((_, at) => !held[at]), types.filter((_, at) => !heldTypes[at])];
  if (lacking.length + lackingTypes.length === 0) return;

  // Another of the GM's phones may have given out numbers that this one knows only by their parcels.
  const sent = await journal.list('seal', SENT_AHEAD);
  const taken = new Set(sent.map(({ id }) => id));
  const inUse = await readNumbersInUse(journal);
  let digits = digitsFor(lacking.length, inUse, Math.max(0, ...sent.map((parcel) => parcel.digits ?? 0)));
  const draw = (count: number): string =>
    journal
      .diceOf('app')({ purpose: 'number', count, sides: 10 })
      .map((face) => face % 10)
      .join('');
  const numbers = Object.fromEntries(lackingTypes.map((id) => [id, draw(TYPE_DIGITS)]));
  for (const id of lacking) {
    const number = drawNumber(digits, (heard) => taken.has(subjectOf(heard)), draw);
    taken.add(subjectOf(number));
    numbers[id] = number;
    digits = number.length;
  }
  journal.write('numbers', { numbers }, { secrecy: 'gm', quiet: true });
}

const HELD_BY_ROOMS: ThingType[] = ['carcass', 'statblock', 'route', 'keyring'];

/** The rooms of the levels that are sent ahead: all of them, or those that some changes may have touched. */
async function readRoomsToSend(reader: Reader, changed?: readonly ThingRef[]): Promise<Thing<'room'>[]> {
  const levels = (await readLevels(reader)).flatMap(({ id, sendAhead }) => (sendAhead ? id : []));
  if (levels.length === 0) return [];
  if (!changed || changed.some(({ type }) => type === 'level' || type === 'carcassType')) {
    return (await Promise.all(levels.map((id) => readRooms(reader, id)))).flat();
  }
  const touched = changed.map(({ type, id }) =>
    type === 'room' ? reader.thing(type, id) : HELD_BY_ROOMS.includes(type) && readRoomOf(reader, id),
  );
  const rooms = new Map(present(await Promise.all(touched)).map((room) => [room.id, room]));
  return [...rooms.values()].filter(({ level }) => levels.includes(level));
}

/** The parcels of what is hidden in those rooms, in an order that tells nothing. */
export async function packParcels(journal: Journal, changed?: readonly ThingRef[]): Promise<Secret[]> {
  const rooms = await readRoomsToSend(journal, changed);
  const hiddenIn = await Promise.all(
    rooms.map(async (room) => (await readSendable(journal, room)).filter(({ thing }) => thing.secrecy)),
  );
  const hidden = hiddenIn.flat();
  const numbered = await journal.things(
    'number',
    rooms.map(({ id }) => id),
  );
  const wholeRooms = rooms.filter((_, at) => (hiddenIn[at]?.length ?? 0) > (numbered[at] ? 0 : 1));
  const types = new Map(
    hidden.flatMap(({ kind, thing }) => (kind === 'carcass' ? [[typeId(thing.type), thing.type]] : [])),
  );
  await giveNumbers(
    journal,
    [...hidden.map(({ thing }) => thing.id), ...wholeRooms.map(({ id }) => id)],
    [...types.keys()],
  );

  const spoken = present(
    await Promise.all([
      ...hidden.map((sendable) => readThingParcel(journal, sendable)),
      ...wholeRooms.map((room) => readRoomParcel(journal, room)),
    ]),
  );
  const unspoken = present(await Promise.all([...types.values()].map((type) => readTypeParcel(journal, type))));
  // A type's parcel passes for any other.
  const digits = spoken[0]?.key?.length;
  return [
    ...spoken.map((parcel) => ({ ...parcel, digits: parcel.key?.length })),
    ...unspoken.map((parcel) => ({ ...parcel, digits })),
  ].sort((one, other) => byText(one.subject, other.subject));
}
