export const BITES = ['always', 'failure'] as const;

export const PENALTIES = ['usual', 'caught', 'held', 'plunge'] as const;
export type Penalty = (typeof PENALTIES)[number];

export const PENALTY_WORDS: Record<Penalty, string> = {
  usual: 'The usual fall or jam',
  caught: 'Fall one quarter, then stuck',
  held: 'No fall: stuck on the spot',
  plunge: 'Fall all the way, rope or not',
};

/** One key of a keyed route. */
export interface Hazard {
  name: string;
  text: string;
  bites: (typeof BITES)[number];
  modifier: number;
  /** Dice notation, or empty. */
  damage: string;
  penalty: Penalty;
}

/** Where several keys change the failure, the first one listed decides. */
export function penaltyOf(hazards: readonly Hazard[]): Penalty {
  return hazards.find((hazard) => hazard.penalty !== 'usual')?.penalty ?? 'usual';
}

export const BLANK_HAZARD: Hazard = { name: '', text: '', bites: 'failure', modifier: 0, damage: '', penalty: 'usual' };
