/** Heads a part of a level, and is no name for one. */
export const PART_OF_LEVEL =
  /^(?:the )?(?:(?:keyed |map |room |dungeon |area )?(?:locations?|rooms|areas|key|descriptions)|overview|introduction|background|history|summary|hooks|rumou?rs|factions|(?:random )?encounters|(?:wandering )?monsters|bestiary|treasure|notes|appendix)$/i;

/** Whether any dungeon might have this heading, so that it does not say which one is meant. */
export function isCommonHeading(heading: string): boolean {
  return PART_OF_LEVEL.test(heading) || /^(?:level|floor|deck) \S+$/i.test(heading);
}
