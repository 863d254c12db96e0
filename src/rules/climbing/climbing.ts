import { numeral } from '../numerals';
import type { Chances, RouteKind } from './climb-chance';
import type { Footing } from './footing';
import { type Hazard, type Penalty, penaltyOf } from './hazards';
import { liesAhead, liesBetween } from './places';

export const DIRECTIONS = ['up', 'down'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const LENGTH = { least: 1, most: 10_000 };
export const MOST_LEGS = 100;

export const CLIMB_OUTCOMES = ['passed', 'fell', 'stuck', 'fell-and-stuck'] as const;
export type ClimbOutcome = (typeof CLIMB_OUTCOMES)[number];

const QUARTERS = [0.25, 0.5, 0.75, 0.999];
const TOLERANCE = 0.001;

export interface Stance {
  kind: RouteKind;
  direction: Direction;
  length: number;
  legs: number;
  position: number;
  roped: boolean;
}

export type Slip = Exclude<ClimbOutcome, 'passed'>;

export interface Landing {
  outcome: ClimbOutcome;
  reached: number;
  fall: number;
  position: number;
  footing: Footing;
  damageDice: number;
}

export function faceOutcome(face: number, { climb, crawl }: Chances): ClimbOutcome {
  const slips = face > (climb ?? 6);
  const jams = face > (crawl ?? 6);
  if (slips) return jams ? 'fell-and-stuck' : 'fell';
  return jams ? 'stuck' : 'passed';
}

function stretchOf({ length, legs, position }: Stance): number {
  return Math.min(length / legs, length - position);
}

/** The keys with a place whose modifier applies to this check. */
export function placedModifiers<Key extends Hazard>(hazards: readonly Key[], stance: Stance): Key[] {
  const end = stance.position + stretchOf(stance);
  return hazards.filter((hazard) => hazard.place && hazard.modifier !== 0 && liesAhead(hazard, stance, end));
}

export function heightAt({ direction, length }: Pick<Stance, 'direction' | 'length'>, position: number): number {
  return direction === 'up' ? position : length - position;
}

export function footingAt(length: number, position: number): Footing {
  if (length - position <= TOLERANCE) return 'finished';
  return position > 0 ? 'part-way' : 'start';
}

export function pass(stance: Stance): Landing {
  const reached = stance.position + stretchOf(stance);
  const footing = footingAt(stance.length, reached);
  const position = footing === 'finished' ? stance.length : reached;
  return { outcome: 'passed', reached: position, fall: 0, position, footing, damageDice: 0 };
}

function penalised(slip: Slip, { kind }: Stance, penalty: Penalty): Slip {
  if (penalty === 'usual') return slip;
  if (kind === 'tunnel' || penalty === 'held') return 'stuck';
  return penalty === 'caught' ? 'fell-and-stuck' : 'fell';
}

/** Where a failed check leaves the climber, for one face of the d4. */
export function fail(stance: Stance, rolledSlip: Slip, quarter: number, hazards: readonly Hazard[] = []): Landing {
  const reached = stance.position + stretchOf(stance) * (QUARTERS[quarter - 1] ?? 0);
  const penalty = penaltyOf(hazards.filter((hazard) => liesBetween(hazard, stance, reached, reached)));
  const slip = penalised(rolledSlip, stance, penalty);
  if (slip === 'stuck') return { outcome: slip, reached, fall: 0, position: reached, footing: 'stuck', damageDice: 0 };

  const height = heightAt(stance, reached);
  const checked = slip === 'fell-and-stuck' || (stance.roped && penalty !== 'plunge');
  const fall = checked ? Math.min(stance.length / stance.legs / 4, height) : height;
  // The nudge keeps a fall of exactly 25 ft from rounding down when thirds of a route leave it a hair short.
  const damageDice = Math.round(fall / 10 + 1e-9);
  if (height - fall <= TOLERANCE) {
    const position = stance.direction === 'up' ? 0 : stance.length;
    return { outcome: 'fell', reached, fall, position, footing: footingAt(stance.length, position), damageDice };
  }
  const position = stance.direction === 'up' ? reached - fall : reached + fall;
  return { outcome: slip, reached, fall, position, footing: slip === 'fell' ? 'hanging' : 'stuck', damageDice };
}

export function formatFeet(feet: number): string {
  const scale = feet < 10 ? 100 : 10;
  const rounded = Math.round(feet * scale) / scale;
  // 14.985 ft must not read as 15, which would be a die more of damage.
  const overstates = Number.isInteger(rounded) && rounded - feet > TOLERANCE;
  return `${numeral(overstates ? Math.floor(feet * scale) / scale : rounded)} ft`;
}
