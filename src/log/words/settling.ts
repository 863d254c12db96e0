import { passingFace } from '../../rules/climbing/climb-chance';
import { footingAt } from '../../rules/climbing/climbing';
import { facesFor } from '../../rules/dice/dice';
import { midSentence } from '../../rules/names';
import type { Data } from '../entry';
import { carcassLabel } from '../folds/dissection';
import { capitalised, present } from '../text';
import type { ClimbResult } from '../things/states';
import { attemptVerdict, changedFall, stingInWords, totalDamage, whereabouts } from './climbing';
import { roughFeet, spotInWords } from './feet';
import type { Wordings } from './words';

export function cutInWords({ who, carcass, best }: Data<'dissection'>): string {
  return `${who.name} cut ${midSentence(carcassLabel(carcass))}, with a best die of ${best}`;
}

export function checkInWords({ who, rolls, route }: Data<'attempt'>): string {
  return `${who.name} rolled ${facesFor(rolls, 'check')} on ${midSentence(route.name)}`;
}

function startInWords({ stance }: Data<'attempt'>): string {
  const footing = footingAt(stance.length, stance.position);
  return footing === 'part-way' ? spotInWords(stance, stance.position) : whereabouts(stance, stance.position, footing);
}

/** What the GM's prep makes of a check, and why that is not what the player saw. */
export function settledInWords(rolled: Data<'attempt'>, result: ClimbResult): string[] {
  const settled = { ...rolled, ...result };
  const harm = totalDamage(settled);
  const [chance, seen] = [passingFace(settled.chances), passingFace(rolled.chances)];
  return present([
    settled.stance.position !== rolled.stance.position &&
      `Worked out again with the same dice: the check before left ${rolled.who.name} ${startInWords(settled)}.`,
    chance !== seen && `The chance there is ${chance} in 6, not ${seen}.`,
    `${capitalised(attemptVerdict(settled))}${harm ? `: ${harm} damage` : ''}. Now ${whereabouts(settled.stance, settled.position, settled.footing)}.`,
    ...settled.stings.map(stingInWords),
    changedFall(settled),
  ]);
}

export const settlingWords = {
  seal: () => ({ headline: 'Bookkeeping' }),
  numbers: () => ({ headline: 'Bookkeeping' }),
  question: ({ data: { who, type, question } }, nameOf) => ({
    headline: `${nameOf(who)} asked the GM${type ? ` about ${type}` : ''}: ${question}`,
  }),
  settlement: ({ data: { who, route, result, edited } }, nameOf) => ({
    headline: `The GM ${edited ? 'ruled on' : 'settled'} ${nameOf(who)}’s check on ${midSentence(route.name)}`,
    outcome: present([
      result.outcome === 'passed' && 'A pass',
      result.fall > 0 && `A fall of ${roughFeet(result.fall)}: ${result.damage} damage`,
      result.footing === 'stuck' && 'Stuck',
      ...result.stings.map(stingInWords),
    ]),
  }),
} satisfies Wordings;
