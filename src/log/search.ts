import { formatNotation } from '../rules/dice/notation';
import { parseNotation } from '../rules/dice/notation-parser';
import { positionOf } from './amendments';
import { dayOf } from './dates';
import type { Entry } from './entry';
import { harmOf } from './harm';
import { changesOf, topicOf } from './kinds/all';
import type { Topic } from './kinds/description';
import { plainText, searchWords } from './text';
import type { Identity, ThingType } from './things/things';
import { wordsOf } from './words/describe';
import type { Namer } from './words/words';

/** What search keeps of an entry. */
export interface Indexed {
  id: string;
  /** Where the log lists it. */
  position: string;
  text: string;
  topic: Topic;
  at: number;
  /** The entries that it needs, the characters, machines and routes that it touches, and anyone that it hurt. */
  mentions: string[];
  /** The dissection that it answers a question of, which alone says who asked. */
  cut?: string;
}

export type Subject = Pick<Identity, 'id' | 'origin'>;

interface Filter {
  words: string;
  topic: string;
  day: string;
  /** Characters, machines and routes that must all be involved. */
  subjects: Subject[];
}

/** Other things can share an id with one of these, as a round counter can with a phone's first character. */
const SUBJECTS: ThingType[] = ['character', 'machine', 'works', 'route'];

export function textOf(entry: Entry, nameOf: Namer): string {
  const { headline, outcome, working } = wordsOf(entry, nameOf);
  return plainText(`${headline}\n${outcome.join('\n')}\n${working.join('\n')}`);
}

export function indexed(entry: Entry, nameOf: Namer): Indexed {
  return {
    id: entry.id,
    position: positionOf(entry),
    text: textOf(entry, nameOf),
    topic: topicOf(entry),
    at: entry.at,
    mentions: [
      ...entry.needs,
      ...changesOf(entry).flatMap(({ type, id }) => (SUBJECTS.includes(type) ? id : [])),
      ...harmOf(entry).map(({ who }) => who.id),
    ],
    cut: entry.kind === 'answer' ? entry.data.dissection : undefined,
  };
}

/** The log writes dice in one way, so "d%" must also look for "d100". */
function spellingsOf(word: string): string[] {
  const dice = parseNotation(word);
  return dice.ok ? [...new Set([word, formatNotation(dice.notation)])] : [word];
}

/** Every word must appear, in any order. Nothing in them is a pattern. */
export function wordMatcher(words: string): (text: string) => boolean {
  const wanted = searchWords(words).map(spellingsOf);
  return (text) => wanted.every((spellings) => spellings.some((word) => text.includes(word)));
}

/** `cuts` holds the dissections, by id. */
export function matcher(
  { words, topic, day, subjects }: Filter,
  cuts?: ReadonlyMap<string, Indexed>,
): (item: Indexed) => boolean {
  const hasWords = wordMatcher(words);
  const involves = (item: Indexed | undefined, subject: Subject): boolean =>
    !!item &&
    (item.mentions.includes(subject.id) ||
      item.mentions.includes(subject.origin) ||
      (!!item.cut && involves(cuts?.get(item.cut), subject)));
  return (item) =>
    hasWords(item.text) &&
    (!topic || item.topic === topic) &&
    subjects.every((subject) => involves(item, subject)) &&
    (!day || dayOf(item.at) === day);
}
