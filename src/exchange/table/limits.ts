export const MAX_ROWS = 2000;
export const MAX_BYTES = 1024 * 1024;
export const MAX_ROW_LENGTH = 10_000;
export const MAX_COLUMNS = 20;
export const MAX_TABLE_DICE = 100;
export const MAX_TABLE_SIDES = 10_000;

/** Leaves room for every row of a full table to wrap many times. */
export const MAX_LINES = MAX_ROWS * 10;
export const MAX_CELLS = MAX_ROWS * 50;
