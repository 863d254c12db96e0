import type { VNode } from 'preact';
import { dayInWords, dayOf, timeOf } from '../../log/dates';
import { syncStatus } from '../../state/reading/start-cache';
import { seating } from '../../state/view';

/** For a character who is played on another phone: how old their load, skills and injuries may be here. */
export function NumbersAge({ id, name }: { id: string; name: string }): VNode | null {
  const heard = syncStatus.value.heard?.[id];
  if (!heard || id === seating().seat) return null;
  return (
    <p class="muted">
      {name}’s numbers are as of {dayOf(heard) === dayOf(Date.now()) ? timeOf(heard) : dayInWords(heard)}. Sync for
      newer.
    </p>
  );
}
