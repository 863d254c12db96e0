import type { Signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Reading } from '../../actions/prep/held-level';
import type { Prepared } from '../../actions/prep/prepared';
import type { Thing } from '../../log/things/things';
import { choiceInView, lastChoice } from '../../state/choices/drafts';
import { goPlay } from '../../state/choices/playing';
import { sheet } from '../../state/navigation';

/** The GM's choice to open or fold a level, or one of the lists below the levels. */
export function unfolded(id: string): Signal<boolean | undefined> {
  return choiceInView(`prep.open.${id}`);
}

/** Where the GM last revealed, played or ticked off something. Prep opens there, this evening and the next. */
export function roomInPlay(): Signal<{ level: string; room: string } | undefined> {
  return lastChoice('phone', 'prep.room');
}

export function playIn(room: Thing<'room'> | undefined): void {
  if (room) roomInPlay().value = { level: room.level, room: room.id };
}

let bookmark: string | undefined;

/** Has Prep next open at this level, room or thing. */
export function comeBackTo(id: string): void {
  bookmark = id;
}

export function comeBackToRoomInPlay(): void {
  bookmark ??= roomInPlay().peek()?.room;
}

/** Scrolls to the element with this id once it is drawn, if it is the one to come back to. */
export function useBookmark(id: string, isDrawn = true): void {
  useEffect(() => {
    if (bookmark !== id || !isDrawn) return;
    bookmark = undefined;
    document.getElementById(id)?.scrollIntoView();
  }, [isDrawn]);
}

export function prepSearch(): Signal<string | undefined> {
  return choiceInView('prep.search');
}

/** A level that is edited as text has a draft of its own, so that unsent notes stay as they are. */
export function pastedNotes(levelId = ''): Signal<string | undefined> {
  return choiceInView(`prep.notes${levelId}`);
}

/** How a level stood when its text was written out to be edited. */
export function editedSince(levelId: string): Signal<{ text: string; reading: Reading } | undefined> {
  return choiceInView(`prep.since${levelId}`);
}

export function edit({ id, plan }: Prepared): void {
  sheet('prepared').open(JSON.stringify({ kind: plan.kind, id }));
}

/** Goes to the screen where a thing is played, with it chosen. */
export function play({ id, plan, room }: Prepared & { room?: Thing<'room'> }): void {
  playIn(room);
  if (plan.kind !== 'note') goPlay({ ...plan, id });
  comeBackTo(id);
}
