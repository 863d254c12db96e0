import { type ByKind, isEmpty } from '../entry';
import type { SpotFields } from '../schemas/prep';
import { nameKey } from '../text';
import { type Change, type Indexers, indexedIf, LISTED, listedUnlessRemoved, put } from '../things/things';

export const BLANK_SPOT: SpotFields = { kind: 'note', order: 0, name: '', note: [], done: false, told: false };

export const prepFolds = {
  level: ({ data }) => [
    put('level', data.id, (level) => ({ name: '', finished: false, removed: false, ...level, ...data.set })),
  ],
  room: ({ data }) => [
    put('room', data.id, (room) => {
      const spots = { ...room?.spots };
      for (const [id, spot] of Object.entries(data.spots)) {
        // Only the entry that places a thing gives its kind, and a later edit must not bring it back without that.
        if (!spot) delete spots[id];
        else if (spot.kind || spots[id]) spots[id] = { ...BLANK_SPOT, ...spots[id], ...spot };
      }
      return { level: '', label: '', order: 0, ...room, ...data.set, spots };
    }),
  ],
  reading: ({ data }) => [
    put('reading', data.level, (reading) => {
      const all = Object.entries({ ...reading?.fields, ...data.fields });
      return { fields: Object.fromEntries(all.flatMap(([id, fields]) => (fields ? [[id, fields]] : []))) };
    }),
  ],
  'carcass-type': ({ data }) => [put('carcassType', nameKey(data.name), () => data)],
} satisfies ByKind<Change[]>;

export const prepIndexers: Indexers = {
  level: listedUnlessRemoved,
  room: ({ level, spots }) => {
    const indexKeys = [level, ...Object.keys(spots)];
    return isEmpty(spots) ? {} : Object.fromEntries(indexKeys.map((indexKey) => [indexKey, 0]));
  },
  carcassType: ({ statblock: { facts, component, rows } }) =>
    indexedIf(facts.length > 0 || !!component || !!rows, LISTED),
};
