import { dayOf } from './dates';
import type { Entry } from './entry';
import { changesOf, topicOf } from './kinds/all';
import type { Topic } from './kinds/description';
import { plainText, searchWords } from './text';
import type { Identity } from './things';
import { wordsOf } from './words/describe';
import type { Namer } from './words/words';

/** What search keeps of an entry. */
export interface Indexed {
  id: string;
  text: string;
  topic: Topic;
  at: number;
  /** The entries that it needs and the things that it touches. */
  mentions: string[];
}

export interface Filter {
  words: string;
  topic: string;
  day: string;
  /** Characters, machines and routes that must all be involved. */
  subjects: Pick<Identity, 'id' | 'origin'>[];
}

export function indexed(entry: Entry, nameOf: Namer): Indexed {
  const { headline, outcome, working } = wordsOf(entry, nameOf);
  return {
    id: entry.id,
    text: plainText(`${headline}\n${outcome.join('\n')}\n${working.join('\n')}`),
    topic: topicOf(entry),
    at: entry.at,
    mentions: [...entry.needs, ...changesOf(entry).map(({ id }) => id)],
  };
}

/** Every word must appear, in any order. Nothing in them is a pattern. */
export function matcher({ words, topic, day, subjects }: Filter): (item: Indexed) => boolean {
  const wanted = searchWords(words);
  return (item) =>
    wanted.every((word) => item.text.includes(word)) &&
    (!topic || item.topic === topic) &&
    subjects.every(({ id, origin }) => item.mentions.includes(id) || item.mentions.includes(origin)) &&
    (!day || dayOf(item.at) === day);
}
