import { GROUND, tallies, UNFINISHED } from '../../log/folds/hauls';
import { DEPARTED } from '../../log/folds/party';
import { type Place, packOf, placesOf, type Stack } from '../../log/things/stacks';
import type { Thing } from '../../log/things/things';
import type { Reader } from '../../storage/reading/reader';
import { type Member, readLoad, readParty } from './party';

export interface Pack {
  member: Member;
  load: number;
  stacks: Stack[];
}

/** Everywhere that anything can be. */
export interface Inventory {
  packs: Pack[];
  /** The first of `allPlaces`, with what they hold. */
  places: Place[];
  allPlaces: Omit<Place, 'stacks'>[];
  unpicked: Thing<'haul'>[];
  /** A holder had more hauls than were read, so some older stacks may be missing. */
  partial: boolean;
}

/** Reads the newest `limit` hauls of each holder, so that a long campaign's leavings do not slow it. */
export async function readInventory(reader: Reader, limit = Infinity, mostPlaces = Infinity): Promise<Inventory> {
  let partial = false;
  async function hauls(indexKey: string): Promise<Thing<'haul'>[]> {
    const found = await reader.list('haul', indexKey, limit + 1);
    partial ||= found.length > limit;
    return found;
  }
  /** A stack can go on into hauls that were not read. */
  async function inFull(stacks: Stack[], holder: string, read: readonly unknown[]): Promise<Stack[]> {
    if (read.length <= limit) return stacks;
    const counts = new Map(await reader.totals('haul', tallies(holder, false), Infinity));
    return stacks.map((stack) => {
      // A major component is a stack of its own.
      const count = counts.get(stack.key) ?? stack.count;
      return { ...stack, count, slots: count * (stack.each ?? 1) };
    });
  }
  async function readPack(member: Member): Promise<Pack> {
    const [load, held] = await Promise.all([readLoad(reader, member), hauls(member.id)]);
    return { member, load, stacks: await inFull(packOf(held, member.id), member.id, held) };
  }
  const [party, departed, ground, unpicked] = await Promise.all([
    readParty(reader),
    reader.list('character', DEPARTED),
    hauls(GROUND),
    hauls(UNFINISHED),
  ]);
  // An undo, or a move from another phone, can put something back with someone who has left.
  const gone = departed.filter(({ id }) => !party.some((member) => member.id === id));
  const [packs, abandoned] = await Promise.all([Promise.all(party.map(readPack)), Promise.all(gone.map(readPack))]);
  const strays = abandoned
    .filter(({ stacks }) => stacks.length > 0)
    .map(({ member, stacks }) => ({ holder: member.id, name: `${member.name}’s old pack`, stacks }));
  const heaps = placesOf(ground);
  const counted = await Promise.all(
    heaps
      .slice(0, mostPlaces)
      .map(async (heap) => ({ ...heap, stacks: await inFull(heap.stacks, heap.holder, ground) })),
  );
  const places = [...counted, ...strays].slice(0, mostPlaces);
  return { packs, places, allPlaces: [...heaps, ...strays], unpicked, partial };
}
