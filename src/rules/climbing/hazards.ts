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
  /** From and to, in feet from the foot of a climb or the mouth of a tunnel. With none, it is everywhere. */
  place: [number, number] | null;
  /** In 6, whenever it would otherwise bite. */
  chance: number | null;
}

export const MOST_CHANCE = 5;

/** A modifier or a changed failure is always there. */
export function mayHaveChance({ modifier, penalty }: Hazard): boolean {
  return modifier === 0 && penalty === 'usual';
}

export function chanceOf(hazard: Hazard): number | null {
  return mayHaveChance(hazard) ? hazard.chance : null;
}

/** Where several keys change the failure, the first one listed decides. */
export function penaltyOf(hazards: readonly Hazard[]): Penalty {
  return hazards.find((hazard) => hazard.penalty !== 'usual')?.penalty ?? 'usual';
}

export const BLANK_HAZARD: Hazard = {
  name: '',
  text: '',
  bites: 'failure',
  modifier: 0,
  damage: '',
  penalty: 'usual',
  place: null,
  chance: null,
};
