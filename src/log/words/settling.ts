import { midSentence } from '../../rules/names';
import type { Data } from '../entry';
import { carcassLabel } from '../folds/dissection';
import { present } from '../text';
import { stingInWords } from './climbing';
import { roughFeet } from './feet';
import type { Wordings } from './words';

export function cutInWords({ who, carcass, best }: Data<'dissection'>): string {
  return `${who.name} cut ${midSentence(carcassLabel(carcass))}, with a best die of ${best}`;
}

export const settlingWords = {
  seal: () => ({ headline: 'Bookkeeping' }),
  question: ({ data: { who, type, question } }, nameOf) => ({
    headline: `${nameOf(who)} asked the GM${type ? ` about ${type}` : ''}: ${question}`,
  }),
  settlement: ({ data: { who, route, result } }, nameOf) => ({
    headline: `The GM settled ${nameOf(who)}’s check on ${midSentence(route.name)}`,
    outcome: present([
      result.fall > 0 && `A fall of ${roughFeet(result.fall)}: ${result.damage} damage`,
      result.footing === 'stuck' && 'Stuck',
      ...result.stings.map(stingInWords),
    ]),
  }),
} satisfies Wordings;
