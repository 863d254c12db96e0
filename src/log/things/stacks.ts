import { sum } from '../../rules/arithmetic';
import { byText } from '../entry';
import { isOnGround, placeHolder, placeName, stackKey } from '../folds/hauls';
import { groupedBy } from '../groups';
import type { Thing } from './things';

/** The part of one haul that is with one holder. */
export interface Lot {
  haul: Thing<'haul'>;
  holder: string;
  count: number;
}

/** Like things in one place, shown and moved as one. */
export interface Stack extends Pick<Thing<'haul'>, 'name' | 'major' | 'description' | 'each'> {
  key: string;
  count: number;
  slots: number;
  /** The entry that last added to it. */
  latest: string;
  /** Oldest first. */
  lots: Lot[];
}

/** Somewhere that things have been left. */
export interface Place {
  holder: string;
  /** Empty if nobody has said where. */
  name: string;
  stacks: Stack[];
}

export const ORDERS = {
  newest: (one, other) => byText(other.latest, one.latest),
  name: (one, other) => byText(one.key, other.key),
  size: (one, other) => other.slots - one.slots || other.count - one.count,
} satisfies Record<string, (one: Stack, other: Stack) => number>;

function lotsOf(hauls: readonly Thing<'haul'>[]): Lot[] {
  return hauls.flatMap((haul) =>
    Object.entries(haul.held).flatMap(([holder, count]) => (count > 0 ? { haul, holder, count } : [])),
  );
}

function stacksOf(lots: readonly Lot[]): Stack[] {
  const stacks = groupedBy(lots, ({ haul }) => stackKey(haul)).map((alike): Stack => {
    const key = stackKey(alike[0].haul);
    const { name, major, each, description } = alike[0].haul;
    const count = sum(alike.map((lot) => lot.count));
    const arrivals = alike.map(({ haul, holder }) => haul.cameBy[holder]?.at(-1)?.by ?? haul.origin);
    const latest = arrivals.sort().at(-1) ?? '';
    return { key, name, major, each, description, count, slots: count * (each ?? 1), latest, lots: alike.toReversed() };
  });
  return stacks.sort(ORDERS.newest);
}

/** The stacks in a character's pack or at a place, from the hauls indexed under it, newest first. */
export function packOf(hauls: readonly Thing<'haul'>[], where: string): Stack[] {
  return stacksOf(lotsOf(hauls).filter(({ haul, holder }) => placeHolder(haul, holder) === where));
}

/** The stashes and rooms that hold anything, from the hauls indexed under `GROUND`. */
export function placesOf(hauls: readonly Thing<'haul'>[]): Place[] {
  const lying = lotsOf(hauls).filter(({ holder }) => isOnGround(holder));
  return groupedBy(lying, ({ haul, holder }) => placeHolder(haul, holder)).map((lots) => {
    const [{ haul, holder }] = lots;
    return { holder: placeHolder(haul, holder), name: placeName(haul, holder), stacks: stacksOf(lots) };
  });
}

/** The lots that make up `count` of a stack, oldest first. */
export function portionOf({ lots }: Stack, count: number): Lot[] {
  let wanted = count;
  return lots.flatMap((lot) => {
    const taken = Math.min(lot.count, wanted);
    wanted -= taken;
    return taken > 0 ? { ...lot, count: taken } : [];
  });
}
