import { base64, hex } from '@scure/base';
import { Refusal } from '../log/refusal';
import { FORMAT_VERSION, refuseNewer } from './archive';
import { Basin, blockCount, fountainOf } from './fountain';
import type { Bytes } from './share';

export interface Pitch {
  blockSize: number;
  framesPerSecond: number;
}

/** A fine frame comes to at most 400 characters. */
export const PITCHES = {
  fine: { blockSize: 270, framesPerSecond: 10 },
  coarse: { blockSize: 96, framesPerSecond: 5 },
} satisfies Record<string, Pitch>;

export const LONGEST_CODE_SECONDS = 60;

const SPARE_FRAMES = 2;
const MOST_BLOCKS = 2000;
const SEEDS = 1_000_000;

export function secondsToSend(bytes: number, { blockSize, framesPerSecond }: Pitch): number {
  return Math.ceil((blockCount(bytes, blockSize) + SPARE_FRAMES) / framesPerSecond);
}

/** The text of each frame: format, the share's checksum and length, then a seed and its drop. */
export function framesOf(packed: Bytes, { blockSize }: Pitch): (frame: number) => string {
  const checksum = hex.encode(packed.subarray(-8, -4));
  const drop = fountainOf(packed, blockSize);
  return (frame) =>
    `BISMUTH${FORMAT_VERSION}:${checksum}:${packed.length}:${frame % SEEDS}:${base64.encode(drop(frame % SEEDS))}`;
}

export type Catch = { foreign: true } | { foreign?: false; progress: number; packed?: Bytes };

const FRAME = /^BISMUTH\d+:([0-9a-f]{8}):([1-9]\d{0,11}):(\d{1,6}):((?:[A-Za-z0-9+/]{4})+)$/;

/** Collects frames. Each share in view fills a basin of its own, so a second phone's code spoils nothing. */
export function frameCatcher(): (text: string) => Catch {
  const basins = new Map<string, Basin>();
  return (text) => {
    const version = /^BISMUTH(\d+):/.exec(text)?.[1];
    if (!version) return { foreign: true };
    refuseNewer(Number(version), 'share');
    const [, checksum, length, seed, encoded] = FRAME.exec(text) ?? [];
    if (!encoded) throw new Refusal('That share code is damaged.');
    const drop = base64.decode(encoded);
    if (blockCount(Number(length), drop.length) > MOST_BLOCKS)
      throw new Refusal('That share is too large to scan. Ask for it as a file.');
    const key = `${checksum}:${length}:${drop.length}`;
    const basin = basins.get(key) ?? new Basin(Number(length), drop.length);
    basins.set(key, basin);
    basin.add(Number(seed), drop);
    const packed = basin.message();
    if (packed) basins.delete(key);
    return { progress: basin.progress, packed };
  };
}
