import { sum } from '../arithmetic';

export interface Dice {
  count: number;
  sides: number;
  /** Read as tens and units, not added up: a d66 is two d6, and a d666 three. */
  digits?: boolean;
}

export interface DiceRequest extends Dice {
  purpose: string;
  /** A draw such as "which victim", which no physical die suits. */
  byApp?: boolean;
  /** A player rolls it elsewhere and calls out the faces, whatever dice this phone uses. */
  called?: boolean;
  /** Only this die of them need be given. */
  keep?: 'highest' | 'lowest';
  /** Whose dice they are, when several people roll in one action. */
  whose?: string;
}

export interface Roll {
  purpose: string;
  sides: number;
  faces: number[];
}

/** A rule that asks for its dice one roll at a time, so app dice, real dice and tests drive the same code. */
export type Rolling<Outcome> = Generator<DiceRequest, Outcome, number[]>;

export type DiceSource = (request: DiceRequest) => number[];

export interface Resolved<Outcome> {
  outcome: Outcome;
  rolls: Roll[];
}

export function* roll(purpose: string, count: number, sides: number): Rolling<number[]> {
  return count > 0 ? yield { purpose, count, sides } : [];
}

export function* rollTotal(purpose: string, count: number, sides: number): Rolling<number> {
  return sum(yield* roll(purpose, count, sides));
}

/** Draws up to `count` different members of `pool`, each equally likely. */
export function* draw<Member>(purpose: string, count: number, pool: readonly Member[]): Rolling<Member[]> {
  if (count >= pool.length) return [...pool];
  const left = [...pool];
  const drawn: Member[] = [];
  while (drawn.length < count) {
    const faces = yield { purpose, count: 1, sides: left.length, byApp: true };
    drawn.push(...left.splice(sum(faces) - 1, 1));
  }
  return drawn;
}

export function resolve<Outcome>(rolling: Rolling<Outcome>, source: DiceSource): Resolved<Outcome> {
  const rolls: Roll[] = [];
  let step = rolling.next([]);
  while (!step.done) {
    const { purpose, sides, byApp } = step.value;
    const faces = source(step.value);
    if (!byApp) rolls.push({ purpose, sides, faces });
    step = rolling.next(faces);
  }
  return { outcome: step.value, rolls };
}

export function facesFor(rolls: readonly Roll[], purpose: string): number[] {
  return rolls.find((made) => made.purpose === purpose)?.faces ?? [];
}

export function formatDice({ count, sides, digits }: Dice): string {
  if (digits) return `d${`${sides}`.repeat(count)}`;
  if (count > 1) return `${count}d${sides}`;
  // A list of 66 rows has a die of 66 sides, which is not what d66 means.
  return sides === 66 || sides === 666 ? `d${sides} (1–${sides})` : `d${sides}`;
}
