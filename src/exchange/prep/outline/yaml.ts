import { parseDocument } from 'yaml';
import { capitalised, present } from '../../../log/text';

/** What a notes app or a site keeps about a file. It says nothing of the dungeon. */
const BOOKKEEPING =
  /^(?:tags?|css ?class(?:es)?|layout|date|created|modified|updated|publish(?:ed)?|draft|permalink|slug|parent|grand parent|nav .*|has .*|redirect .*|categor(?:y|ies)|image|token|icon|cover|banner|statblock|columns|dice|uu?id|obsidian.*)$/i;
const SCORES = ['STR', 'DEX', 'CON', 'INT', 'WIS', 'CHA'];
const INITIALS = /^(?:hd|hp|ac|ml|mv|sv|al|xp|cr|thac0|str|dex|con|int|wis|cha|wil)$/i;
const LONGEST = 20_000;

type Pair = [label: string, value: string];

function inWords(value: unknown): string {
  if (typeof value !== 'object' || !value) return `${value ?? ''}`;
  if (Array.isArray(value)) return present(value.map(inWords)).join(', ');
  return Object.entries(value)
    .map(([key, inner]) => (/^(?:name|desc)$/.test(key) ? inWords(inner) : `${key} ${inWords(inner)}`))
    .join(' ');
}

function pairsOf(key: string, value: unknown): Pair[] {
  const label = key.replace(/[_-]/g, ' ');
  if (BOOKKEEPING.test(label)) return [];
  if (Array.isArray(value) && label === 'stats' && value.length === SCORES.length) {
    return SCORES.map((score, index) => [score, inWords(value[index])]);
  }
  if (Array.isArray(value) && value.every((item) => item?.name && item.desc)) {
    return value.map(({ name, ...rest }) => [inWords(name), inWords(rest)]);
  }
  // A book's "type" is a class of creature, such as "construct", and not a type whose statblock is shared.
  if (label === 'type') return [['Creature type', inWords(value)]];
  return [[INITIALS.test(label) ? label.toUpperCase() : capitalised(label), inWords(value)]];
}

/** Front matter or a statblock fence: the name that it gives, and its other fields. Nothing if it is no YAML map. */
export function readYaml(text: string): { name: string; pairs: Pair[] } | undefined {
  if (text.length > LONGEST) return undefined;
  const document = parseDocument(text, { schema: 'failsafe', uniqueKeys: false, logLevel: 'silent' });
  // An alias may hold itself.
  if (document.errors.length > 0 || /(?:^|\s)&\w/.test(text)) return undefined;
  try {
    const fields: unknown = document.toJS();
    if (typeof fields !== 'object' || !fields || Array.isArray(fields)) return undefined;
    const pairs = Object.entries(fields).flatMap(([key, value]) => pairsOf(key, value));
    const named = pairs.find(([label]) => label === 'Name') ?? pairs.find(([label]) => label === 'Title');
    return { name: named?.[1] ?? '', pairs: pairs.filter((pair) => pair !== named && pair[1]) };
  } catch {
    // Such as "*Bite*", which YAML takes for an alias of nothing.
    return undefined;
  }
}
