import type { ByKind } from '../entry';
import { GM_SEAT } from '../seats';
import { type Change, edit, put } from '../things/things';
import { SOLE } from './campaign';

export const gameFolds = {
  game: ({ data: { name } }) => [put('game', SOLE, () => ({ name, gmPhones: 0, answers: {} }))],
  // A yes is for one phone's prep. A no stops them all.
  sealing: ({ author = '', data: { allowed } }) => [
    edit('game', SOLE, ({ answers }) => {
      const others = Object.entries(answers).map(([other, answer]) => [other, answer && allowed]);
      return { answers: { ...Object.fromEntries(others), [author]: allowed } };
    }),
  ],
  clash: ({ data: { entry, cuts } }) => [
    cuts
      ? edit('cuts', cuts.id, ({ shorts }) => ({ shorts: shorts?.filter((short) => short.entry !== entry) }))
      : put('acceptance', entry, () => ({})),
  ],
  seat: ({ author = '', data: { taken, left, claims } }) => [
    edit('game', SOLE, ({ gmPhones, answers }) => ({
      gmPhones: Math.max(0, gmPhones + Number(taken.id === GM_SEAT) - Number(left?.id === GM_SEAT)),
      answers: taken.id === GM_SEAT && left?.id !== GM_SEAT ? { [author]: false, ...answers } : answers,
    })),
    ...[...new Set(claims)].map((id) => put('claim', id, (earlier) => earlier ?? { seat: taken.id })),
  ],
} satisfies ByKind<Change[]>;
