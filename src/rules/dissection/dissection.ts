import { sum } from '../arithmetic';
import { type Rolling, roll } from '../dice/dice';
import { type Distribution, mapValues, sumDistribution } from '../dice/distribution';
import type { House } from '../house';
import { listTable, rowAt, type TableRow } from '../tables/table';

export const CATEGORIES = ['questions', 'minor', 'major'] as const;
export type Category = (typeof CATEGORIES)[number];
export type Split = Record<Category, number>;

export const INT_BONUS = { least: -5, most: 10 };

export const MAJOR_RESULTS = ['crushed', 'nothing', 'component'] as const;
export type MajorResult = (typeof MAJOR_RESULTS)[number];

export interface MajorRow extends TableRow {
  result?: MajorResult;
}

export const STOCK_MINOR: TableRow[] = listTable([
  'copper wire / fibre-optic wire',
  'batteries / manganese dioxide',
  'propylene glycol',
  'springs and synthetic tendon / solder',
  'servomotors / electric pistons',
  'contact adhesive / screws and bolts',
  'insulating sheaths / graphite blocks',
  'status LEDs / lightbulbs',
  'metal skeleton / external plates',
  'mechanical eye / bismuth brain',
]).rows;

export const MAJOR_NAMES: Record<MajorResult, string> = {
  crushed: 'Crushed hand',
  nothing: 'Nothing',
  component: 'Component',
};

export const MAJOR_WORDS: Record<MajorResult, string> = {
  crushed: 'The works close on a hand and crush it',
  nothing: 'Nothing comes out whole',
  component: 'A major component comes free, broken but fixable',
};

export const STOCK_MAJOR: MajorRow[] = [
  { low: 1, high: 5, result: 'crushed', text: MAJOR_WORDS.crushed },
  { low: 6, high: 8, result: 'nothing', text: MAJOR_WORDS.nothing },
  { low: 9, high: 10, result: 'component', text: MAJOR_WORDS.component },
];

export function poolSize(intBonus: number, skilled: boolean): number {
  return Math.max(1, 2 + intBonus + (skilled ? 2 : 0));
}

/** Keeps as much of a chosen split as the pool allows; the rest of the dice go to minor components. */
export function fitSplit(wanted: Omit<Split, 'minor'>, pool: number): Split {
  const major = Math.min(wanted.major, pool);
  const questions = Math.min(wanted.questions, pool - major);
  return { questions, minor: pool - major - questions, major };
}

function slotsFor(total: number, haul: House['haul']): number {
  return haul === 'tens' && total > 0 ? Math.floor(total / 10) + 1 : total;
}

interface Dissection {
  questions: number;
  slots: number;
  row: number | null;
  best: number | null;
}

export function* dissect(split: Split, house: House): Rolling<Dissection> {
  const total = sum(yield* roll('minor', split.minor, 10));
  const major = yield* roll('major', split.major, 10);
  return {
    questions: split.questions,
    slots: slotsFor(total, house.haul),
    row: split.minor > 0 ? total % 10 : null,
    best: split.major > 0 ? Math.max(...major) : null,
  };
}

/** A row lists its options with " / " between them. Row 0 is the tenth. */
export function minorOptions(rows: readonly TableRow[], row: number): string[] {
  return splitOptions(rowAt(rows, row || 10)?.text ?? '');
}

function splitOptions(text: string): string[] {
  return text.split(/\s+\/\s+/).map((option) => option.trim());
}

export function majorOutcome(rows: readonly MajorRow[], best: number): { result: MajorResult; text: string } {
  const { result = 'nothing', text = MAJOR_WORDS.nothing } = rowAt(rows, best) ?? {};
  return { result, text };
}

export function slotDistribution(dice: number, haul: House['haul']): Distribution {
  return mapValues(sumDistribution({ count: dice, sides: 10 }), (total) => slotsFor(total, haul));
}

/** What people usually ask about a machine. */
export const USUAL_FACTS = ['HD', 'AC', 'Attacks', 'Purpose'];
