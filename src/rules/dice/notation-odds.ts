import { range } from '../arithmetic';
import type { Dice } from './dice';
import { addDie, type Distribution, keptDistribution, mapValues, sumDistribution } from './distribution';
import { type Notation, notationBounds, type Term } from './notation';
import { totalAt, totalCount } from './totals';

/** In big-integer additions: about what a laptop does within one frame. */
const WORK_BUDGET = 150_000;
const WORK_PER_TOTAL = 6;
const WORK_PER_PRODUCT = 3;

/** The exact spread of totals, or undefined when working it out would hold up the screen. */
export function notationDistribution(notation: Notation): Distribution | undefined {
  if (estimateWork(notation) > WORK_BUDGET) return undefined;
  const totals = notation.terms
    .map((term) => mapValues(diceDistribution(term), (total) => total * term.times))
    .reduce(addTogether, new Map([[notation.modifier, 1n]]));
  return new Map([...totals].sort(([first], [second]) => first - second));
}

function addTogether(first: Distribution, second: Distribution): Distribution {
  const totals: Distribution = new Map();
  for (const [one, oneWays] of first) {
    for (const [other, otherWays] of second)
      totals.set(one + other, (totals.get(one + other) ?? 0n) + oneWays * otherWays);
  }
  return totals;
}

function estimateWork({ terms }: Notation): number {
  let work = 0;
  let totalsSoFar = 1;
  for (const [index, term] of terms.entries()) {
    const pairs = totalsSoFar * totalCount({ ...term, count: term.keep?.count ?? term.count });
    work += termWork(term) + (index > 0 ? pairs * WORK_PER_PRODUCT : 0);
    const { min, max } = notationBounds({ terms: terms.slice(0, index + 1), modifier: 0 });
    totalsSoFar = Math.min(pairs, max - min + 1);
  }
  return work;
}

function termWork({ count, sides, keep }: Term): number {
  const kept = keep?.count ?? count;
  const listing = kept * sides * WORK_PER_TOTAL;
  if (kept === 1) return listing;
  if (kept === count) return listing + (count * count * sides) / 2;
  return listing + (kept * sides) ** 2 / 4 + kept * sides * (count - kept + 1) * WORK_PER_PRODUCT;
}

function diceDistribution(term: Term): Distribution {
  const { count, keep } = term;
  if (term.digits) return new Map(range(1, totalCount(term)).map((place) => [totalAt(term, place), 1n]));
  if (!keep || keep.count === count) return sumDistribution(term);
  if (keep.count === 1) return keptDistribution(term, keep.which);
  const ways = highestWays(term, keep.count);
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

function pascalTriangle(depth: number): bigint[][] {
  let row = [1n];
  const rows = [row];
  while (rows.length <= depth) {
    row = addDie(row, 2);
    rows.push(row);
  }
  return rows;
}
