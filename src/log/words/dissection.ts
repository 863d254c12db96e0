import { sum } from '../../rules/arithmetic';
import { facesFor } from '../../rules/dice';
import type { Data } from '../entry';
import { carcassLabel } from '../folds/dissection';
import type { Major, StatblockFields } from '../schemas/dissection';
import { plural, present, signed } from '../text';
import { addition } from './dice';
import type { Wordings } from './words';

export function minorWorking({ rolls, row, house, slots }: Data<'dissection'>): string {
  const faces = facesFor(rolls, 'minor');
  const byTens = house.haul === 'tens' ? `; by tens that is ${slots}` : '';
  return `${addition(faces, sum(faces))}, so row ${row}${byTens}`;
}

export function majorInWords({ text, component }: Major): string {
  return component ? `${text} (${component})` : text;
}

export function askGm(best: number): string {
  return `Tell the GM your best die was ${best}`;
}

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
    headline: `Statblock of ${name}`,
    outcome: statblockLines(set),
  }),
  dissection: ({ data }, nameOf) => {
    const { who, carcass, split, slots, options, best, major, intBonus, skilled } = data;
    const haul = slots > 0 ? `: ${plural(slots, 'slot')} of ${options.join(' or ')}` : '';
    return {
      headline: `${nameOf(who)} dissected ${carcassLabel(carcass)}${haul}`,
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
    headline: `Learned${type ? ` of ${type}` : ''}: ${question ? `${question} – ` : ''}${answer}`,
  }),
  ruling: ({ data: { who, major } }, nameOf) => ({
    headline: `The GM ruled on ${nameOf(who)}’s cut: ${majorInWords(major)}`,
  }),
} satisfies Wordings;
