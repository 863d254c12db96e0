import type { ByKind, Entry } from '../entry';
import { replaces } from '../seal';
import { type Change, edit, type Indexers, type IndexKeys, indexedIf, LISTED, put, WAITING } from '../things/things';
import { learnKeys, perchId } from './climbing';

export const SENT_AHEAD = 'sent ahead';

/** Its total is how much was sent ahead with numbers of that length. */
export function ofLength(digits: number | ''): string {
  return `digits ${digits}`;
}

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
  numbers: ({ data }) => Object.entries(data.numbers).map(([id, number]) => put('number', id, () => ({ number }))),
  question: ({ id, data: { dissection, type, question } }) => [
    edit('findings', dissection, ({ answers }) => ({
      answers: [...answers, { question, answer: '', asked: id, waiting: true }],
      type,
    })),
  ],
  settlement: foldSettlement,
} satisfies ByKind<Change[]>;

export const settlingIndexers: Indexers = {
  number: () => ({ [LISTED]: 0 }),
  seal: ({ digits }): IndexKeys => (digits ? { [SENT_AHEAD]: 0, [ofLength(digits)]: 1 } : {}),
  verdict: ({ result }) => indexedIf(!result, WAITING),
};
