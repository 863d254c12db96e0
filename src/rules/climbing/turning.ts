import type { Stance } from './climbing';

/** Facing the other way, at the same height. */
export function turnedRound(stance: Stance): Stance {
  const direction = stance.direction === 'up' ? 'down' : 'up';
  return { ...stance, direction, position: Math.max(0, stance.length - stance.position) };
}
