import Fraction from 'fraction.js';
import { sum } from '../arithmetic';
import { draw, type Rolling, roll, rollTotal } from '../dice/dice';
import { type Distribution, keptDistribution, mapValues } from '../dice/distribution';
import { chance } from '../dice/odds';
import type { House } from '../house';
import { listTable, type TableRow } from '../tables/table';
import { changeHealth } from './health';

export const BREACH_RADIUS = 30;
export const GROANING_ROW = 7;
export const SILENT_ROW = 8;
const OMEN_ROW = 9;

export const STOCK_CATASTROPHES: TableRow[] = listTable([
  'It explodes.',
  'Its power supply tears itself apart, and will need rebuilding.',
  'The power supply lashes out.',
  'Pieces shear off and skitter across the floor.',
  'Something that should have had a guard on it catches a bystander.',
  'What comes out is nearly right, and badly wrong.',
  'The whole frame starts to groan under the strain.',
  'Seemingly nothing.',
  'A flash, a clang and an odd smell. Nobody is hurt.',
]).rows;

interface Scene {
  health: number;
  size: number;
  /** Null without a core, or with an empty one. */
  spiritHp: number | null;
  nearby: readonly string[];
  advantage: boolean;
}

export interface Catastrophe {
  row: number;
  health: number;
  destroyed: boolean;
  supplyBroken: boolean;
  outputSpoiled: boolean;
  breach: boolean;
  breachDamage?: number;
  breachDamageOnSave?: number;
  damage?: number;
  damageOnSave?: number;
  radius?: number;
  victims?: string[];
  delay?: number;
  nextAdvantage?: boolean;
}

function onSave(damage: number): number {
  return Math.floor(damage / 2);
}

function tableSides(house: House): number {
  return house.ninthRow === 'd9' ? 9 : 8;
}

function rowFor(face: number, advantage: boolean, house: House): number {
  return house.ninthRow === 'second-eight' && advantage && face === SILENT_ROW ? OMEN_ROW : face;
}

function* rowEffects(row: number, { health, size, spiritHp, nearby }: Scene): Rolling<Partial<Catastrophe>> {
  function* breaches(inSix: number): Rolling<boolean> {
    return spiritHp !== null && (yield* rollTotal('breach', 1, 6)) <= inSix;
  }
  function* shaken(): Rolling<number> {
    return changeHealth(health, -(yield* rollTotal('healthLoss', 1, 3)));
  }
  // With nobody near, these change nothing, so nobody is asked to roll them.
  function* harm(purpose: string, count: number, sides: number): Rolling<number> {
    return sum(yield { purpose, count, sides, byApp: nearby.length === 0 });
  }
  switch (row) {
    case 1: {
      const damage = yield* rollTotal('damage', 3, 6);
      const radius = Math.max(10, 2 * size);
      return { damage, radius, victims: [...nearby], health: 0, destroyed: true, breach: spiritHp !== null };
    }
    case 2:
      return { supplyBroken: true, health: yield* shaken(), breach: yield* breaches(4) };
    case 3: {
      const damage = yield* harm('damage', 2, 6);
      const victims = yield* draw('who', yield* harm('victims', 1, 6), nearby);
      return {
        damage,
        damageOnSave: onSave(damage),
        victims,
        health: changeHealth(health, -1),
        breach: yield* breaches(1),
      };
    }
    case 4:
      return { health: yield* shaken() };
    case 5:
      return { damage: yield* harm('damage', 1, 8), victims: yield* draw('who', 1, nearby) };
    case 6:
      return { outputSpoiled: true, health: changeHealth(health, -1) };
    case GROANING_ROW:
    case SILENT_ROW:
      return { delay: yield* rollTotal('delay', 1, 6), nextAdvantage: row === SILENT_ROW };
    default:
      return {};
  }
}

export function* catastrophe(scene: Scene, house: House): Rolling<Catastrophe> {
  const faces = yield* roll('table', scene.advantage ? 2 : 1, tableSides(house));
  const row = rowFor(Math.max(...faces), scene.advantage, house);
  const unharmed = { health: scene.health, destroyed: false, supplyBroken: false, outputSpoiled: false, breach: false };
  const outcome = { row, ...unharmed, ...(yield* rowEffects(row, scene)) };
  if (!outcome.breach || scene.spiritHp === null) return outcome;
  return { ...outcome, breachDamage: scene.spiritHp, breachDamageOnSave: onSave(scene.spiritHp) };
}

/** The row whose words the table hears, or null when nothing shows. */
export function apparentRow(row: number, house: House): number | null {
  if (row !== SILENT_ROW) return row;
  return house.ninthRow === 'flavour' ? OMEN_ROW : null;
}

/** The chance that a catastrophe ends on `row` once every reroll is done. */
export function endingChance(row: number, house: House): Fraction {
  if (row === GROANING_ROW || row === SILENT_ROW) return new Fraction(0);
  const rowsWith = (advantage: boolean): Distribution =>
    mapValues(keptDistribution({ count: advantage ? 2 : 1, sides: tableSides(house) }, 'highest'), (face) =>
      rowFor(face, advantage, house),
    );
  const plain = (wanted: number): Fraction => chance(rowsWith(false), (rolled) => rolled === wanted);
  const advantaged = (wanted: number): Fraction => chance(rowsWith(true), (rolled) => rolled === wanted);
  // Row 7 leads back to a plain roll and row 8 to an advantaged one: two linear equations, solved for the plain roll.
  const advantagedRolls = plain(SILENT_ROW).div(new Fraction(1).sub(advantaged(SILENT_ROW)));
  const ends = plain(row).add(advantagedRolls.mul(advantaged(row)));
  const restarts = plain(GROANING_ROW).add(advantagedRolls.mul(advantaged(GROANING_ROW)));
  return ends.div(new Fraction(1).sub(restarts));
}
