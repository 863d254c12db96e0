import { hashOf } from '../../log/digest';
import type { Data } from '../../log/entry';
import { unseal } from '../../log/seals/seal';
import { GM_SEAT } from '../../log/seats';
import { nameKey, present } from '../../log/text';
import { roomName, spotsOf } from '../../log/things/rooms';
import type { Thing, ThingRef } from '../../log/things/things';
import type { Reader } from '../../storage/reading/reader';
import { readRouteSecret } from '../climbing/keys';
import { wholeRoute } from '../climbing/routes';
import { carcassAsRevealed } from '../dissection/carcasses';
import { readOverlaySecret, readTypeSecret } from '../dissection/secrets';
import { readSeal, readVersion, type Secret } from '../game/seals';
import { readRoomOf } from '../prep/prep';

// What is sent ahead goes in parcels: seals that also take a number to open, and are found only by that number.

export interface Parcel {
  reveal?: { kind: 'carcass'; data: Data<'carcass'> } | { kind: 'route'; data: Data<'route'> };
  /** With the version of the secret alone, since a parcel's own rises with the thing's other fields too. */
  seal?: Omit<Secret, 'sources'> & { version: string };
  /** The numbers of further parcels: a room's things, or a carcass's type. */
  opens: string[];
}

export type Sendable = { kind: 'carcass'; thing: Thing<'carcass'> } | { kind: 'route'; thing: Thing<'route'> };

export function subjectOf(number: string): string {
  return `ahead ${hashOf(number).toString(36)}`;
}

export async function readParcel(reader: Reader, number: string): Promise<Parcel | undefined> {
  const sealed = await readSeal(reader, subjectOf(number));
  return sealed && (unseal(sealed, number) as Parcel);
}

/** What a type's number is kept under. A thing's or a room's is kept under its id. */
export function typeId(type: string): string {
  return `type ${nameKey(type)}`;
}

async function readNumber(reader: Reader, id: string): Promise<string | undefined> {
  return (await reader.thing('number', id))?.number;
}

/** A room's carcasses and routes, hidden or not. */
export async function readSendable(reader: Reader, room: Thing<'room'>): Promise<Sendable[]> {
  const found = spotsOf(room).map(async ([id, { kind }]) => {
    if (kind !== 'carcass' && kind !== 'route') return undefined;
    const thing = await reader.thing(kind, id);
    return thing && !(thing.secrecy && thing.removed) && ({ kind, thing } as Sendable);
  });
  return present(await Promise.all(found));
}

/** Nothing, until what it holds has a number. */
async function parcelOf(
  reader: Reader,
  id: string,
  contents: Parcel,
  sources: ThingRef[],
): Promise<Secret<Parcel> | undefined> {
  const key = await readNumber(reader, id);
  return key ? { subject: subjectOf(key), key, contents, sources } : undefined;
}

async function withVersion(reader: Reader, secret: Secret): Promise<Parcel['seal']> {
  const { sources: _, ...seal } = secret;
  return { ...seal, version: await readVersion(reader, secret) };
}

async function revealOf(reader: Reader, { kind, thing }: Sendable): Promise<Parcel['reveal']> {
  const made = thing.secrecy ? undefined : (await reader.entry(thing.origin))?.written;
  if (kind === 'route') {
    const data = made?.kind === kind ? made.data : wholeRoute(thing.id, thing, GM_SEAT);
    return { kind, data: { ...data, opener: undefined } };
  }
  const data = made?.kind === kind ? made.data : await carcassAsRevealed(reader, thing);
  const room = await readRoomOf(reader, thing.id);
  // A room goes by its number, so that reading out its title outdates nothing.
  const set = { ...data.set, room: (room && roomName({ ...room, spots: {} })) || undefined };
  return { kind, data: { ...data, opener: undefined, set } };
}

export async function readTypeParcel(reader: Reader, type: string): Promise<Secret<Parcel> | undefined> {
  const secret = await readTypeSecret(reader, type);
  return parcelOf(reader, typeId(type), { seal: await withVersion(reader, secret), opens: [] }, secret.sources);
}

export async function readThingParcel(reader: Reader, sendable: Sendable): Promise<Secret<Parcel> | undefined> {
  const { kind, thing } = sendable;
  const [reveal, secret, type] = await Promise.all([
    revealOf(reader, sendable),
    kind === 'route' ? readRouteSecret(reader, thing.id) : readOverlaySecret(reader, thing.id),
    kind === 'carcass' && readNumber(reader, typeId(thing.type)),
  ]);
  const contents = { reveal, seal: await withVersion(reader, secret), opens: present([type]) };
  // Its room is no source, or a tick on a phone with older prep would make that the newer.
  return parcelOf(reader, thing.id, contents, [...secret.sources, { type: kind, id: thing.id }]);
}

export async function readRoomParcel(reader: Reader, room: Thing<'room'>): Promise<Secret<Parcel> | undefined> {
  const numbers = (await readSendable(reader, room)).map(({ thing }) => readNumber(reader, thing.id));
  const held = spotsOf(room).flatMap(([id, { kind }]): ThingRef[] =>
    kind === 'carcass' || kind === 'route'
      ? [
          { type: kind, id },
          { type: 'number', id },
        ]
      : [],
  );
  return parcelOf(reader, room.id, { opens: present(await Promise.all(numbers)) }, [
    { type: 'room', id: room.id },
    ...held,
  ]);
}
