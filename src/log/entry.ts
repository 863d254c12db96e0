import type { InferOutput } from 'valibot';
import { numeral } from '../rules/numerals';
import { Refusal } from './refusal';
import type { SCHEMAS } from './schemas/kinds';

export const FIELD_LIMIT = 10_000;
const DEPTH_LIMIT = 32;

export type Kind = keyof typeof SCHEMAS;
export type Data<K extends Kind> = InferOutput<(typeof SCHEMAS)[K]>;

/** `own` stays on its phone, in both views. `gm` shows only in GM view. An entry with neither is public. */
export const SECRECIES = ['own', 'gm'] as const;
export type Secrecy = (typeof SECRECIES)[number];

/**
 * The secret that a public entry gives away: a `thing` of the GM's that it brings out of hiding, some `prep` that it
 * quotes in play, or a `note`, which is words of a player's own. Once undone, such an entry is hidden from players and
 * left out of codes.
 */
export type Tells = false | 'thing' | 'prep' | 'note';

interface Envelope {
  id: string;
  /** The writer's wall clock. It dates the entry and never orders it. */
  at: number;
  /** Earlier entries without which this one means nothing. */
  needs: string[];
  /** The entry whose action this one is part of. It is also in `needs`. */
  of?: string;
  secrecy?: Secrecy;
  /** Bookkeeping that the log does not list. */
  quiet?: boolean;
  tells?: Tells;
  /** Set up in GM view. */
  byGm?: boolean;
  /** A random id for the log that it was written in, which serves sync alone. Format 1 had none. */
  author?: string;
  /** The seat that wrote it, in a game. */
  seat?: string;
}

/** A stored entry may also be of a kind from a later release, so lookups by kind must allow for a miss. */
export type Entry<K extends Kind = Kind> = { [Each in K]: Envelope & { kind: Each; data: Data<Each> } }[K];

/** An entry that wanted what an earlier one had. */
export interface Short {
  entry: string;
  /** The earlier entry. */
  to: string;
  /** Of the carcass, table or goods. */
  name: string;
  /** For a move: how much it did not get. None, if it only picked the other option. */
  missing?: number;
  pieces?: boolean;
}

/** What an action lost in a clash. */
export interface Loss {
  /** The entry that was first, or the undo from another seat that took away what this needs. */
  to: string;
  /** None if it lost to an undo. */
  shorts: Short[];
  /** The rest of it stands. */
  inPart?: boolean;
}

export interface Standing<K extends Kind = Kind> {
  /** As it reads now, with whatever later entries have amended. */
  entry: Entry<K>;
  /** As it is stored: what a backup or a code carries. */
  written: Entry<K>;
  /** Undone itself. */
  struck: boolean;
  /** Undone or beaten in a clash, or in need of an entry that is. */
  void: boolean;
  /** Void through a clash alone. */
  lost?: boolean;
  /** What its action lost in a clash. */
  loss?: Loss;
  /** Undone after telling a secret, or in need of one that is. Only the GM's reader gives these. */
  veiled?: boolean;
  /** The undo, redo or erasure that decides `struck`. */
  markedBy?: string;
}

export type ByKind<Result, Extra extends unknown[] = []> = {
  [K in Kind]?: (entry: Entry<K>, ...extra: Extra) => Result;
};

export function handle<Result, Extra extends unknown[]>(
  handlers: ByKind<Result, Extra>,
  entry: Entry,
  ...extra: Extra
): Result | undefined {
  if (!Object.hasOwn(handlers, entry.kind)) return undefined;
  return (handlers[entry.kind] as (entry: Entry, ...extra: Extra) => Result)(entry, ...extra);
}

/** Ignores the phone's language, so that every phone gets the same order. */
export function byText(first: string, second: string): number {
  return Number(first > second) - Number(first < second);
}

export function byId(first: { id: string }, second: { id: string }): number {
  return byText(first.id, second.id);
}

/** Nesting counts too: past some depth a value could be stored but never written out again. */
export function hasOverlongField(value: unknown, depth = 0): boolean {
  if (typeof value === 'string') return value.length > FIELD_LIMIT;
  if (typeof value !== 'object' || value === null) return false;
  return depth > DEPTH_LIMIT || Object.values(value).some((inner) => hasOverlongField(inner, depth + 1));
}

export function isSame(first: unknown, second: unknown): boolean {
  return JSON.stringify(first) === JSON.stringify(second);
}

/** The fields of `next` that differ from `current`: all that an edit holds. */
export function changedFields<Fields extends object>(current: NoInfer<Fields>, next: Fields): Partial<Fields> {
  const changed = Object.entries(next).filter(([field, value]) => !isSame(value, current[field as keyof Fields]));
  return Object.fromEntries(changed) as Partial<Fields>;
}

export function refuseOverlong(value: unknown): void {
  if (hasOverlongField(value)) {
    throw new Refusal(`That text is over the limit of ${numeral(FIELD_LIMIT)} characters. Shorten it to save.`);
  }
}

export function isEmpty(fields: object): boolean {
  return Object.keys(fields).length === 0;
}
