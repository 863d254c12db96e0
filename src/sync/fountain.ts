import { hex } from '@scure/base';
import { scramble } from '../log/digest';
import { range } from '../rules/arithmetic';

/*
 * A random linear fountain code. Each drop is the XOR of about half the blocks, chosen by its seed, so nearly any
 * set of drops two or three larger than the number of blocks gives them all back, whichever were missed.
 */

function blocksIn(seed: number, blocks: number): number[] {
  return range(0, blocks - 1).filter((block) => block === seed % blocks || scramble(scramble(seed) + block) < 0);
}

function toNumber(bytes: Uint8Array): bigint {
  return BigInt(`0x${hex.encode(bytes)}`);
}

function toBytes(value: bigint, length: number): Uint8Array {
  return hex.decode(value.toString(16).padStart(length * 2, '0'));
}

export function blockCount(length: number, blockSize: number): number {
  return Math.ceil(length / blockSize);
}

export function fountainOf(message: Uint8Array, blockSize: number): (seed: number) => Uint8Array {
  const count = blockCount(message.length, blockSize);
  const padded = new Uint8Array(count * blockSize);
  padded.set(message);
  const blocks = range(0, count - 1).map((block) =>
    toNumber(padded.subarray(block * blockSize, (block + 1) * blockSize)),
  );
  return (seed) =>
    toBytes(
      blocksIn(seed, count).reduce((mixed, block) => mixed ^ (blocks[block] ?? 0n), 0n),
      blockSize,
    );
}

interface Equation {
  /** One bit for each block that is mixed in. */
  mask: bigint;
  value: bigint;
}

/** Catches drops, and solves for the blocks by Gaussian elimination as they come. */
export class FountainDecoder {
  /** By pivot block. No other equation mentions a pivot. */
  private readonly equations = new Map<number, Equation>();
  private readonly blocks: number;

  constructor(
    private readonly length: number,
    private readonly blockSize: number,
  ) {
    this.blocks = blockCount(length, blockSize);
  }

  get progress(): number {
    return this.equations.size / this.blocks;
  }

  add(seed: number, drop: Uint8Array): void {
    const fresh = {
      mask: blocksIn(seed, this.blocks).reduce((mask, block) => mask | (1n << BigInt(block)), 0n),
      value: toNumber(drop),
    };
    for (const [pivot, known] of this.equations) eliminate(fresh, pivot, known);
    if (fresh.mask === 0n) return;
    const pivot = fresh.mask.toString(2).length - 1;
    for (const known of this.equations.values()) eliminate(known, pivot, fresh);
    this.equations.set(pivot, fresh);
  }

  message(): Uint8Array<ArrayBuffer> | undefined {
    if (this.progress < 1) return undefined;
    const padded = new Uint8Array(this.blocks * this.blockSize);
    for (const [block, { value }] of this.equations) padded.set(toBytes(value, this.blockSize), block * this.blockSize);
    return padded.slice(0, this.length);
  }
}

function eliminate(from: Equation, pivot: number, using: Equation): void {
  if (((from.mask >> BigInt(pivot)) & 1n) === 0n) return;
  from.mask ^= using.mask;
  from.value ^= using.value;
}
