import type { Secrecy } from '../log/entry';
import type { Force, Marked } from '../log/marks';
import type { Thing, ThingRef } from '../log/things/things';

export const DATABASE_NAME = 'bismuth';
/** Goes up with any change to `STORES`. The update then deletes any store that is no longer listed. */
const LAYOUT_VERSION = 5;
/** Goes up with any change to a fold, an index key or what a row derives from its entry. */
const FOLD_VERSION = 16;
/** Stored as the database's own version, so a change rebuilds the cache before anything reads it, at no cost otherwise. */
export const DATABASE_VERSION = LAYOUT_VERSION + FOLD_VERSION;
export const STORES = {
  campaigns: 'id',
  entries: 'key, *links',
  things: 'key, *indexKeys',
  totals: 'key',
  authors: 'key',
  memberships: 'campaign',
};

export interface Campaign {
  id: string;
  name: string;
  createdAt: number;
}

export interface EntryRow extends Marked, Force {
  key: string;
  /**
   * One for each thing that it touches and entry that it needs, its author if public, its place if it has moved, and
   * any clash that it lost.
   */
  links: string[];
}

export interface Snapshot {
  upTo: string;
  count: number;
  thing: Thing | undefined;
}

export interface ThingRow {
  key: string;
  indexKeys: string[];
  /** The last is current. Earlier ones let an undo refold a long history from near its end. */
  snapshots: Snapshot[];
}

/** How far a log has got with one author's public entries. */
export interface Head {
  latest: string;
  digest: number;
}

/** By author. */
export type Heads = Record<string, Head>;

/** This phone's part in a campaign. Of all this, a backup carries only the game and the seat. */
export interface Membership {
  campaign: string;
  author: string;
  game?: string;
  seat?: string;
  /** The heads of the last phone read. */
  lastRead?: Heads;
  /** The game was started here, and no invite has been made yet. */
  isUninvited?: boolean;
  /** The latest entry that the GM's seals take account of. */
  sealedUpTo?: string;
  /** The latest of this author's entries that a code has carried, and that another phone has shown it holds. */
  carried?: string;
  confirmed?: string;
  /** Digests that this log's entries from format 1 had before more arrived. */
  outgrown?: number[];
  /** By seat, the latest time at which its numbers are known to have been right. */
  heard?: Record<string, number>;
}

declare const OPAQUE: unique symbol;

/** The tables of one transaction. Code outside `storage` can only hand them to functions inside it. */
export interface Tables {
  readonly [OPAQUE]: true;
}

export type Progress = (done: number, total: number) => void;

/** Few enough rows to keep the page responsive between batches. */
export const BATCH = 1000;

/** Ends a key range: no key holds a later character. */
export const LAST = '\uffff';

export function entryKey(campaign: string, id: string): string {
  return `${campaign}/${id}`;
}

export function needLink(campaign: string, neededId: string): string {
  return `${campaign}<${neededId}`;
}

/** Each side of the log folds into things of its own, so a secret entry cannot change what is public. */
export function thingKey(campaign: string, secrecy: Secrecy | undefined, { type, id }: ThingRef): string {
  return `${campaign}/${secrecy ?? ''}/${type}/${id}`;
}

export function touchLink(key: string, entryId: string): string {
  return `${key}/${entryId}`;
}

export function clashLink(campaign: string, loser: string): string {
  return `${campaign}!${loser}`;
}

export function positionLink(campaign: string, position: string): string {
  return `${campaign}#${position}`;
}
