import Fraction from 'fraction.js';
import { range } from '../arithmetic';
import { type Chances, passingFace } from './climb-chance';
import { wouldBite } from './climb-check';
import { type ClimbOutcome, faceOutcome, fail, type Landing, pass, type Slip, type Stance } from './climbing';
import { isOnRoute } from './footing';
import { chanceOf, type Hazard } from './hazards';

/** For each face of the d6, the landing at each face of the d4. */
function landingsOf(stance: Stance, chances: Chances, hazards: readonly Hazard[]): Landing[][] {
  return range(1, 6).map((face) => {
    const rolled = faceOutcome(face, chances);
    return range(1, 4).map((quarter) => (rolled === 'passed' ? pass(stance) : fail(stance, rolled, quarter, hazards)));
  });
}

/** What keys or the floor make of a face at every quarter, if that is one thing. */
function sharedOutcome({ length, legs }: Stance, landings: readonly Landing[]): ClimbOutcome | undefined {
  const [outcome, ...others] = new Set(landings.map((landing) => landing.outcome));
  if (others.length === 0) return outcome;
  const isTooLowToJam = ({ fall, footing }: Landing): boolean => !isOnRoute(footing) && fall <= length / legs / 4;
  const jams = landings.every((landing) => landing.outcome === 'fell-and-stuck' || isTooLowToJam(landing));
  return jams ? 'fell-and-stuck' : undefined;
}

export interface Stakes {
  faces: ClimbOutcome[];
  /** For each way of failing that some face gives, the landing at each face of the d4. */
  failures: { slip: Slip; landings: Landing[] }[];
  /** The longest fall, if there can be one. */
  worst?: Landing;
}

export function stakesOf(stance: Stance, chances: Chances, hazards: readonly Hazard[] = []): Stakes {
  const byFace = landingsOf(stance, chances, hazards);
  const faces = byFace.map((landings, index) => sharedOutcome(stance, landings) ?? faceOutcome(index + 1, chances));
  const slips = [...new Set(faces)].filter((outcome) => outcome !== 'passed');
  const falls = byFace.flat().filter(({ fall }) => fall > 0);
  return {
    faces,
    failures: slips.map((slip) => ({ slip, landings: byFace[faces.indexOf(slip)] ?? [] })),
    worst: falls.sort((one, other) => other.fall - one.fall)[0],
  };
}

/** The chance that one of a route's keys bites in this check. */
export function biteOdds(key: Hazard, stance: Stance, chances: Chances, hazards: readonly Hazard[]): Fraction {
  const landings = landingsOf(stance, chances, hazards).flat();
  const bitten = landings.filter((landing) => wouldBite(key, stance, landing));
  return new Fraction(bitten.length, landings.length).mul(chanceOf(key) ?? 6, 6);
}

/** The chance of passing every leg that is left. A placed key can give each leg chances of its own. */
export function finishingOf(
  stance: Stance,
  chancesAt: (leg: Stance) => Chances,
): { legsLeft: number; finishChance: Fraction } {
  const finishChance = new Fraction(passingFace(chancesAt(stance)), 6);
  const { footing, position } = pass(stance);
  if (footing === 'finished') return { legsLeft: 1, finishChance };
  const rest = finishingOf({ ...stance, position }, chancesAt);
  return { legsLeft: rest.legsLeft + 1, finishChance: finishChance.mul(rest.finishChance) };
}
