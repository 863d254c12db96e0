import type { Entry } from './entry';
import { changesOf } from './kinds/all';
import { isMarker } from './marks';

/** The hauls that an entry makes or moves, or the character, route or the like that it makes or edits. */
function subjectsOf(entry: Entry): string[] {
  return changesOf(entry).flatMap(({ type, id }) => (type === 'haul' || type === entry.kind ? id : []));
}

/**
 * The log without a merge's entries, oldest first. Those that other entries need have to stay, along with their undos
 * and later edits and moves, so that nothing renamed, struck out or traded away reverts.
 */
export function withoutMerge(entries: readonly Entry[], mergedIds: readonly string[]): Entry[] {
  const merged = new Set(mergedIds);
  const leaving = new Set(mergedIds);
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
  return entries.filter((entry) => {
    if (!isMarker(entry)) return !leaving.has(entry.id);
    const target = entry.data.entry;
    // An erased note's text is gone for good, so its erasure stays even if the merge brought it.
    return !leaving.has(target) && (!merged.has(entry.id) || merged.has(target) || entry.kind === 'erase');
  });
}
