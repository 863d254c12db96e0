import type { Fields } from '../../log/schemas/prep';
import { present } from '../../log/text';
import type { LevelPlan, Plan } from '../../log/things/plans';
import { itemFields, nameIn, wordsOf } from './fields';
import type { HeldLevel } from './held-level';
import { grouped, isRespelling, overlap, Pairing, wordsIn } from './pairing';
import { itemOf, type Placed } from './prep';
import { stateOf } from './prepared';

/** A thing that the level has, or that a paste gave it. With no `read` it was made by hand, and with no `placed` it is gone. */
export interface Known {
  id: string;
  read?: Fields;
  placed?: Placed;
}

export interface Match {
  /** The id of the room that each of the text's is, unless it is new. */
  rooms: (string | undefined)[];
  things: Map<Plan, Known>;
  /** What an earlier paste gave the level, and this text does not have. */
  missing: Known[];
  /** The text has most of the level, so it is a new version of it and not an addition. */
  isWhole: boolean;
}

/** A room or a thing as it is compared. */
class Look {
  private split?: Set<string>;

  constructor(
    readonly text = '',
    readonly name = '',
    readonly kind = '',
  ) {}

  get words(): Set<string> {
    this.split ??= wordsIn(this.text);
    return this.split;
  }
}

const NO_LOOK = new Look();

function lookOf(fields?: Fields): Look {
  return fields ? new Look(wordsOf(fields), nameIn(fields), `${fields.kind}`) : NO_LOOK;
}

function lookOfRoom(things: readonly Look[]): Look {
  return new Look(things.map(({ text }) => text).join('\n'), things[0]?.name);
}

/** Text from the GM's own file is like what was last read, and text that Prep wrote out is like what is there now. */
interface Old {
  id: string;
  place: string;
  read: Look;
  now: Look;
}

function likeness({ words }: Look, { read, now }: Old): number {
  return Math.max(overlap(words, read.words), overlap(words, now.words));
}

export function isPlayed({ placed }: Known): boolean {
  return !!placed && stateOf(placed) !== 'hidden';
}

function knownIn({ placed, read }: HeldLevel): Known[] {
  const held = new Map(placed.map((thing) => [thing.id, thing]));
  const ids = new Set([...held.keys(), ...Object.keys(read).filter((id) => read[id]?.kind)]);
  return [...ids].map((id) => ({ id, read: read[id], placed: held.get(id) }));
}

/** Finds each room and thing of a pasted level among those held, though it was renumbered, renamed or moved. */
export function matchLevel(level: LevelPlan, held: HeldLevel): Match {
  const olds = knownIn(held).map((known) => ({
    known,
    id: known.id,
    place: `${known.read?.room ?? known.placed?.room.id}`,
    read: lookOf(known.read),
    now: lookOf(known.placed && itemFields(itemOf(known.placed))),
  }));
  const readIn = grouped(olds, ({ known }) => known.read?.room);
  const nowIn = grouped(olds, ({ known }) => known.placed?.room.id);
  const oldRooms = held.rooms.map(({ id, label }) => ({
    id,
    place: `${held.read[`room ${id}`]?.label ?? label}`,
    read: lookOfRoom((readIn.get(id) ?? []).map(({ read }) => read)),
    now: lookOfRoom((nowIn.get(id) ?? []).map(({ now }) => now)),
  }));
  const rooms = level.rooms.map(({ label, things: plans }) => {
    const things = plans.map((plan) => ({ plan, look: lookOf(itemFields({ plan, room: '' })) }));
    return { place: label, things, look: lookOfRoom(things.map(({ look }) => look)) };
  });

  /** Only a text that is the whole level can renumber its rooms, or move things between them. */
  function match(asWhole: boolean): Match {
    const at = (place: string, key: string): string => key && (asWhole ? key : `${place}/${key}`);
    const roomPairs = new Pairing(rooms, oldRooms)
      .byKey(
        ({ place, look }) => at(place, look.text),
        ({ place, read }) => at(place, read.text),
      )
      .byKey(
        ({ place, look }) => at(place, look.text),
        ({ place, now }) => at(place, now.text),
      )
      .byLikeness(({ place, look }, old) => (asWhole || place === old.place ? likeness(look, old) : 0))
      .byKey(
        ({ place, look }) => at(place, look.name),
        ({ place, read }) => at(place, read.name),
      )
      .byKey(
        ({ place }) => place,
        ({ place }) => place,
      ).pairs;

    const nexts = rooms.flatMap((room) =>
      room.things.map((thing) => ({ ...thing, place: roomPairs.get(room)?.id ?? 'new' })),
    );
    const things = new Pairing(nexts, olds);
    const named = ({ kind, name }: Look): string => kind && `${kind}/${name}`;
    const byEachLook = (keyOf: (look: Look) => string, anywhere = false): void => {
      const keyAt = (look: Look, place = ''): string => keyOf(look) && `${anywhere ? '' : place}/${keyOf(look)}`;
      things
        .byKey(
          ({ look, place }) => keyAt(look, place),
          ({ read, place }) => keyAt(read, place),
        )
        .byKey(
          ({ look, place }) => keyAt(look, place),
          ({ now, known }) => keyAt(now, known.placed?.room.id),
        );
    };
    byEachLook(({ text }) => text);
    byEachLook(named);
    if (asWhole) byEachLook(named, true);
    byEachLook(({ name }) => name);
    things.byLikeness(({ look, place }, old) => {
      if (place !== old.place || !old.known.read || look.kind !== old.read.kind) return 0;
      if (isRespelling(look.name, old.read.name)) return 1 + likeness(look, old);
      // A newcomer that took the place of a played thing would arrive revealed. Untitled notes all share one level.
      const mayBeRenamed = level.name && (!isPlayed(old.known) || (look.kind === 'note' && !old.known.read.name));
      return mayBeRenamed ? likeness(look, old) : 0;
    });

    const paired = new Set(things.pairs.values());
    const pasted = olds.filter(({ known }) => known.read && known.placed);
    const covered = new Set(level.name ? [...roomPairs].flatMap(([{ place }, { id }]) => (place ? id : [])) : []);
    return {
      rooms: rooms.map((room) => roomPairs.get(room)?.id),
      things: new Map([...things.pairs].map(([{ plan }, { known }]) => [plan, known])),
      missing: pasted.filter((old) => !paired.has(old)).map(({ known }) => known),
      isWhole: pasted.filter((old) => paired.has(old) || covered.has(old.place)).length * 2 > pasted.length,
    };
  }
  const whole = match(true);
  return whole.isWhole ? whole : { ...match(false), isWhole: false };
}

/** The share of a text's things that a level has, by kind and name, and the share of the level's that the text has. */
export function sharesOf({ rooms }: LevelPlan, held: HeldLevel): [ofText: number, ofLevel: number] {
  const identity = (fields: Fields): string => `${fields.kind}/${nameIn(fields)}`;
  const olds = present(knownIn(held).map(({ read }) => read && identity(read)));
  const nexts = rooms.flatMap(({ things }) => things.map((plan) => identity(itemFields({ plan, room: '' }))));
  const left = grouped(olds, (name) => name);
  const shared = nexts.filter((name) => left.get(name)?.pop()).length;
  return olds.length + nexts.length === 0 ? [1, 1] : [shared && shared / nexts.length, shared && shared / olds.length];
}
