import { midSentence } from '../../rules/names';
import type { Named } from '../schemas/fields';
import { GM_SEAT } from '../seats';
import type { Namer, Wordings } from './words';

/** "the GM’s" or "Moth’s". */
function whose(seat: Named, nameOf: Namer): string {
  return `${seat.id === GM_SEAT ? 'the GM' : nameOf(seat)}’s`;
}

export const gameWords = {
  game: ({ data }) => ({ headline: `The game began: ${data.name}` }),
  sealing: ({ data }) => ({
    headline: data.allowed ? 'The GM allows sealed prep' : 'The GM keeps secrets on their own phone',
  }),
  withdrawn: () => ({ headline: 'Withdrawn' }),
  clash: ({ data: { cuts } }) => ({
    headline: cuts ? `There were two of ${midSentence(cuts.name)}, so both cuts stand` : 'A clash was accepted',
  }),
  seat: ({ data: { taken, left } }, nameOf) => ({
    headline: left
      ? `A phone moved from ${whose(left, nameOf)} seat to ${whose(taken, nameOf)}`
      : `A phone took ${whose(taken, nameOf)} seat`,
  }),
} satisfies Wordings;
