import '../../state/reading/upkeep';

// The parts of the first screen that need the database. They load while the rest is being painted.

export { BelowStakes } from './BelowStakes';
export { CarcassChoice } from './CarcassChoice';
export { DissectionResult } from './result/DissectionResult';
export { roll } from './roll';
