import { base64 } from '@scure/base';
import { damaged, PACKED_MARK, refuseNewer, refuseOversize, whyUnreadable } from './archive';

/* Sync codes, and the shares that 1.0 wrote, are gzipped, and go as base64 wherever they go as text. */

export type Bytes = Uint8Array<ArrayBuffer>;

/** Format 1 is a share from 1.0, and format 2 a sync code. */
export interface Packed {
  version: number;
  bytes: Bytes;
}

export const CODE_VERSION = 2;

const TEXT_END = ':END';

export async function gzip(bytes: Bytes): Promise<Bytes> {
  // A Blob would go through the browser's own process, and cost Sync several frames.
  const packed = new Response(bytes).body?.pipeThrough(new CompressionStream('gzip'));
  return new Uint8Array(await new Response(packed).arrayBuffer());
}

export async function gunzip(bytes: Bytes, kind: 'share' | 'code'): Promise<string> {
  // Read piece by piece, to stop early on a small file that unpacks to a huge one.
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')).getReader();
  const pieces: Bytes[] = [];
  for (let size = 0; ; ) {
    const { value } = await reader.read().catch(() => Promise.reject(damaged(kind)));
    if (!value) return new Blob(pieces).text();
    size += value.length;
    refuseOversize(size, kind);
    pieces.push(value);
  }
}

export function formatPacked({ version, bytes }: Packed): string {
  return `BISMUTH-SHARE-${version}:${base64.encode(bytes)}${TEXT_END}\n`;
}

function decode(version: number, body: string): Packed {
  refuseNewer(version, 'code', CODE_VERSION);
  try {
    if (body.includes(TEXT_END))
      return { version, bytes: base64.decode(body.slice(0, body.indexOf(TEXT_END))) as Bytes };
  } catch {
    // Bad base64 is reported with a missing end, below.
  }
  throw damaged(version < CODE_VERSION ? 'share' : 'code');
}

/** What chats and mail put into a long word: line breaks, quoting, and marks that cannot be seen. */
const PADDING = /[\s>|\p{Cf}]+/gu;
/** The start of a code as a reply quotes it: on quoted lines or ending in dots, and with no end. */
const CLIPPED_QUOTE =
  /^[ \t]*[>|].*BISMUTH-SHARE-\d+:.*(?:\n[ \t]*[>|].*)*|BISMUTH-SHARE-\d+:[\w+/=\p{Cf}]*(?:…|\.{3})/gmu;

function withoutClippedQuotes(text: string): string {
  const rest = text.replace(CLIPPED_QUOTE, (quote) => (quote.replace(PADDING, '').includes(TEXT_END) ? quote : ''));
  return PACKED_MARK.test(rest.replace(PADDING, '')) ? rest : text;
}

/** Finds every code among whatever was pasted with them, however they were wrapped or quoted on the way. */
export function parsePacked(text: string): Packed[] {
  refuseOversize(text.length, 'code');
  const [, ...pieces] = withoutClippedQuotes(text).replace(PADDING, '').split(PACKED_MARK);
  if (pieces.length === 0) throw whyUnreadable(text, 'code');
  return pieces.flatMap((version, place) => (place % 2 === 0 ? decode(Number(version), pieces[place + 1] ?? '') : []));
}
