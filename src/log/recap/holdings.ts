import { byId, type Entry } from '../entry';
import { indexKeysOf } from '../folds/indexes';
import { changesOf } from '../kinds/all';
import { applyChange, LISTED, type Thing, type ThingType } from '../things/things';

/** How things stand at one moment. For the present, a `Reader` is one. */
export interface Holdings {
  thing<Type extends ThingType>(type: Type, id: string): Promise<Thing<Type> | undefined>;
  /** Newest first. */
  list<Type extends ThingType>(type: Type, indexKey?: string, limit?: number): Promise<Thing<Type>[]>;
}

/** How public things stood after these entries, which are in force. The cache knows only the present. */
export function holdingsAfter(entries: readonly Entry[]): Holdings {
  const things: Partial<Record<ThingType, Map<string, Thing | undefined>>> = {};
  for (const entry of entries.filter(({ secrecy }) => !secrecy).sort(byId)) {
    for (const change of changesOf(entry)) {
      const ofType = things[change.type] ?? new Map();
      const thing = applyChange(ofType.get(change.id), change, entry);
      things[change.type] = ofType.set(change.id, thing);
    }
  }
  const all = <Type extends ThingType>(type: Type): Map<string, Thing<Type>> => (things[type] ?? new Map()) as never;
  return {
    thing: async (type, id) => all(type).get(id),
    list: async (type, indexKey = LISTED, limit = Infinity) =>
      [...all(type).values()]
        .filter((thing) => indexKey in indexKeysOf(type, thing))
        .sort(byId)
        .reverse()
        .slice(0, limit),
  };
}
