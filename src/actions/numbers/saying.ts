import { isSame } from '../../log/entry';
import type { Thing } from '../../log/things/things';
import type { Reader } from '../../storage/reading/reader';
import type { Secret } from '../game/seals';
import { hasTravelled } from '../game/seats';
import { readRoomOf } from '../prep/prep';
import {
  type Parcel,
  readParcel,
  readRoomParcel,
  readSendable,
  readThingParcel,
  readTypeParcel,
  type Sendable,
} from './parcels';

/** How the other phones are to learn of a reveal: by a number, or else by a code, for one of two reasons. */
type Saying = { number: string } | { problem: 'unsent' | 'changed' };

/** An edit that was undone has raised the version, and changed nothing. */
const withoutVersion = (parcel: Parcel): unknown => ({ ...parcel, seal: parcel.seal?.contents });

async function isAsSent(reader: Reader, parcel: Secret<Parcel> | undefined): Promise<boolean> {
  const sent = parcel?.key && (await readParcel(reader, parcel.key));
  return !!sent && isSame(withoutVersion(sent), withoutVersion(parcel.contents));
}

async function sayingOf(reader: Reader, sendable: Sendable, room: Thing<'room'>): Promise<Saying | undefined> {
  const { kind, thing } = sendable;
  const parcel = await readThingParcel(reader, sendable);
  if (!parcel && !(await reader.thing('level', room.level))?.sendAhead) return undefined;
  const isTypeAsSent = kind !== 'carcass' || (await isAsSent(reader, await readTypeParcel(reader, thing.type)));
  if (parcel?.key && isTypeAsSent && (await isAsSent(reader, parcel))) return { number: parcel.key };
  const reveal = await reader.entry(thing.origin);
  return reveal && (await hasTravelled(reader, reveal.entry)) ? undefined : { problem: parcel ? 'changed' : 'unsent' };
}

/** For one revealed thing, or several of one room. Undefined if numbers do not come into it. */
export async function readSaying(reader: Reader, ids: readonly string[]): Promise<Saying | undefined> {
  const room = ids[0] && (await reader.seating()).maySeal && (await readRoomOf(reader, ids[0]));
  if (!room) return undefined;
  const all = await readSendable(reader, room);
  const revealed = all.filter(({ thing }) => !thing.secrecy && ids.includes(thing.id));
  const sayings = await Promise.all(revealed.map((sendable) => sayingOf(reader, sendable, room)));
  const problem = sayings.find((saying) => saying && 'problem' in saying);
  if (problem || sayings.length < 2) return problem ?? sayings[0];
  // The room's number opens all of it.
  if (!sayings.some(Boolean) || all.some(({ thing }) => thing.secrecy)) return undefined;
  const parcel = await readRoomParcel(reader, room);
  return parcel?.key && (await isAsSent(reader, parcel)) ? { number: parcel.key } : { problem: 'changed' };
}
