import { GROUND, placeName, stashed, tallies, UNFINISHED } from '../../log/folds/hauls';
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
  places: Place[];
  hasMorePlaces: boolean;
  unpicked: Thing<'haul'>[];
  /** A holder had more hauls than were read, so some older stacks may be missing. */
  partial: boolean;
}

/** The first `most` places that hold anything: those of the newest `limit` hauls, and then the others by name. */
async function readPlaceHolders(reader: Reader, limit: number, most: number): Promise<string[]> {
  const [newest, totals] = await Promise.all([
    reader.list('haul', GROUND, limit),
    reader.totals('haul', stashed(''), most),
  ]);
  const holders = [...placesOf(newest).map(({ holder }) => holder), ...totals.map(([name]) => stashed(name))];
  return [...new Set(holders)].slice(0, most);
}

/** Reads the newest `limit` hauls of each holder, so that a long campaign's leavings do not slow it. */
export async function readInventory(reader: Reader, limit = Infinity, mostPlaces = Infinity): Promise<Inventory> {
  let partial = false;
  async function hauls(indexKey: string): Promise<Thing<'haul'>[]> {
    const found = await reader.list('haul', indexKey, limit + 1);
    partial ||= found.length > limit;
    return found;
  }
  async function readStacks(holder: string): Promise<Stack[]> {
    const held = await hauls(holder);
    if (held.length <= limit) return packOf(held, holder);
    // A stack can go on into hauls that were not read.
    const counts = new Map(await reader.totals('haul', tallies(holder, false), Infinity));
    return packOf(held, holder).map((stack) => {
      // A major component is a stack of its own.
      const count = counts.get(stack.key) ?? stack.count;
      return { ...stack, count, slots: count * (stack.each ?? 1) };
    });
  }
  async function readPack(member: Member): Promise<Pack> {
    const [load, stacks] = await Promise.all([readLoad(reader, member), readStacks(member.id)]);
    return { member, load, stacks };
  }
  async function readPlace(holder: string): Promise<Place> {
    const stacks = await readStacks(holder);
    const newest = stacks[0]?.lots.at(-1);
    return { holder, name: newest ? placeName(newest.haul, newest.holder) : '', stacks };
  }
  const [party, departed, holders, unpicked] = await Promise.all([
    readParty(reader),
    reader.list('character', DEPARTED),
    readPlaceHolders(reader, limit, mostPlaces + 1),
    hauls(UNFINISHED),
  ]);
  // An undo, or a move from another phone, can put something back with someone who has left.
  const gone = departed.filter(({ id }) => !party.some((member) => member.id === id));
  const [packs, abandoned, heaps] = await Promise.all([
    Promise.all(party.map(readPack)),
    Promise.all(gone.map(readPack)),
    Promise.all(holders.slice(0, mostPlaces).map(readPlace)),
  ]);
  const strays = abandoned
    .filter(({ stacks }) => stacks.length > 0)
    .map(({ member, stacks }) => ({ holder: member.id, name: `${member.name}’s old pack`, stacks }));
  const places = [...heaps, ...strays].slice(0, mostPlaces);
  return { packs, places, hasMorePlaces: holders.length + strays.length > mostPlaces, unpicked, partial };
}
