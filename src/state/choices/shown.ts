import type { Signal } from '@preact/signals';
import { lastChoice } from './drafts';

/** The route of a screen that shows results. */
export type Place = 'dissect' | 'climb' | 'dice' | 'machines' | `machine/${string}`;

/** The id of the entry on show. Undefined on a fresh launch, and empty once a result has been put away. */
function shownAt(place: Place): Signal<string | undefined> {
  return lastChoice('tab', `shown.${place}`);
}

export function shownId(place: Place): string | undefined {
  return shownAt(place).value;
}

let justRolled: string | undefined;

/** For a result from earlier, whose dice have long since landed. */
export function showAgain(place: Place, id: string): void {
  shownAt(place).value = id;
}

export function markRolled(id: string): void {
  justRolled = id;
}

export function showResult(place: Place, id: string): void {
  markRolled(id);
  showAgain(place, id);
}

/** True once for each new result, so that its dice do not roll again when the screen is next opened. */
export function claimRoll(id: string): boolean {
  if (id !== justRolled) return false;
  justRolled = undefined;
  return true;
}

export function putResultAway(place: Place): void {
  showAgain(place, '');
}
