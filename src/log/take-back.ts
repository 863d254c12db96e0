import type { Entry } from './entry';
import { changesOf } from './kinds/all';
import { isMarker } from './marks';

/** The hauls that an entry makes or moves, or the character, route or the like that it makes or edits. */
function subjectsOf(entry: Entry): string[] {
  return changesOf(entry).flatMap(({ type, id }) => (type === 'haul' || type === entry.kind ? id : []));
}

/**
 * The ids that go when a merge is taken back. `entries` are the merge's and all that need them, oldest first. Those that
 * others need have to stay, with their undos and later edits and moves, so that nothing renamed, struck out or traded
 * away reverts. An erasure stays too, unless its note is `recoverable`.
 */
export function leavingWith(
  entries: readonly Entry[],
  merged: ReadonlySet<string>,
  recoverable: ReadonlySet<string>,
): Set<string> {
  const leaving = new Set(merged);
  const staying = new Set<string>();
  const settled = (): number => staying.size - leaving.size;
  for (let before = Number.NaN; before !== settled(); ) {
    before = settled();
    for (const entry of entries.toReversed()) {
      if (isMarker(entry)) continue;
      const subjects = merged.has(entry.id) ? subjectsOf(entry) : [];
      if (subjects.some((subject) => staying.has(subject))) leaving.delete(entry.id);
      if (leaving.has(entry.id)) continue;
      for (const id of entry.needs) leaving.delete(id);
      for (const subject of subjects) staying.add(subject);
    }
  }
  for (const { id, kind, data } of entries.filter(isMarker)) {
    const isFinal = kind === 'erase' && !recoverable.has(data.entry);
    if (leaving.has(data.entry)) leaving.add(id);
    else if (merged.has(data.entry) || isFinal) leaving.delete(id);
  }
  return leaving;
}
