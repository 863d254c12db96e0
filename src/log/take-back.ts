import type { Entry } from './entry';
import { changesOf } from './kinds/all';
import { isMarker } from './marks';

/** The hauls that an entry makes or moves, or the character, route or the like that it makes or edits. */
function subjectsOf(entry: Entry): string[] {
  return changesOf(entry).flatMap(({ type, id }) => (type === 'haul' || type === entry.kind ? id : []));
}

/** What was not merged stays. So does all that it needs, and every merged entry on the same subject as one that stays. */
function stayingOf(entries: readonly Entry[], merged: ReadonlySet<string>): Set<string> {
  const played = entries.filter((entry) => !isMarker(entry));
  const needs = new Map(played.map((entry) => [entry.id, entry.needs]));
  const subjects = new Map(played.filter(({ id }) => merged.has(id)).map((entry) => [entry.id, subjectsOf(entry)]));
  const idsAbout = new Map<string, string[]>();
  for (const [id, own] of subjects) {
    for (const subject of own) {
      if (!idsAbout.has(subject)) idsAbout.set(subject, []);
      idsAbout.get(subject)?.push(id);
    }
  }

  const staying = new Set<string>();
  const toKeep = [...needs.keys()].filter((id) => !merged.has(id));
  while (toKeep.length > 0) {
    const id = toKeep.pop() as string;
    if (staying.has(id)) continue;
    staying.add(id);
    for (const needed of needs.get(id) ?? []) toKeep.push(needed);
    for (const subject of subjects.get(id) ?? []) {
      for (const other of idsAbout.get(subject) ?? []) toKeep.push(other);
      // Once is enough, however many entries share the subject.
      idsAbout.delete(subject);
    }
  }
  return staying;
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
  const staying = stayingOf(entries, merged);
  const leaving = new Set([...merged].filter((id) => !staying.has(id)));
  for (const { id, kind, data } of entries.filter(isMarker)) {
    const isFinal = kind === 'erase' && !recoverable.has(data.entry);
    if (leaving.has(data.entry)) leaving.add(id);
    else if (merged.has(data.entry) || isFinal) leaving.delete(id);
  }
  return leaving;
}
