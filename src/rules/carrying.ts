/** The load at which climbing gets harder. */
export const HEAVY_LOAD = 5;

/** The most that someone can carry and still climb without a penalty. */
const LIGHT_LOAD = HEAVY_LOAD - 1;

/** How many pieces of `each` slots can be added before a load passes a limit. */
export function roomFor(each: number, load: number, limit: number | null): number {
  return limit === null || each === 0 ? Infinity : Math.max(0, Math.floor((limit - load) / each));
}

export function roomToClimb(each: number, load: number): number {
  return roomFor(each, load, LIGHT_LOAD);
}

/** How many pieces must go for a load to be light. */
export function excessToClimb(each: number, load: number): number {
  return Math.max(0, Math.ceil((load - LIGHT_LOAD) / each));
}
