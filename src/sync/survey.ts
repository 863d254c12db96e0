import type { Entry } from '../log/entry';
import { changesOf } from '../log/kinds/all';
import { isMarker, type Marked, marked } from '../log/marks';
import { applyChange, type Thing } from '../log/things/things';

/** Of a whole log that is not stored yet, oldest first, the entries that are in force. */
export function notUndone(entries: readonly Entry[]): Entry[] {
  const rows = new Map<string, Marked>(entries.map((entry) => [entry.id, { entry }]));
  for (const marker of entries.filter(isMarker)) {
    const target = rows.get(marker.data.entry);
    if (target) rows.set(target.entry.id, marked(target, marker));
  }
  const voided = new Set<string>();
  for (const { entry, mark } of rows.values()) {
    if (mark?.struck || entry.needs.some((id) => voided.has(id))) voided.add(entry.id);
  }
  return entries.filter((entry) => !voided.has(entry.id));
}

/** The party in such a log, oldest first. */
export function partyIn(entries: readonly Entry[]): Thing<'character'>[] {
  const characters = new Map<string, Thing | undefined>();
  for (const entry of notUndone(entries)) {
    for (const change of changesOf(entry)) {
      if (change.type === 'character') characters.set(change.id, applyChange(characters.get(change.id), change, entry));
    }
  }
  return ([...characters.values()] as Thing<'character'>[]).filter((character) => character && !character.removed);
}
