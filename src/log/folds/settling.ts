import { isOnRoute } from '../../rules/climbing/footing';
import { turnedRound } from '../../rules/climbing/turning';
import type { ByKind, Entry } from '../entry';
import { replaces } from '../seals/seal';
import type { ClimbResult, States } from '../things/states';
import { type Change, edit, type Indexers, type IndexKeys, indexedIf, LISTED, put, WAITING } from '../things/things';
import { learnKeys, perchId } from './climbing';

export const SENT_AHEAD = 'sent ahead';

/** Its total is how much was sent ahead with numbers of that length. */
export function ofLength(digits: number | ''): string {
  return `digits ${digits}`;
}

/** Someone who has turned round since their check stays so, unless it turns out to have taken them off the route. */
function settledPlace(
  { stance, turned }: States['perch'],
  { position, footing }: ClimbResult,
): Partial<States['perch']> {
  if (!turned) return { stance: { ...stance, position }, footing };
  const asRolled = { ...turnedRound(stance), position };
  return isOnRoute(footing) ? { stance: turnedRound(asRolled), footing } : { stance: asRolled, footing, turned: false };
}

/** Folds run in id order, so of several settlements the first counts, unless the GM has edited one. */
function foldSettlement({ id, data }: Entry<'settlement'>): Change[] {
  const { attempt, who, route, result, edited, stays } = data;
  return [
    edit('verdict', attempt, (verdict) => (verdict.result && !edited ? {} : { result, by: id })),
    edit('perch', perchId(who.id, route.id), (perch) =>
      perch.movedBy === attempt && (!perch.settled || edited)
        ? { settled: true, ...(!stays && settledPlace(perch, result)) }
        : {},
    ),
    ...learnKeys({ route, stings: result.stings }),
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
