import * as v from 'valibot';
import { checkEntries, damaged, LIMITS, type Pace } from '../exchange/archive';
import { type Bytes, gunzip, gzip } from '../exchange/packed';
import { addDigests, LARGEST_DIGEST } from '../log/digest';
import { type Entry, hasOverlongField } from '../log/entry';
import { Refusal } from '../log/refusal';
import { authorId, entryId, named, timestamp, whole } from '../log/schemas/fields';
import { advanced, authorOf, NO_AUTHOR } from '../storage/authors';
import type { Heads } from '../storage/schema';
import { compact, expand } from './compact';

/** The release whose way of working out packs, climbers and clashes from the entries this one follows. */
export const RELEASE = '1.4';

const digest = whole(0, LARGEST_DIGEST);

const headerSchema = v.object({
  game: named,
  author: authorId,
  seat: named,
  base: v.record(v.union([authorId, v.literal(NO_AUTHOR)]), v.object({ latest: entryId, digest })),
  digest,
  /** The release that wrote it, and that phone's clock. Before 1.4 a code said neither. */
  release: v.optional(v.pipe(v.string(), v.regex(/^\d{1,4}\.\d{1,4}$/))),
  at: v.optional(timestamp),
});

/** A phone's whole public log: a base, which the reader is taken to hold already, and every entry past it. */
export interface Code extends v.InferOutput<typeof headerSchema> {
  entries: Entry[];
}

export function headsOf({ base, entries }: Code): Heads {
  return advanced(base, entries);
}

export function digestOfHeads(heads: Heads): number {
  return Object.values(heads).reduce((total, head) => addDigests(total, head.digest), 0);
}

/** It assumes nothing, so a phone can join from it. */
export function isInvite({ base }: Code): boolean {
  return Object.keys(base).length === 0;
}

export async function packCode({ entries, ...header }: Code): Promise<Bytes> {
  const text = new TextEncoder().encode([JSON.stringify(header), ...compact(entries)].join('\n'));
  if (entries.length > LIMITS.entries || text.length > LIMITS.bytes) {
    throw new Refusal('This game is too long for one code. Restore a backup on the other phone instead.');
  }
  return gzip(text);
}

function parseLines([header = '', ...lines]: string[]): [unknown, unknown[]] {
  try {
    return [JSON.parse(header), expand(lines)];
  } catch {
    throw damaged('code');
  }
}

export async function unpackCode(bytes: Bytes, pace?: Pace): Promise<Code> {
  const [header, entries] = parseLines((await gunzip(bytes, 'code')).split('\n'));
  if (!v.is(headerSchema, header) || hasOverlongField(header)) throw damaged('code');
  const code = { ...header, entries: await checkEntries(entries, 'code', pace) };
  const isPastBase = (entry: Entry): boolean => entry.id > (code.base[authorOf(entry)]?.latest ?? '');
  if (digestOfHeads(headsOf(code)) !== code.digest || !code.entries.every(isPastBase)) throw damaged('code');
  return code;
}
