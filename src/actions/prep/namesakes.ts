import { nameKey } from '../../log/text';
import type { LevelPlan } from '../../log/things/plans';
import type { Thing } from '../../log/things/things';
import type { Reader } from '../../storage/reading/reader';
import { unmoved } from './match';
import { countPlaces, type Placed, readLevels, readPlaced, readRooms } from './prep';

export interface StoredLevel {
  level: Thing<'level'>;
  rooms: Thing<'room'>[];
  placed: Placed[];
}

/** Fewer things than this can be alike by chance. */
const FEWEST_ALIKE = 3;
const SHARE_ALIKE = 0.75;

/** Each thing's kind, room and name. */
export function contentsOf({ rooms }: LevelPlan): string[] {
  return rooms.flatMap(({ label, things }) => things.map((plan) => unmoved(plan, label) || ''));
}

function isRetitled(contents: readonly string[], { placed }: StoredLevel): boolean {
  const held = new Set(placed.map(({ plan, room }) => unmoved(plan, room.label)));
  const alike = contents.filter((thing) => held.delete(thing)).length;
  return alike >= Math.max(FEWEST_ALIKE, contents.length * SHARE_ALIKE, placed.length * SHARE_ALIKE);
}

/** The stored level that each of these updates, by the `nameKey` of its heading. */
export async function readNamesakes(reader: Reader, levels: readonly LevelPlan[]): Promise<Map<string, StoredLevel>> {
  const wanted = new Set(levels.map(({ name }) => nameKey(name)));
  const named = (await readLevels(reader)).filter(({ name }) => wanted.has(nameKey(name)));
  const stored = named.map(async (level): Promise<[string, StoredLevel]> => {
    const rooms = await readRooms(reader, level.id);
    return [nameKey(level.name), { level, rooms, placed: await readPlaced(reader, rooms) }];
  });
  return new Map(await Promise.all(stored));
}

/** The stored levels that these repeat under a new heading, by the `nameKey` of that heading. */
export async function readRetitled(reader: Reader, levels: readonly LevelPlan[]): Promise<Map<string, StoredLevel>> {
  const stored = await readLevels(reader);
  const keysOf = (all: readonly { name: string }[]) => new Set(all.map(({ name }) => nameKey(name)));
  const [known, pasted] = [keysOf(stored), keysOf(levels)];
  const fresh = levels
    .filter(({ name }) => name && !known.has(nameKey(name)))
    .map((level) => ({ key: nameKey(level.name), contents: contentsOf(level) }))
    .filter(({ contents }) => contents.length >= FEWEST_ALIKE);
  const retitled = new Map<string, StoredLevel>();
  if (fresh.length === 0) return retitled;

  const others = stored.filter(({ name }) => !pasted.has(nameKey(name)));
  const candidates = others.map(async (level): Promise<StoredLevel> => {
    const rooms = await readRooms(reader, level.id);
    const size = countPlaces(rooms);
    const mayFit = fresh.some(({ contents }) => size >= contents.length * SHARE_ALIKE);
    return { level, rooms, placed: mayFit ? await readPlaced(reader, rooms) : [] };
  });
  for (const candidate of await Promise.all(candidates)) {
    const found = fresh.find(({ key, contents }) => !retitled.has(key) && isRetitled(contents, candidate));
    if (found) retitled.set(found.key, candidate);
  }
  return retitled;
}
