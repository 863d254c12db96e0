import { clamp } from '../arithmetic';

export const FULL_HEALTH = 6;

export function changeHealth(health: number, by: number): number {
  return clamp(health + by, 0, FULL_HEALTH);
}
