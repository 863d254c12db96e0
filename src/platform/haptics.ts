const PATTERNS = { roll: [14], harm: [50, 40, 90] };

export type Buzz = keyof typeof PATTERNS;

export const canVibrate: boolean = 'vibrate' in navigator;

export function vibrate(buzz: Buzz): void {
  if (canVibrate) navigator.vibrate(PATTERNS[buzz]);
}
