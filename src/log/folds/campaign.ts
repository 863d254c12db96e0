import { DEFAULT_HOUSE, type House } from '../../rules/house';
import type { ByKind } from '../entry';
import type { TableFields } from '../schemas/campaign';
import { type Change, edit, LISTED, put, type Shelvers, shelvedIf } from '../things';

export interface CampaignThings {
  note: { text: string; on?: string; place?: string; replaced?: boolean };
  /** Of a note that has a newer version. */
  replacements: { count: number };
  house: House;
  table: TableFields;
  /** By the campaign, on some phone, that holds the replacement. */
  majorReplaced: { by: Record<string, boolean> };
}

/** The id of a thing that a campaign has one of. */
export const SOLE = 'sole';

/** The ids of the tables that stand in for stock ones. */
export const SLOTS = ['minor', 'major', 'machines', 'catastrophes', 'symptoms'] as const;
export type Slot = (typeof SLOTS)[number];

export function isSlot(id: string): id is Slot {
  return SLOTS.some((slot) => slot === id);
}

export const BLANK_TABLE: TableFields = { name: '', die: { count: 1, sides: 6 }, rows: [], removed: false };

export const campaignFolds = {
  note: ({ id, data }) => [put('note', id, () => data)],
  replacement: ({ data }) => [
    edit('note', data.note, () => ({ replaced: true })),
    put('replacements', data.note, (earlier) => ({ count: (earlier?.count ?? 0) + 1 })),
  ],
  house: ({ data }) => [put('house', SOLE, (house = DEFAULT_HOUSE) => ({ ...house, ...data.set }))],
  table: ({ data }) => [put('table', data.id, (table = BLANK_TABLE) => ({ ...table, ...data.set }))],
  'major-replaced': ({ data }) => [
    put('majorReplaced', SOLE, (notice) => ({ by: { ...notice?.by, [data.keeper]: data.replaced } })),
  ],
} satisfies ByKind<Change[]>;

export const campaignShelves: Shelvers = {
  note: ({ on, replaced }) => (on && !replaced ? { [on]: 0 } : {}),
  table: ({ id, removed }) => shelvedIf(!removed && !isSlot(id), LISTED),
};
