import Fraction from 'fraction.js';
import { range } from '../arithmetic';
import { draw, type Rolling, roll } from '../dice/dice';
import { type Distribution, keptDistribution } from '../dice/distribution';
import { chance } from '../dice/odds';
import type { House } from '../house';
import { changeHealth } from './health';

export interface Handling {
  skilled: boolean;
  accustomed: boolean;
  wrongSupplies: boolean;
  setUp: boolean;
}

export interface Edge {
  label: string;
  /** 1 for advantage, -1 for disadvantage. */
  sign: 1 | -1;
}

interface Pool {
  count: number;
  keep: 'highest' | 'lowest';
}

function edges(...candidates: [applies: boolean, label: string, sign: 1 | -1][]): Edge[] {
  return candidates.filter(([applies]) => applies).map(([, label, sign]) => ({ label, sign }));
}

export function operatorEdges({ skilled, accustomed, wrongSupplies }: Handling): Edge[] {
  return edges(
    [skilled, 'skilled', 1],
    [!skilled, 'unskilled', -1],
    [!accustomed, 'not accustomed', -1],
    [wrongSupplies, 'wrong supplies', -1],
  );
}

export function breakdownEdges({ skilled, wrongSupplies, setUp }: Handling): Edge[] {
  return edges([wrongSupplies, 'wrong supplies', 1], [!setUp, 'not set up', 1], [skilled, 'skilled operator', -1]);
}

export function poolFor(applying: readonly Edge[], rule: House['advantage']): Pool {
  const ups = applying.filter((edge) => edge.sign > 0).length;
  const downs = applying.length - ups;
  const net = { stack: ups - downs, net: Math.sign(ups - downs), any: Math.sign(ups) - Math.sign(downs) }[rule];
  return { count: 1 + Math.abs(net), keep: net < 0 ? 'lowest' : 'highest' };
}

export function operatorPool(handling: Handling, house: House): Pool {
  return poolFor(operatorEdges(handling), house.advantage);
}

export function keptOf({ keep }: Pool, faces: readonly number[]): number {
  return keep === 'highest' ? Math.max(...faces) : Math.min(...faces);
}

/** A player's own Operator dice. Across a table they say only the one that counts. */
export function* callOut({ count, keep }: Pool, isSpoken: boolean): Rolling<number[]> {
  return yield { purpose: 'operator', count, sides: 6, called: true, keep: isSpoken && count > 1 ? keep : undefined };
}

const FACES = range(1, 6);

function throwsOf(count: number): number[][] {
  return count === 0 ? [[]] : throwsOf(count - 1).flatMap((rest) => FACES.map((face) => [face, ...rest]));
}

/**
 * The die that would have counted, had the player known their true pool. The app draws one of the throws that fit what
 * was called, and then drops a die at random or adds one, which leaves the odds exact.
 */
function* trueDie(called: readonly number[], known: Pool, pool: Pool): Rolling<number> {
  const die = keptOf(known, called);
  if (known.count === pool.count && known.keep === pool.keep) return die;
  const fitting =
    called.length === known.count ? [called] : throwsOf(known.count).filter((faces) => keptOf(known, faces) === die);
  const [thrown = []] = yield* draw('throw', 1, fitting);
  const faces = yield* draw('dropped', pool.count, thrown);
  while (faces.length < pool.count) faces.push(...(yield* draw('added', 1, FACES)));
  return keptOf(pool, faces);
}

function* rollPool(purpose: string, pool: Pool): Rolling<number> {
  return keptOf(pool, yield* roll(purpose, pool.count, 6));
}

interface Run {
  operator: number;
  breakdown: number;
  works: boolean;
  wear: boolean;
  catastrophe: boolean;
  health: number;
}

function strain(breakdown: number, health: number): Pick<Run, 'wear' | 'catastrophe'> {
  return { wear: breakdown === health, catastrophe: breakdown > health };
}

function beats(operator: number, breakdown: number): boolean {
  return operator > breakdown;
}

/** Dice that were rolled by someone who may not know that the supplies are wrong. */
interface Called {
  faces: readonly number[];
  pool: Pool;
}

export function* operate(health: number, handling: Handling, house: House, called?: Called): Rolling<Run> {
  const pool = operatorPool(handling, house);
  const operator = yield* called ? trueDie(called.faces, called.pool, pool) : rollPool('operator', pool);
  const breakdown = yield* rollPool('breakdown', poolFor(breakdownEdges(handling), house.advantage));
  const { wear, catastrophe } = strain(breakdown, health);
  const works = beats(operator, breakdown);
  return { operator, breakdown, works, wear, catastrophe, health: changeHealth(health, wear ? -1 : 0) };
}

interface RunOdds {
  works: Fraction;
  wear: Fraction;
  catastrophe: Fraction;
  /** Up to and including the first catastrophe, with wear and no repair. */
  meanRunsToCatastrophe: Fraction;
}

export function runOdds(health: number, handling: Handling, house: House): RunOdds {
  const distributionOf = (applying: Edge[]): Distribution => {
    const { count, keep } = poolFor(applying, house.advantage);
    return keptDistribution({ count, sides: 6 }, keep);
  };
  const operator = distributionOf(operatorEdges(handling));
  const breakdown = distributionOf(breakdownEdges(handling));

  let works = new Fraction(0);
  for (const face of breakdown.keys()) {
    const beaten = chance(operator, (rolled) => beats(rolled, face));
    works = works.add(beaten.mul(chance(breakdown, (rolled) => rolled === face)));
  }

  const wearAt = (level: number): Fraction => chance(breakdown, (face) => strain(face, level).wear);
  const catastropheAt = (level: number): Fraction => chance(breakdown, (face) => strain(face, level).catastrophe);
  let runs = new Fraction(1);
  for (let level = 1; level <= health; level++) {
    runs = wearAt(level)
      .mul(runs)
      .add(1)
      .div(wearAt(level).add(catastropheAt(level)));
  }
  return { works, wear: wearAt(health), catastrophe: catastropheAt(health), meanRunsToCatastrophe: runs };
}

/** "the lowest of 3d6". */
export function poolInWords({ count, keep }: Pool): string {
  return count > 1 ? `the ${keep} of ${count}d6` : '1d6';
}
