import { byId } from '../../log/entry';
import { indexKeysOf } from '../../log/folds/indexes';
import { present } from '../../log/text';
import type { Thing, ThingType } from '../../log/things/things';
import { withholds, withTwin } from '../../log/things/twins';
import { LAST, thingKey } from '../schema';
import { storesOf } from '../stores';
import { current, readThingRows } from '../things/thing-rows';
import { keysInView, type Source } from './source';

export async function readThings<Type extends ThingType>(
  source: Source,
  type: Type,
  ids: readonly string[],
): Promise<(Thing<Type> | undefined)[]> {
  if (ids.length === 0) return [];
  const keys = ids.map((id) => keysInView(source, { type, id }));
  const rows = await readThingRows(source.tables, keys.flat());
  return keys.map(({ length }, index) => {
    const [thing, twin] = present(rows.slice(index * length, (index + 1) * length).map(current<Type>));
    return thing && withTwin(thing, twin);
  });
}

/** Each thing from the sides of an index key once, as the viewer knows it, by id. */
async function stillListed<Type extends ThingType>(
  source: Source,
  type: Type,
  indexKey: string,
  [open = [], ...hidden]: Thing<Type>[][],
): Promise<Map<string, Thing<Type>>> {
  const listed = new Map([...hidden.flat(), ...open].map((thing) => [thing.id, thing]));
  const idsOf = (things: Thing<Type>[]): string[] => things.map(({ id }) => id);
  const secret = [...listed.values()].filter(({ secrecy }) => secrecy);
  const revealed = present(await readThings({ ...source, viewer: 'outsider' }, type, idsOf(secret)));
  for (const whole of present(await readThings(source, type, idsOf([...revealed, ...open.filter(withholds)])))) {
    // Its public side may have moved to other index keys since it was revealed.
    if (indexKey in indexKeysOf(type, whole)) listed.set(whole.id, whole);
    else listed.delete(whole.id);
  }
  return listed;
}

/** Newest first, with at least `limit` from each side that has so many. */
export async function readList<Type extends ThingType>(
  source: Source,
  type: Type,
  indexKey: string,
  limit: number,
): Promise<Thing<Type>[]> {
  for (let asked = limit; ; asked *= 4) {
    const sides = await Promise.all(
      keysInView(source, { type, id: indexKey }).map(async (key) => {
        const rows = storesOf(source.tables).things.where('indexKeys').between(`${key}/`, `${key}/${LAST}`);
        return present((await (asked === Infinity ? rows : rows.reverse().limit(asked)).toArray()).map(current<Type>));
      }),
    );
    const listed = await stillListed(source, type, indexKey, sides);
    const isEnough = (side: Thing<Type>[]): boolean =>
      side.length < asked || side.filter(({ id }) => listed.has(id)).length >= limit;
    if (sides.every(isEnough)) return [...listed.values()].sort(byId).reverse();
  }
}

export async function readTotals(
  { tables, campaign }: Source,
  type: ThingType,
  prefix: string,
  limit: number,
): Promise<[indexKey: string, total: number][]> {
  const start = thingKey(campaign, undefined, { type, id: prefix });
  const rows = await storesOf(tables)
    .totals.where('key')
    .between(start, start + LAST)
    .limit(limit)
    .toArray();
  return rows.map(({ key, total }) => [key.slice(start.length), total]);
}
