export const FOOTINGS = ['start', 'part-way', 'hanging', 'stuck', 'finished'] as const;
export type Footing = (typeof FOOTINGS)[number];

export function isOnRoute(footing: Footing): boolean {
  return footing !== 'start' && footing !== 'finished';
}
