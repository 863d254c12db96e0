/** The first value of each is the default. */
export const HOUSE_RULES = {
  haul: ['sum', 'tens'],
  extremes: ['certain', 'never-certain'],
  advantage: ['stack', 'net', 'any'],
  ninthRow: ['second-eight', 'flavour', 'd9'],
} as const;

export type House = { [Key in keyof typeof HOUSE_RULES]: (typeof HOUSE_RULES)[Key][number] };

export const DEFAULT_HOUSE: House = { haul: 'sum', extremes: 'certain', advantage: 'stack', ninthRow: 'second-eight' };
