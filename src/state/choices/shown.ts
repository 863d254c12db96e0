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

export function showResult(place: Place, id: string): void {
  shownAt(place).value = id;
}

export function putResultAway(place: Place): void {
  showResult(place, '');
}
