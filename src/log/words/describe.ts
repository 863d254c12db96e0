import type { Roll } from '../../rules/dice';
import { type ByKind, type Entry, handle, type Kind } from '../entry';
import { campaignWords } from './campaign';
import { climbingWords } from './climbing';
import { dissectionWords } from './dissection';
import { machineWords } from './machines';
import { partyWords } from './party';
import type { Namer, Wordings, Words } from './words';

const WORDINGS: Wordings = { ...campaignWords, ...partyWords, ...dissectionWords, ...climbingWords, ...machineWords };

export const TOPICS = {
  Dissections: ['dissection', 'answer', 'ruling', 'carcass', 'statblock'],
  Salvage: ['move'],
  Climbs: ['attempt', 'shift', 'route', 'hazard'],
  Machines: ['run', 'catastrophe', 'repair', 'machine', 'works', 'round'],
  Party: ['character'],
  Dice: ['roll', 'table-roll'],
  Notes: ['note'],
  Rules: ['house', 'table', 'major-replaced'],
} satisfies Record<string, Kind[]>;
export type Topic = keyof typeof TOPICS | 'Other';

const TOPIC_OF = new Map(
  Object.entries(TOPICS).flatMap(([topic, kinds]) => kinds.map((kind) => [kind as Kind, topic])),
);

export function topicOf({ kind }: Entry): Topic {
  return (TOPIC_OF.get(kind) ?? 'Other') as Topic;
}

/** The one wording of an entry, for the log screen, search and exports. */
export function wordsOf(entry: Entry, nameOf: Namer): Required<Words> {
  const words = handle(WORDINGS, entry, nameOf) ?? { headline: 'An entry from a newer Bismuth. Update to read it.' };
  return { outcome: [], working: [], ...words };
}

export function entryAsText(entry: Entry, nameOf: Namer): string {
  const { headline, outcome } = wordsOf(entry, nameOf);
  return [headline, ...outcome].reduce((text, line) => `${text}${/[.!?…]$/.test(text) ? '' : '.'} ${line}`);
}

const ownRolls = ({ data }: { data: { rolls?: Roll[] } }): Roll[] => data.rolls ?? [];

const ROLLS: ByKind<Roll[]> = {
  dissection: ownRolls,
  attempt: ownRolls,
  machine: ownRolls,
  works: ownRolls,
  repair: ownRolls,
  roll: ownRolls,
  'table-roll': ownRolls,
  run: ({ data }) => [{ purpose: 'operator', sides: 6, faces: [data.operator] }, ...(data.mishap?.rolls ?? [])],
  catastrophe: ({ data }) => data.mishap?.rolls ?? [],
};

export function rollsOf(entry: Entry): Roll[] {
  return handle(ROLLS, entry) ?? [];
}
