import type { Entry, Loss, Short } from './entry';
import { stampOf } from './ids';
import { present } from './text';

/*
 * Of two actions that cannot both have happened, the earlier stands. A fold notes on its thing each entry that came too
 * late, and from those notes `losses.ts` says what becomes of that entry's action.
 */

/** A thing that two phones can both want. */
export interface Contested {
  shorts?: Short[];
}

export function withShort({ shorts = [] }: Contested, short: Short): Contested {
  return { shorts: [...shorts, short] };
}

export function shortsOf(thing: object | undefined): Short[] {
  return (thing as Contested | undefined)?.shorts ?? [];
}

/** The clock stamp from which an entry's coming or going can change who was first. */
export function contestedFrom({ id, kind, data }: Entry): string {
  if (kind === 'strike' || kind === 'erase' || (kind === 'clash' && data.cuts)) return stampOf(data.entry);
  return stampOf(id);
}

/** A take that stands in part reads as what it got. */
export function asFarAsItGot(entry: Entry, { inPart, shorts }: Loss): Entry {
  if (!inPart || entry.kind !== 'move') return entry;
  const { haul, slots, total = slots, also } = entry.data;
  const less = (count: number, lacking: Short[]): number =>
    Math.max(
      0,
      lacking.reduce((left, { missing = 0 }) => left - missing, count),
    );
  const named = (name: string): Short[] => shorts.filter((short) => short.name === name);
  const others = also?.map((goods) => ({ ...goods, count: less(goods.count, named(goods.name)) }));
  const data = {
    ...entry.data,
    slots: less(slots, present([shorts.find((short) => short.entry === entry.id)])),
    total: less(total, named(haul.name)),
    also: others?.filter(({ count }) => count > 0),
  };
  return { ...entry, data };
}
