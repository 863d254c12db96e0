import { byText } from '../../log/entry';
import { SENT_AHEAD } from '../../log/folds/settling';
import { digitsFor, drawNumber } from '../../log/spoken';
import { present } from '../../log/text';
import type { Journal } from '../../storage/journal';
import type { Secret } from '../game/seals';
import { readLevels, readRooms } from '../prep/prep';
import { readRoomParcel, readSendable, readThingParcel, readTypeParcel, subjectOf, typeId } from './parcels';

/** Nobody says a type's number, so it is long enough never to be guessed. */
const TYPE_DIGITS = 20;

/** Gives a number to each that has none. */
async function giveNumbers(journal: Journal, spoken: string[], types: string[]): Promise<void> {
  const [held, heldTypes] = await Promise.all([journal.things('number', spoken), journal.things('number', types)]);
  const [lacking, lackingTypes] = [spoken.filter((_, at) => !held[at]), types.filter((_, at) => !heldTypes[at])];
  if (lacking.length + lackingTypes.length === 0) return;

  // Another of the GM's phones may have given out numbers that this one knows only by their parcels.
  const sent = await journal.list('seal', SENT_AHEAD);
  const taken = new Set(sent.map(({ id }) => id));
  const inUse = present(held).map(({ number }) => number);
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

/** The parcels of all that is hidden on the levels that are sent ahead, in an order that tells nothing. */
export async function packParcels(journal: Journal): Promise<Secret[]> {
  const levels = (await readLevels(journal)).filter(({ sendAhead }) => sendAhead);
  const rooms = (await Promise.all(levels.map(({ id }) => readRooms(journal, id)))).flat();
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
