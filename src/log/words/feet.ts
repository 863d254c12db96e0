import { formatFeet, heightAt, type Stance } from '../../rules/climbing/climbing';

// A 4 on the d4 is 99.9% of the way, which leaves figures such as 119.9 ft. Those belong in the working.

const SHORTFALL = 0.00101;
const TOLERANCE = 0.001;

export function roughFeet(feet: number): string {
  if (feet > 0 && feet < 0.5) return 'a few inches';
  const whole = Math.ceil(feet);
  const short = whole - feet;
  return short > TOLERANCE && short <= whole * SHORTFALL ? `almost ${formatFeet(whole)}` : formatFeet(feet);
}

/** Undefined unless the position is a hair short of the route's end. */
export function almostThere(stance: Omit<Stance, 'position'>, position: number): string | undefined {
  const left = stance.length - position;
  if (left <= 0 || left > (stance.length / stance.legs) * SHORTFALL) return undefined;
  if (stance.kind === 'tunnel') return 'almost at the end';
  return `almost at the ${stance.direction === 'up' ? 'top' : 'bottom'}`;
}

export function measuredSpot(stance: Omit<Stance, 'position'>, position: number, feet = roughFeet): string {
  return stance.kind === 'tunnel' ? `${feet(position)} in` : `${feet(heightAt(stance, position))} up`;
}

export function spotInWords(stance: Omit<Stance, 'position'>, position: number, feet = roughFeet): string {
  return almostThere(stance, position) ?? measuredSpot(stance, position, feet);
}
