import type { Signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Prepared } from '../../actions/prep/prepared';
import { choiceInView } from '../../state/choices/drafts';
import { goPlay } from '../../state/choices/playing';

/** The GM's choice to open or fold a level, or one of the lists below the levels. */
export function unfolded(id: string): Signal<boolean | undefined> {
  return choiceInView(`prep.open.${id}`);
}

let bookmark: string | undefined;

/** Has Prep next open at this level or thing. */
export function comeBackTo(id: string): void {
  bookmark = id;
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

export function pastedNotes(): Signal<string | undefined> {
  return choiceInView('prep.notes');
}

/** Goes to the screen where a thing is played, with it chosen. */
export function play({ id, plan }: Prepared): void {
  if (plan.kind !== 'note') goPlay({ ...plan, id });
  comeBackTo(id);
}
