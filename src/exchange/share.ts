import { base64 } from '@scure/base';
import * as v from 'valibot';
import { byId, type Entry } from '../log/entry';
import { canSee } from '../log/gate';
import { Refusal } from '../log/refusal';
import {
  archiveHeader,
  campaignLabel,
  checkEntries,
  FORMAT_VERSION,
  LIMITS,
  openArchive,
  PACKED_MARK,
  type Pace,
  refuseNewer,
  refuseOversize,
  whyUnreadable,
} from './archive';

const shareSchema = v.object({
  from: campaignLabel,
  entries: v.array(v.unknown()),
});

export interface Share {
  /** The sender's campaign. */
  from: { id: string; name: string };
  entries: Entry[];
}

export type Bytes = Uint8Array<ArrayBuffer>;

const TEXT_END = ':END';
const DAMAGED = 'That share is cut off or damaged.';

export async function packShare({ from, entries }: Share): Promise<Bytes> {
  const open = entries.filter((entry) => canSee('outsider', entry));
  const json = new Blob([
    JSON.stringify({ ...archiveHeader('share'), from: { id: from.id, name: from.name }, entries: open }),
  ]);
  if (open.length > LIMITS.entries || json.size > LIMITS.bytes)
    throw new Refusal('That is too much for one share. Share this evening instead.');
  return new Uint8Array(await new Response(json.stream().pipeThrough(new CompressionStream('gzip'))).arrayBuffer());
}

export async function unpackShare(packed: Bytes, pace?: Pace): Promise<Share> {
  // Read piece by piece, to stop early on a small file that unpacks to a huge one.
  const reader = new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip')).getReader();
  const pieces: Bytes[] = [];
  for (let size = 0; ; ) {
    const { value } = await reader.read().catch(() => Promise.reject(new Refusal(DAMAGED)));
    if (!value) break;
    size += value.length;
    refuseOversize(size, 'share');
    pieces.push(value);
  }
  const { from, entries } = openArchive(await new Blob(pieces).text(), 'share', shareSchema);
  return { from, entries: await checkEntries(entries, 'share', pace) };
}

export function formatShareText(packed: Bytes): string {
  return `BISMUTH-SHARE-${FORMAT_VERSION}:${base64.encode(packed)}${TEXT_END}\n`;
}

/** Finds the share among whatever was pasted with it, however it was wrapped or quoted on the way. */
export function parseShareText(text: string): Bytes {
  refuseOversize(text.length, 'share');
  const mark = PACKED_MARK.exec(text);
  if (!mark) throw whyUnreadable(text, 'share');
  refuseNewer(Number(mark[1]), 'share');
  const body = text.slice(mark.index + mark[0].length).replace(/[\s>]+/g, '');
  if (!body.includes(TEXT_END)) throw new Refusal(DAMAGED);
  try {
    return base64.decode(body.slice(0, body.indexOf(TEXT_END))) as Bytes;
  } catch {
    throw new Refusal(DAMAGED);
  }
}

export function isRule({ kind }: Entry): boolean {
  return kind === 'house' || kind === 'table';
}

/** A share's entries without its house rules and tables, for a receiver who declines them. */
export function withoutRules(entries: readonly Entry[]): Entry[] {
  const declined = new Set(entries.filter(isRule).map(({ id }) => id));
  for (const { id, needs } of entries.toSorted(byId))
    if (needs.some((needed) => declined.has(needed))) declined.add(id);
  return entries.filter(({ id }) => !declined.has(id));
}
