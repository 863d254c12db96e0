import type { ByKind } from '../entry';
import { GM_SEAT } from '../seats';
import { type Change, edit, put } from '../things/things';
import { SOLE } from './campaign';

export const gameFolds = {
  game: ({ data: { name } }) => [put('game', SOLE, () => ({ name, gmPhones: 0, sealing: false }))],
  sealing: ({ data }) => [edit('game', SOLE, () => ({ sealing: data.allowed }))],
  seat: ({ data: { taken, left, claims } }) => [
    edit('game', SOLE, ({ gmPhones }) => ({
      gmPhones: Math.max(0, gmPhones + Number(taken.id === GM_SEAT) - Number(left?.id === GM_SEAT)),
    })),
    ...[...new Set(claims)].map((id) => put('claim', id, (earlier) => earlier ?? { seat: taken.id })),
  ],
} satisfies ByKind<Change[]>;
