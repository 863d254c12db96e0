import { clipped } from '../../rules/names';
import type { Entry, Secrecy } from '../entry';
import type { Named } from '../schemas/fields';
import type { States } from './states';

export type ThingType = keyof States;

export interface Identity {
  id: string;
  /** The first entry that made it: what later entries about it need. */
  origin: string;
  /** The origin of the secret thing that it was revealed from. Secret entries need that, and so outlast the reveal. */
  secretOrigin?: string;
  secrecy?: Secrecy;
  /** Made or set in GM view, and so changed only there. */
  byGm?: boolean;
  /** Reveals of it by phones that had not heard of the first. */
  repeats?: string[];
  /** The player who opened it with its number, until the GM reveals it too. */
  opener?: Named;
}

/** A machine, a haul, a route: current state, folded from the entries that touch it. */
export type Thing<Type extends ThingType = ThingType> = States[Type] & Identity;

export interface ThingRef {
  type: ThingType;
  id: string;
}

/** What one entry does to one thing. */
export interface Change extends ThingRef {
  apply: (state: unknown) => object | undefined;
  /** The entry becomes the thing's origin, so that later ones need it too. */
  refounds?: boolean;
  /** No earlier entry can have touched the thing, so there is no state to read. */
  isFirst?: boolean;
  /** The thing is the GM's from now on. */
  byGm?: boolean;
}

export function put<Type extends ThingType>(
  type: Type,
  id: string,
  apply: (state: States[Type] | undefined) => States[Type] | undefined,
): Change {
  return { type, id, apply: apply as Change['apply'] };
}

/** Makes a thing whose id comes from the entry's own, as a haul's or a note's does. */
export function begin<Type extends ThingType>(type: Type, id: string, state: () => States[Type]): Change {
  return { type, id, apply: state, isFirst: true };
}

/** Changes a thing if it exists. */
export function edit<Type extends ThingType>(
  type: Type,
  id: string,
  patch: (state: States[Type]) => NoInfer<Partial<States[Type]>>,
): Change {
  return put(type, id, (state) => state && { ...state, ...patch(state) });
}

export function applyChange(thing: Thing | undefined, change: Change, entry: Entry): Thing | undefined {
  const state = change.apply(thing);
  // Earlier releases took names of any length. The entry keeps it, but nothing shown or written later does.
  const name = state && 'name' in state && change.type !== 'haul' && { name: clipped(`${state.name}`) };
  return (
    state &&
    ({
      ...state,
      ...name,
      id: change.id,
      origin: (!change.refounds && thing?.origin) || entry.id,
      secrecy: entry.secrecy,
      ...((change.byGm || thing?.byGm) && { byGm: true }),
    } as Thing)
  );
}

/** The index keys that a thing is listed under, each with what it adds to that key's total. */
export type IndexKeys = Record<string, number>;
export type Indexers = { [Type in ThingType]?: (thing: Thing<Type>) => IndexKeys };

export const LISTED = 'listed';
/** By a player's number alone. */
export const OPENED = 'opened';
/** For the GM to settle. */
export const WAITING = 'waiting';

export function indexedIf(belongs: boolean, indexKey: string, weight = 0): IndexKeys {
  return belongs ? { [indexKey]: weight } : {};
}

export function listedUnlessRemoved({ removed }: { removed: boolean }): IndexKeys {
  return indexedIf(!removed, LISTED);
}
