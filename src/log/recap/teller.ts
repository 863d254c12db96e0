import type { Entry, Kind } from '../entry';
import { entryAsText } from '../words/describe';
import type { Namer } from '../words/words';
import { sentence } from './prose';

/**
 * Turns a scene's entries into sentences. They are in the present tense, as machines' and tables' own words are.
 * `told` lasts the evening, for whatever should be said in full only once.
 */
export type Teller = (entries: readonly Entry[], nameOf: Namer, told: Set<string>) => string[];

export function ofKind<K extends Kind>(entries: readonly Entry[], ...kinds: K[]): Entry<K>[] {
  return entries.filter(({ kind }) => (kinds as Kind[]).includes(kind)) as never;
}

/** For an entry that its teller has no better words for. */
export function asLogged(entry: Entry, nameOf: Namer): string {
  return sentence(entryAsText(entry, nameOf));
}
