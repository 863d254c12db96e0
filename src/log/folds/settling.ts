import type { ByKind, Entry } from '../entry';
import { replaces } from '../seal';
import { type Change, edit, type Indexers, indexedIf, put, WAITING } from '../things/things';
import { learnKeys, perchId } from './climbing';

/** Folds run in id order, so of several settlements the first counts, unless the GM has edited one. */
function foldSettlement({ id, data }: Entry<'settlement'>): Change[] {
  const { attempt, who, route, result, edited, stays } = data;
  const { position, footing, stings } = result;
  return [
    edit('verdict', attempt, (verdict) => (verdict.result && !edited ? {} : { result, by: id })),
    edit('perch', perchId(who.id, route.id), ({ movedBy, settled, stance }) =>
      movedBy === attempt && (!settled || edited)
        ? { settled: true, ...(!stays && { stance: { ...stance, position }, footing }) }
        : {},
    ),
    ...learnKeys({ route, stings }),
  ];
}

export const settlingFolds = {
  seal: ({ author, data: { subject, ...sealed } }) => [
    put('seal', subject, (earlier) =>
      earlier && !replaces(sealed, earlier) ? earlier : { ...sealed, by: sealed.version && author },
    ),
  ],
  question: ({ id, data: { dissection, type, question } }) => [
    edit('findings', dissection, ({ answers }) => ({
      answers: [...answers, { question, answer: '', asked: id, waiting: true }],
      type,
    })),
  ],
  settlement: foldSettlement,
} satisfies ByKind<Change[]>;

export const settlingIndexers: Indexers = {
  verdict: ({ result }) => indexedIf(!result, WAITING),
};
