import { withShort } from '../clashes';
import type { ByKind, Data, Entry } from '../entry';
import type { CarcassFields, Major, StatblockFields } from '../schemas/dissection';
import { nameKey, present } from '../text';
import type { Answer, Haul } from '../things/states';
import { begin, type Change, edit, type Indexers, indexedIf, LISTED, OPENED, put, WAITING } from '../things/things';
import { GROUND, LOOSE, UNFINISHED } from './hauls';
import { awaitCut, crush } from './party';

export const BLANK_CARCASS: CarcassFields = { name: '', type: '', keeper: '', removed: false, count: undefined };
export const BLANK_STATBLOCK: StatblockFields = { facts: [], component: '', rows: null };

type Carcass = Data<'dissection'>['carcass'];

export function carcassLabel({ name, type }: Carcass): string {
  return name && type ? `${name} (${type})` : name || type || 'a machine';
}

/** A carcass that is neither prepared nor named cannot be told from another of its type. */
export function cutsId({ id, name, type }: Carcass): string | undefined {
  return id ?? (name ? nameKey(`${name}, ${type}`) : undefined);
}

/** The GM's carcasses of one type. */
export function ofType(type: string): string {
  return `of ${nameKey(type)}`;
}

export function componentId(dissectionId: string): string {
  return `${dissectionId}m`;
}

function unfound(holder: string, source = 'a machine'): Haul {
  return { ...LOOSE, name: '', picked: true, source, major: 'broken', held: { [holder]: 1 } };
}

/** With no result yet, it stays out of sight until one comes. A name given by hand stays until a ruling gives another. */
function withMajor(haul: Haul, major: Major | null): Haul {
  if (major?.result !== 'component') return { ...haul, overruled: true, awaited: !major };
  const ruledName = major.component;
  const name = (ruledName === haul.ruledName && haul.name) || ruledName || `the major component of ${haul.source}`;
  return { ...haul, name, ruledName, overruled: false, awaited: false };
}

function foldDissection({ id, author, data }: Entry<'dissection'>): Change[] {
  const { who, carcass, major, options, slots, split } = data;
  const source = carcassLabel(carcass);
  const cuts = cutsId(carcass);
  const cutOn = author ?? who.id;
  const isAwaited = split.major > 0 && !major;
  return present([
    slots > 0 &&
      begin('haul', id, () => ({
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
      begin('findings', id, () => ({
        questions: split.questions,
        answers: [],
        major,
        awaitsGm: isAwaited,
        overruled: false,
      })),
    (isAwaited || major?.result === 'component') &&
      begin('haul', componentId(id), () => withMajor(unfound(who.id, source), major)),
    isAwaited && awaitCut(who.id, id),
    major?.result === 'crushed' && crush(who.id, id, true),
    cuts &&
      put('cuts', cuts, (earlier) => {
        if (!earlier || data.again) return earlier ?? { by: who.name, first: id, cutOn, times: 1 };
        if (earlier.times < (data.group ?? 1)) return { ...earlier, times: earlier.times + 1 };
        // A phone is in no clash with itself. Older releases let it redo a cut that it had made again.
        if (earlier.cutOn === cutOn) return { ...earlier, recut: true };
        return { ...earlier, ...withShort(earlier, { entry: id, to: earlier.first, name: source }) };
      }),
  ]);
}

function withAnswer(
  answers: readonly Answer[],
  { id, data: { question, answer, asked, edited } }: Entry<'answer'>,
): Answer[] {
  const given = { question, answer, by: id, ...(asked && { asked }) };
  if (!asked || !answers.some((other) => other.asked === asked)) return [...answers, given];
  return answers.map((other) => (other.asked === asked && (other.waiting || edited) ? given : other));
}

function isAmong(answers: readonly Answer[], { question, answer }: Answer): boolean {
  return answers.some((other) => other.question === question && other.answer === answer);
}

function foldAnswer(entry: Entry<'answer'>): Change[] {
  const { dissection, type } = entry.data;
  return [
    edit('findings', dissection, ({ answers }) => ({ answers: withAnswer(answers, entry), type })),
    put('guide', nameKey(type), (page = { type, answers: [] }) =>
      isAmong(page.answers, entry.data) ? page : { ...page, answers: withAnswer(page.answers, entry) },
    ),
  ];
}

function foldCorrection({ id, data }: Entry<'correction'>): Change[] {
  const { dissection, of, wasType, type, question, answer } = data;
  const corrected = { question, answer, by: of, correctedBy: id };
  const inPlace = (answers: readonly Answer[]): Answer[] =>
    answers.map((other) => (other.by === of ? { ...other, ...corrected } : other));
  const without = (answers: readonly Answer[]): Answer[] => answers.filter(({ by }) => by !== of);
  const moves = nameKey(wasType) !== nameKey(type);
  return present([
    edit('findings', dissection, ({ answers }) => ({ answers: inPlace(answers), type })),
    moves && edit('guide', nameKey(wasType), ({ answers }) => ({ answers: without(answers) })),
    put('guide', nameKey(type), (page) => {
      const answers = page?.answers ?? [];
      if (isAmong(without(answers), corrected)) return { type, answers: without(answers) };
      return { type, answers: moves ? [...without(answers), corrected] : inPlace(answers) };
    }),
  ]);
}

/** Each thing knows for itself whether it still waits, so a second settlement changes none of them. */
function foldRuling({ id, data }: Entry<'ruling'>): Change[] {
  const { dissection, who, source, major, reworded, settles, noted } = data;
  const stillWaits = !!(settles && noted);
  const component = put('haul', componentId(dissection), (haul) => {
    if (settles ? !haul?.awaited : !haul && major.result !== 'component') return haul;
    return { ...withMajor(haul ?? unfound(who.id, source), major), awaited: stillWaits, ruledBy: id };
  });
  return present([
    edit('findings', dissection, (findings) => {
      const overruled =
        findings.overruled || (!findings.awaitsGm && !!findings.major && findings.major.result !== major.result);
      return settles && !findings.awaitsGm
        ? {}
        : {
            major,
            awaitsGm: stillWaits,
            overruled,
            ...(settles && { settledBy: [...(findings.settledBy ?? []), id] }),
          };
    }),
    // Later moves repeat the name that it gives, so they must go if this does.
    { ...component, refounds: !!major.component },
    !reworded && crush(who.id, dissection, major.result === 'crushed', settles, stillWaits),
  ]);
}

export const dissectionFolds = {
  carcass: ({ data }) => [put('carcass', data.id, (carcass = BLANK_CARCASS) => ({ ...carcass, ...data.set }))],
  statblock: ({ data }) => [put('statblock', data.id, (block = BLANK_STATBLOCK) => ({ ...block, ...data.set }))],
  dissection: foldDissection,
  answer: foldAnswer,
  correction: foldCorrection,
  ruling: foldRuling,
} satisfies ByKind<Change[]>;

export const dissectionIndexers: Indexers = {
  carcass: ({ removed, keeper, type, opener }) => ({
    ...indexedIf(!removed && !!opener, OPENED),
    ...indexedIf(!removed, LISTED),
    ...indexedIf(!removed && !!keeper, ofType(type)),
  }),
  findings: ({ questions, answers, awaitsGm, major }) => ({
    ...indexedIf((awaitsGm && !major) || answers.length < questions, UNFINISHED),
    ...indexedIf(awaitsGm || answers.some(({ waiting }) => waiting), WAITING),
  }),
  guide: ({ answers }) => indexedIf(answers.length > 0, LISTED),
};
