import type { House } from '../../rules/house';
import { calledFaces, rollWorking, tableTotals } from './tray';
import { edited, type FieldWords, phrases, type Wordings } from './words';

export const HOUSE_NAMES: { [Key in keyof House]: { rule: string; values: Record<House[Key], string> } } = {
  haul: { rule: 'Size of hauls', values: { sum: 'The sum', tens: 'By tens' } },
  extremes: { rule: 'Sure things', values: { certain: 'Possible', 'never-certain': 'Never' } },
  advantage: { rule: 'Advantage', values: { stack: 'Stacks', net: 'Net', any: 'Any' } },
  ninthRow: { rule: 'The ninth row', values: { 'second-eight': 'Second 8', flavour: 'Flavour', d9: 'A d9' } },
};

const HOUSE_WORDS: FieldWords<House> = Object.fromEntries(
  Object.entries(HOUSE_NAMES).map(([key, { rule, values }]) => [
    key,
    (value: string) => `${rule} “${(values as Record<string, string>)[value]}”`,
  ]),
);

export const campaignWords = {
  note: ({ data }) => ({ headline: data.text }),
  replacement: () => ({ headline: 'A note was changed' }),
  house: ({ data }) => ({ headline: edited('House rules', phrases(data.set, HOUSE_WORDS)) }),
  table: ({ data: { name, set } }) => ({ headline: `Table ${set.removed ? 'put away' : 'saved'}: ${name}` }),
  'major-replaced': ({ data }) => ({
    headline: `The GM ${data.replaced ? 'replaced' : 'reset'} the major-component table`,
  }),
  roll: ({ data }) =>
    data.calledFor
      ? { headline: `${data.label}: ${calledFaces(data).join(', ')}` }
      : { headline: `${data.label || 'Rolled'} ${data.notation}: ${data.total}`, working: rollWorking(data) },
  'table-roll': ({ data }) => ({ headline: `${data.table}, ${tableTotals(data)}: ${data.text}` }),
} satisfies Wordings;
