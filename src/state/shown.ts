import type { Signal } from '@preact/signals';
import { withShortNames } from '../log/clipping';
import type { Entry } from '../log/entry';
import { lastChoice } from './drafts';
import { useQuery } from './query';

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

/** The entry on show, unless it has been undone or this view may not see it. */
export function useShownEntry(place: Place): Entry | undefined {
  const id = shownId(place);
  const found = useQuery(async (reader) => (id ? reader.entry(id) : undefined), [id]);
  return found && !found.void ? withShortNames(found.entry) : undefined;
}
