import { stingInWords } from './climbing';
import type { Wordings } from './words';

export const settlingWords = {
  seal: () => ({ headline: 'Bookkeeping' }),
  question: ({ data: { who, type, question } }, nameOf) => ({
    headline: `${nameOf(who)} asked the GM${type ? ` about ${type}` : ''}: ${question}`,
  }),
  settlement: ({ data: { who, route, result } }, nameOf) => ({
    headline: `The GM settled ${nameOf(who)}’s check on ${route.name}`,
    outcome: result.stings.map(stingInWords),
  }),
} satisfies Wordings;
