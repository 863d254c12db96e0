import type { RouteKind } from './climb-chance';
import type { Hazard } from './hazards';

type Placed = Pick<Hazard, 'place'>;

interface Course {
  kind: RouteKind;
  direction: 'up' | 'down';
  length: number;
  position: number;
}

/** Thirds of a route do not add up exactly. */
const ROUNDING = 1e-6;

/** A key's place in feet from where the climber set out, nearer end first. With no place, it is the whole route. */
function spanOf({ place }: Placed, { kind, direction, length }: Course): [near: number, far: number] {
  const [low, high] = place ?? [0, length];
  return kind !== 'tunnel' && direction === 'down' ? [length - high, length - low] : [low, high];
}

/** Whether a key is anywhere between two positions, both included. */
export function liesBetween(key: Placed, route: Course, one: number, other: number): boolean {
  const [near, far] = spanOf(key, route);
  return near <= Math.max(one, other) + ROUNDING && far >= Math.min(one, other) - ROUNDING;
}

/** Whether a key is on the way from just past where the climber stands, up to a position. */
export function liesAhead(key: Placed, stance: Course, upTo: number): boolean {
  const [near, far] = spanOf(key, stance);
  return near <= upTo + ROUNDING && far > stance.position + ROUNDING;
}
