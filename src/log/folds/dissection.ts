import type { ByKind, Data, Entry } from '../entry';
import type { CarcassFields, Major, StatblockFields } from '../schemas/dissection';
import { nameKey, present } from '../text';
import { type Change, CONFLICTED, edit, LISTED, listedUnlessRemoved, put, type Shelvers, shelvedIf } from '../things';
import { GROUND, type Haul, LOOSE, UNFINISHED } from './hauls';
import { crush } from './party';

interface Answer {
  question: string;
  answer: string;
}

export interface DissectionThings {
  carcass: CarcassFields;
  statblock: StatblockFields;
  /** What is still to be settled after the roll. Only a dissection with questions or major dice has one. */
  findings: { questions: number; answers: Answer[]; major: Major | null; awaitsGm: boolean; overruled: boolean };
  cuts: { by: string; conflicts: string[] };
  guide: { type: string; answers: Answer[] };
}

export const BLANK_CARCASS: CarcassFields = { name: '', type: '', ownTable: false, keeper: '', removed: false };
export const BLANK_STATBLOCK: StatblockFields = { facts: [], component: '', rows: null };

type Carcass = Data<'dissection'>['carcass'];

export function carcassLabel({ name, type }: Carcass): string {
  return name && type ? `${name} (${type})` : name || type || 'a machine';
}

/** A carcass that is neither prepared nor named cannot be told from another of its type. */
export function cutsId({ id, name, type }: Carcass): string | undefined {
  return id ?? (name ? nameKey(`${name}, ${type}`) : undefined);
}

export function componentId(dissectionId: string): string {
  return `${dissectionId}m`;
}

function component(dissectionId: string, holder: string, major: Major, source = 'a machine'): Change {
  return put('haul', componentId(dissectionId), (haul): Haul | undefined => {
    if (major.result !== 'component') return haul && { ...haul, withdrawn: true };
    const found = haul ?? { ...LOOSE, picked: true, source, major: 'broken', held: { [holder]: 1 } };
    return { ...found, withdrawn: false, name: major.component ?? `the major component of ${found.source}` };
  });
}

function foldDissection({ id, data }: Entry<'dissection'>): Change[] {
  const { who, carcass, major, options, slots, split } = data;
  const source = carcassLabel(carcass);
  const cuts = cutsId(carcass);
  return present([
    slots > 0 &&
      put('haul', id, () => ({
        ...LOOSE,
        name: options.join(' or '),
        options,
        picked: false,
        source,
        room: data.room,
        major: false,
        held: { [GROUND]: slots },
      })),
    split.questions + split.major > 0 &&
      put('findings', id, () => ({
        questions: split.questions,
        answers: [],
        major,
        awaitsGm: split.major > 0 && !major,
        overruled: false,
      })),
    major?.result === 'component' && component(id, who.id, major, source),
    major?.result === 'crushed' && crush(who.id, id, true),
    cuts &&
      put('cuts', cuts, (earlier) => {
        if (!earlier || data.again) return earlier ?? { by: who.name, conflicts: [] };
        return { ...earlier, conflicts: [...earlier.conflicts, `${earlier.by} and ${who.name} both cut ${source}.`] };
      }),
  ]);
}

export const dissectionFolds = {
  carcass: ({ data }) => [put('carcass', data.id, (carcass = BLANK_CARCASS) => ({ ...carcass, ...data.set }))],
  statblock: ({ data }) => [put('statblock', data.id, (block = BLANK_STATBLOCK) => ({ ...block, ...data.set }))],
  dissection: foldDissection,
  answer: ({ data: { dissection, type, question, answer } }) => [
    edit('findings', dissection, ({ answers }) => ({ answers: [...answers, { question, answer }] })),
    put('guide', nameKey(type), (page = { type, answers: [] }) => {
      const known = page.answers.some((other) => other.question === question && other.answer === answer);
      return known ? page : { ...page, answers: [...page.answers, { question, answer }] };
    }),
  ],
  ruling: ({ data: { dissection, who, major, reworded } }) =>
    present([
      edit('findings', dissection, (findings) => ({
        major,
        awaitsGm: false,
        overruled: findings.overruled || (!!findings.major && findings.major.result !== major.result),
      })),
      component(dissection, who.id, major),
      !reworded && crush(who.id, dissection, major.result === 'crushed'),
    ]),
} satisfies ByKind<Change[]>;

export const dissectionShelves: Shelvers = {
  carcass: listedUnlessRemoved,
  findings: ({ questions, answers, awaitsGm }) => shelvedIf(awaitsGm || answers.length < questions, UNFINISHED),
  cuts: ({ conflicts }) => shelvedIf(conflicts.length > 0, CONFLICTED),
  guide: () => ({ [LISTED]: 0 }),
};
