import type { Thing, ThingType } from '../../log/things/things';
import type { Tables, ThingRow } from '../schema';
import { storesOf } from '../stores';

/** From this many keys of one type, reading the range between them beats asking for each. */
const MANY = 20;
/** A range may hold this many rows for each that is wanted. */
const MOST_SPARSE = 4;

async function readGroup(tables: Tables, keys: string[]): Promise<(ThingRow | undefined)[]> {
  const { things } = storesOf(tables);
  if (keys.length < MANY) return things.bulkGet(keys);
  const limit = keys.length * MOST_SPARSE;
  const rows = await things.where('key').between(keys.sort()[0], keys.at(-1), true, true).limit(limit).toArray();
  return rows.length < limit ? rows : things.bulkGet(keys);
}

async function readMany(tables: Tables, keys: readonly string[]): Promise<(ThingRow | undefined)[]> {
  const byType = new Map<string, string[]>();
  for (const key of keys) {
    const type = key.split('/', 3).join('/');
    if (!byType.get(type)?.push(key)) byType.set(type, [key]);
  }
  const rows = await Promise.all([...byType.values()].map((group) => readGroup(tables, group)));
  const byKey = new Map(rows.flat().map((row) => [row?.key, row]));
  return keys.map((key) => byKey.get(key));
}

/** Like `bulkGet`, but the things of a whole level cost a few requests and not thousands. */
export function readThingRows(tables: Tables, keys: string[]): Promise<(ThingRow | undefined)[]> {
  return keys.length < MANY ? storesOf(tables).things.bulkGet(keys) : readMany(tables, keys);
}

export function current<Type extends ThingType>(row: ThingRow | undefined): Thing<Type> | undefined {
  return row?.snapshots.at(-1)?.thing as Thing<Type> | undefined;
}
