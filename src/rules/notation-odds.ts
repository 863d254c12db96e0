import type { Dice } from './dice';
import type { Notation } from './notation';
import { type Distribution, keptDistribution, mapValues, sumDistribution } from './odds';

/** In big-integer additions: about what a laptop does within one frame. */
const WORK_BUDGET = 150_000;
const WORK_PER_TOTAL = 6;
const WORK_PER_PRODUCT = 3;

/** The exact spread of totals, or undefined when working it out would hold up the screen. */
export function notationDistribution(notation: Notation): Distribution | undefined {
  if (estimateWork(notation) > WORK_BUDGET) return undefined;
  return mapValues(diceDistribution(notation), (total) => total + notation.modifier);
}

function estimateWork({ count, sides, keep }: Notation): number {
  const kept = keep?.count ?? count;
  const listing = kept * sides * WORK_PER_TOTAL;
  if (kept === 1) return listing;
  if (kept === count) return listing + (count * count * sides) / 2;
  return listing + (kept * sides) ** 2 / 4 + kept * sides * (count - kept + 1) * WORK_PER_PRODUCT;
}

function diceDistribution(notation: Notation): Distribution {
  const { count, keep } = notation;
  if (!keep || keep.count === count) return sumDistribution(notation);
  if (keep.count === 1) return keptDistribution(notation, keep.which);
  const ways = highestWays(notation, keep.count);
  // Turning every die upside down swaps the highest for the lowest.
  if (keep.which === 'lowest') ways.reverse();
  return new Map(ways.map((weight, index) => [index + keep.count, weight]));
}

/**
 * How many rolls give each total of the highest dice, from the least total up. Rolls are grouped by the lowest kept
 * face (the cut) and by how many dice beat it; those dice add a plain sum of smaller dice to `kept × cut`.
 */
function highestWays({ count, sides }: Dice, kept: number): bigint[] {
  const choose = pascalTriangle(count);
  const ways = Array<bigint>(kept * (sides - 1) + 1).fill(0n);
  for (let cut = 1; cut <= sides; cut++) {
    // Horner's rule: each pass gives one more die above the cut to every group entered so far.
    let excess: bigint[] = [];
    for (let above = kept - 1; above >= 0; above--) {
      const rest = waysAtOrBelow(choose[count - above] ?? [], count - kept, cut);
      excess = [(choose[count]?.[above] ?? 0n) * rest, ...addDie(excess, sides - cut)];
    }
    excess.forEach((weight, extra) => {
      const index = kept * (cut - 1) + extra;
      ways[index] = (ways[index] ?? 0n) + weight;
    });
  }
  return ways;
}

/** Ways for the other dice to show the cut or less, with no more of them below it than are dropped. */
function waysAtOrBelow(choose: readonly bigint[], dropped: number, cut: number): bigint {
  const lowerFaces = BigInt(cut - 1);
  let ways = 0n;
  for (let below = dropped; below >= 0; below--) ways = ways * lowerFaces + (choose[below] ?? 0n);
  return ways;
}

function addDie(ways: readonly bigint[], sides: number): bigint[] {
  const next: bigint[] = [];
  if (ways.length === 0 || sides === 0) return next;
  let running = 0n;
  for (let index = 0; index < ways.length + sides - 1; index++) {
    if (index < ways.length) running += ways[index] ?? 0n;
    if (index >= sides) running -= ways[index - sides] ?? 0n;
    next.push(running);
  }
  return next;
}

function pascalTriangle(depth: number): bigint[][] {
  let row = [1n];
  const rows = [row];
  while (rows.length <= depth) {
    row = addDie(row, 2);
    rows.push(row);
  }
  return rows;
}
