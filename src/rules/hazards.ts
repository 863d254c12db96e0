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

export const EXAMPLE_HAZARDS: Hazard[] = [
  {
    ...BLANK_HAZARD,
    name: 'Live wires',
    text: 'Every third handhold is carrying current.',
    bites: 'always',
    damage: '1d4',
  },
  {
    ...BLANK_HAZARD,
    name: 'Flooding pipe',
    text: 'A valve knocks open somewhere above, and scalding water follows.',
    modifier: -1,
    damage: '2d6',
  },
  {
    ...BLANK_HAZARD,
    name: 'Hungry gears',
    text: 'A turning wheel breaks the fall, and does not let go.',
    damage: '1d8',
    penalty: 'caught',
  },
  { ...BLANK_HAZARD, name: 'Things in the walls', text: 'The clatter carries. Behind the plating, small legs unfold.' },
  {
    ...BLANK_HAZARD,
    name: 'Rotten anchors',
    text: 'The wall is more rust than metal, and the pitons zip out one after another.',
    penalty: 'plunge',
  },
  {
    ...BLANK_HAZARD,
    name: 'Weeping sealant',
    text: 'The tacky surface grips a hand well, and a sliding body far too well.',
    modifier: 1,
    penalty: 'held',
  },
];
