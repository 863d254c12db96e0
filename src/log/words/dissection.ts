import { sum } from '../../rules/arithmetic';
import { midSentence } from '../../rules/names';
import { carcassLabel } from '../folds/dissection';
import type { StatblockFields } from '../schemas/dissection';
import { plural, present, signed } from '../text';
import { askGm, majorInWords, minorWorking } from './cut';
import type { Wordings } from './words';

export function statblockLines({ facts = [], component }: Partial<StatblockFields>): string[] {
  return present([
    ...facts.map(({ label, value }) => `${label}: ${value || 'none'}`),
    component && `Major component: ${component}`,
  ]);
}

export const dissectionWords = {
  carcass: ({ data: { name, created, set } }) => ({
    headline: `Carcass ${created ? 'ready to cut' : set.removed ? 'put away' : 'edited'}: ${name}`,
  }),
  statblock: ({ data: { name, set } }) => ({
    headline: `Statblock of ${midSentence(name)}`,
    outcome: statblockLines(set),
  }),
  dissection: ({ data }, nameOf) => {
    const { who, carcass, split, slots, options, best, major, intBonus, skilled } = data;
    const haul = slots > 0 ? `: ${plural(slots, 'slot')} of ${options.join(' or ')}` : '';
    return {
      headline: `${nameOf(who)} dissected ${midSentence(carcassLabel(carcass))}${haul}`,
      outcome: present([
        data.again && 'It had been cut before',
        split.questions > 0 && `${plural(split.questions, 'question')} to ask`,
        best !== null && (major ? majorInWords(major) : askGm(best)),
      ]),
      working: present([
        `Pool: 2, INT ${signed(intBonus)}${skilled ? ', skill +2' : ''}: ${sum(Object.values(split))}d10`,
        slots > 0 && `Minor: ${minorWorking(data)}`,
        best !== null && `Major: the best die is ${best}`,
      ]),
    };
  },
  answer: ({ data: { type, question, answer } }) => ({
    headline: `Learned${type ? ` of ${type}` : ''}: ${question ? `${question} – ` : ''}${answer || 'answered aloud'}`,
  }),
  correction: ({ data: { type, question, answer } }) => ({
    headline: `Field guide corrected${type && ` for ${type}`}: ${question && `${question} – `}${answer || 'taken out'}`,
  }),
  ruling: ({ data: { who, major, noted } }, nameOf) => ({
    headline: `${noted ? `${nameOf(who)} noted the GM’s word` : `The GM ruled on ${nameOf(who)}’s cut`}: ${majorInWords(major)}`,
  }),
} satisfies Wordings;
