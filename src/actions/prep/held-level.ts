import type { Fields } from '../../log/schemas/prep';
import { present } from '../../log/text';
import type { Thing } from '../../log/things/things';
import type { Reader } from '../../storage/reading/reader';
import { type Placed, readPlaced, readRooms } from './prep';

/** What the pastes of a level read: the fields of each thing by its id, and of each room, each type and the level. */
export type Reading = Record<string, Fields>;

export interface HeldLevel {
  level: Thing<'level'>;
  rooms: Thing<'room'>[];
  placed: Placed[];
  read: Reading;
  /** False for a level from before pastes were kept. Its `read` then only says what they made, all `unsure`. */
  hasReading: boolean;
}

/** Releases 1.1 to 1.3 kept no reading, but the log says which things their pastes placed, and under what names. */
async function readWhatPastesMade(reader: Reader, level: Thing<'level'>): Promise<Reading> {
  const origin = await reader.entry(level.origin);
  const read: Reading = {};
  for (const { entry, void: isVoid } of origin ? await reader.dependents(origin.entry) : []) {
    if (entry.kind !== 'room' || isVoid || !entry.quiet) continue;
    for (const [id, spot] of Object.entries(entry.data.spots)) {
      if (spot?.kind)
        read[id] = { kind: spot.kind, name: spot.name, note: spot.note, room: entry.data.id, unsure: true };
    }
  }
  const named = Object.entries(read).map(async ([id, fields]) => {
    const thing = fields.kind === 'note' ? undefined : await reader.thing(fields.kind as 'carcass', id);
    const made = thing && (await reader.entry(thing.secretOrigin ?? thing.origin));
    const { name, type } = (made?.entry.data as { set?: Fields } | undefined)?.set ?? fields;
    Object.assign(fields, { name, type });
  });
  await Promise.all(named);
  return read;
}

export async function readHeldLevel(reader: Reader, level: Thing<'level'>): Promise<HeldLevel> {
  const [filled, reading] = await Promise.all([readRooms(reader, level.id), reader.thing('reading', level.id)]);
  const read = reading?.fields ?? (await readWhatPastesMade(reader, level));
  // A room whose things have all been moved or removed is still the room that the text has.
  const emptied = new Set(Object.values(read).map(({ room }) => `${room ?? ''}`));
  for (const id of ['', ...filled.map((room) => room.id)]) emptied.delete(id);
  const rooms = [...filled, ...present(await reader.things('room', [...emptied]))];
  rooms.sort((one, other) => one.order - other.order);
  return { level, rooms, placed: await readPlaced(reader, rooms), read, hasReading: !!reading };
}
