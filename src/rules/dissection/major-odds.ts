import type Fraction from 'fraction.js';
import { keptDistribution } from '../dice/distribution';
import { chance } from '../dice/odds';
import { type MajorResult, type MajorRow, majorOutcome } from './dissection';

export function majorChance(dice: number, rows: readonly MajorRow[], result: MajorResult): Fraction {
  const best = keptDistribution({ count: Math.max(1, dice), sides: 10 }, 'highest');
  return chance(best, (face) => dice > 0 && majorOutcome(rows, face).result === result);
}
