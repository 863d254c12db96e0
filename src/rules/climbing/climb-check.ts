import { sum } from '../arithmetic';
import { facesFor, type Roll, type Rolling, roll, rollTotal } from '../dice/dice';
import { rollTerms } from '../dice/notation';
import { parseNotation } from '../dice/notation-parser';
import type { Chances } from './climb-chance';
import { faceOutcome, fail, type Landing, pass, type Stance } from './climbing';
import { type Hazard, penaltyOf } from './hazards';

interface Sting<Key extends Hazard> {
  hazard: Key;
  damage: number | null;
}

function* sting<Key extends Hazard>(hazards: readonly Key[], failed: boolean): Rolling<Sting<Key>[]> {
  const stings: Sting<Key>[] = [];
  for (const hazard of hazards) {
    if (hazard.bites === 'failure' && !failed) continue;
    const parsed = parseNotation(hazard.damage);
    const rolled = parsed.ok ? yield* rollTerms('hazardDamage', parsed.notation) : undefined;
    stings.push({ hazard, damage: rolled ? Math.max(0, rolled.total) : null });
  }
  return stings;
}

export interface Check<Key extends Hazard> extends Landing {
  damage: number;
  stings: Sting<Key>[];
}

export function* check<Key extends Hazard>(
  stance: Stance,
  chances: Chances,
  hazards: readonly Key[] = [],
): Rolling<Check<Key>> {
  const outcome = faceOutcome(yield* rollTotal('check', 1, 6), chances);
  const landing =
    outcome === 'passed' ? pass(stance) : fail(stance, outcome, yield* rollTotal('quarters', 1, 4), penaltyOf(hazards));
  const damage = yield* rollTotal('fallDamage', landing.damageDice, 6);
  return { ...landing, damage, stings: yield* sting(hazards, outcome !== 'passed') };
}

/**
 * A check again, from the faces that were rolled, for someone who knows all the route's keys. Only the `unfelt` ones
 * are still to bite. A changed fall keeps as many of its dice as it can.
 */
export function* recheck<Key extends Hazard>(
  stance: Stance,
  chances: Chances,
  rolls: readonly Roll[],
  keys: { all: readonly Hazard[]; unfelt: readonly Key[] },
): Rolling<Check<Key> & { fallFaces: number[] }> {
  const outcome = faceOutcome(sum(facesFor(rolls, 'check')), chances);
  const quarter = sum(facesFor(rolls, 'quarters'));
  const landing = outcome === 'passed' ? pass(stance) : fail(stance, outcome, quarter, penaltyOf(keys.all));
  const rolled = facesFor(rolls, 'fallDamage').slice(0, landing.damageDice);
  const fallFaces = [...rolled, ...(yield* roll('fallDamage', landing.damageDice - rolled.length, 6))];
  return { ...landing, fallFaces, damage: sum(fallFaces), stings: yield* sting(keys.unfelt, outcome !== 'passed') };
}
