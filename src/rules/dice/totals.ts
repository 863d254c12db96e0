import { clamp, range, sum } from '../arithmetic';
import type { Dice } from './dice';

export function totalOf({ digits }: Pick<Dice, 'digits'>, faces: readonly number[]): number {
  return digits ? Number(faces.join('')) : sum(faces);
}

/** How many different totals the dice can show. */
export function totalCount({ count, sides, digits }: Dice): number {
  return digits ? sides ** count : count * (sides - 1) + 1;
}

/** The first total, the second and so on. On a d66 the seventh is 21. Past the last, it counts on. */
export function totalAt(dice: Dice, place: number): number {
  if (!dice.digits) return dice.count + place - 1;
  const beyond = Math.max(0, place - totalCount(dice));
  const fromZero = (place - beyond - 1).toString(dice.sides).padStart(dice.count, '0');
  return Number(fromZero) + Number('1'.repeat(dice.count)) + beyond;
}

/** How many of the dice's totals are no greater than this number. */
export function placeOf(dice: Dice, total: number): number {
  if (!dice.digits) return clamp(total - dice.count + 1, 0, totalCount(dice));
  return range(1, totalCount(dice)).findLast((place) => totalAt(dice, place) <= total) ?? 0;
}

export function leastTotal(dice: Dice): number {
  return totalAt(dice, 1);
}

export function greatestTotal(dice: Dice): number {
  return totalAt(dice, totalCount(dice));
}
