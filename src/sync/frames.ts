import { base36 } from '@scure/base';
import { damaged, refuseNewer } from '../exchange/archive';
import { type Bytes, CODE_VERSION } from '../exchange/packed';
import { Refusal } from '../log/refusal';
import { blockCount, FountainDecoder, fountainOf } from './fountain';

export interface Density {
  blockSize: number;
  framesPerSecond: number;
}

/** Capitals and digits pack closer in a QR code than other text does. A fine frame fits version 13, a coarse one 8. */
export const DENSITIES = {
  fine: { blockSize: 380, framesPerSecond: 10 },
  coarse: { blockSize: 160, framesPerSecond: 5 },
} satisfies Record<string, Density>;

const SPARE_FRAMES = 2;
const MOST_BLOCKS = 2000;
const SEEDS = 1_000_000;

export function canBeScanned(bytes: number, { blockSize }: Density): boolean {
  return blockCount(bytes, blockSize) <= MOST_BLOCKS;
}

export function secondsToSend(bytes: number, { blockSize, framesPerSecond }: Density): number {
  return Math.ceil((blockCount(bytes, blockSize) + SPARE_FRAMES) / framesPerSecond);
}

/** The text of each frame: format, the code's checksum and length, then a seed and its drop. */
export function framesOf(packed: Bytes, { blockSize }: Density): (frame: number) => string {
  const code = `BISMUTH${CODE_VERSION}:${base36.encode(packed.subarray(-8, -4))}:${packed.length.toString(36)}`;
  const drop = fountainOf(packed, blockSize);
  return (frame) => `${code}:${(frame % SEEDS).toString(36)}:${base36.encode(drop(frame % SEEDS))}`.toUpperCase();
}

/** `packed` comes once for each code. Its later frames are `finished`. */
type Catch = { frame: 'foreign' | 'finished' } | { frame: 'caught'; progress: number; packed?: Bytes };

const FRAME = /^bismuth\d+:([0-9a-z]+):([1-9a-z][0-9a-z]{0,7}):([0-9a-z]{1,4}):([0-9a-z]{1,4000})$/;

/** Collects frames. Each code in view has a decoder of its own, which keeps while the camera is on another. */
export function frameCatcher(): (text: string) => Catch {
  const decoders = new Map<string, FountainDecoder>();
  const finished = new Set<string>();
  return (text) => {
    const version = Number(/^BISMUTH(\d+):/.exec(text)?.[1]);
    if (!version) return { frame: 'foreign' };
    refuseNewer(version, 'code', CODE_VERSION);
    if (version < CODE_VERSION) {
      throw new Refusal('That code is from an older Bismuth. Update that phone, or paste its share here as text.');
    }
    const [, checksum, size = '', seed = '', encoded] = FRAME.exec(text.toLowerCase()) ?? [];
    if (!encoded) throw damaged('code');
    const code = `${checksum}:${size}`;
    if (finished.has(code)) return { frame: 'finished' };

    const [drop, length] = [base36.decode(encoded), Number.parseInt(size, 36)];
    if (blockCount(length, drop.length) > MOST_BLOCKS) {
      throw new Refusal('That code is too long to scan. Ask for it as a file.');
    }
    const key = `${code}:${drop.length}`;
    const decoder = decoders.get(key) ?? new FountainDecoder(length, drop.length);
    decoders.set(key, decoder);
    decoder.add(Number.parseInt(seed, 36), drop);
    const packed = decoder.message();
    if (packed) {
      decoders.delete(key);
      finished.add(code);
    }
    return { frame: 'caught', progress: decoder.progress, packed };
  };
}
