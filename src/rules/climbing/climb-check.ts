import { type Rolling, rollTotal } from '../dice/dice';
import { rollTerms } from '../dice/notation';
import { parseNotation } from '../dice/notation-parser';
import type { Chances } from './climb-chance';
import { faceOutcome, fail, type Landing, pass, type Stance } from './climbing';
import { chanceOf, type Hazard } from './hazards';
import { liesAhead, liesBetween } from './places';

interface Sting<Key extends Hazard> {
  hazard: Key;
  damage: number | null;
}

export interface Check<Key extends Hazard> extends Landing {
  damage: number;
  stings: Sting<Key>[];
  /** The keys that would have bitten, but for their own chance. */
  missed: Key[];
}

/** Whether a key bites in a check that ends so, but for any chance of its own. */
export function wouldBite(key: Hazard, stance: Stance, { outcome, reached, position }: Landing): boolean {
  if (outcome !== 'passed' && liesBetween(key, stance, reached, position)) return true;
  return key.bites === 'always' && liesAhead(key, stance, reached);
}

export function* sting<Key extends Hazard>(hazard: Key): Rolling<Sting<Key>> {
  const parsed = parseNotation(hazard.damage);
  const rolled = parsed.ok ? yield* rollTerms('hazardDamage', parsed.notation) : undefined;
  return { hazard, damage: rolled ? Math.max(0, rolled.total) : null };
}

export function* check<Key extends Hazard>(
  stance: Stance,
  chances: Chances,
  hazards: readonly Key[] = [],
): Rolling<Check<Key>> {
  const outcome = faceOutcome(yield* rollTotal('check', 1, 6), chances);
  const landing =
    outcome === 'passed' ? pass(stance) : fail(stance, outcome, yield* rollTotal('quarters', 1, 4), hazards);
  const damage = yield* rollTotal('fallDamage', landing.damageDice, 6);
  const stings: Sting<Key>[] = [];
  const missed: Key[] = [];
  for (const hazard of hazards.filter((each) => wouldBite(each, stance, landing))) {
    const chance = chanceOf(hazard);
    if (chance && (yield* rollTotal('keyChance', 1, 6)) > chance) missed.push(hazard);
    else stings.push(yield* sting(hazard));
  }
  return { ...landing, damage, stings, missed };
}
