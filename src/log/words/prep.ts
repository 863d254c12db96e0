import { isEmpty } from '../entry';
import type { LevelFields } from '../schemas/prep';
import { plural } from '../text';
import { statblockLines } from './dissection';
import { edited, either, type FieldWords, phrases, type Wordings } from './words';

const LEVEL_WORDS: FieldWords<LevelFields> = {
  name: (name) => `named ${name}`,
  sendAhead: either('sent ahead', 'no longer sent ahead'),
  finished: either('finished', 'open again'),
  removed: either('removed', 'brought back'),
};

export function levelName({ name }: { name: string }): string {
  return name || 'Loose notes';
}

export const prepWords = {
  level: ({ data }) => ({
    headline: edited(`Level ${levelName(data)}`, isEmpty(data.set) ? ['corrected'] : phrases(data.set, LEVEL_WORDS)),
  }),
  room: ({ data: { name, spots } }) => {
    const changes = Object.values(spots).flatMap((spot) => {
      if (!spot || spot.kind) return spot ? 'placed' : 'taken out';
      return phrases(spot, { done: either('done', 'not done'), note: () => 'note changed' });
    });
    return { headline: edited(`Prep of ${name}`, changes) };
  },
  'carcass-type': ({ data }) => ({
    headline: `Statblock of every ${data.name}`,
    outcome: statblockLines(data.statblock),
  }),
  reading: () => ({ headline: 'What the paste read' }),
  paste: ({ data: { levels, things } }) => ({
    headline: `Prep pasted: ${plural(things, 'thing')}`,
    outcome: levels.map((name) => levelName({ name })),
  }),
  revision: () => ({ headline: 'The GM corrected something' }),
} satisfies Wordings;
