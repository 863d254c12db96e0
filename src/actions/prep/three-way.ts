import { FIELD_LIMIT } from '../../log/entry';
import { sentencesIn } from '../../log/things/sentences';

// Each merge has the `base` that the last paste read, the `next` that this one reads, and `mine`, as it stands now.

/** The base of whatever no paste is known to have read. It is the same as nothing else. */
export const UNKNOWN = Symbol('unknown');

/** The same, unless the text and a hand edit clash. Then one keeps the hand edit, and the other takes the text. */
type Outcomes<Value = unknown> = [kept: Value, taken: Value];

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** In any order of fields, and with an undefined one as good as none. */
export function isEqual(one: unknown, other: unknown): boolean {
  if (!isRecord(one) || !isRecord(other)) return one === other;
  return Object.keys({ ...one, ...other }).every((field) => isEqual(one[field], other[field]));
}

/** The first list, with whatever only the second has after the item that it follows there. */
function weave<Item>(first: readonly Item[], second: readonly Item[]): Item[] {
  const known = new Set(first);
  const followers = new Map<Item | undefined, Item[]>();
  let last: Item | undefined;
  for (const item of second) {
    if (known.has(item)) last = item;
    else if (!followers.get(last)?.push(item)) followers.set(last, [item]);
  }
  return [undefined, ...first].flatMap((item) => [
    ...(item === undefined ? [] : [item]),
    ...(followers.get(item)?.splice(0) ?? []),
  ]);
}

/** The text's order, unless the GM has put things in another. Also gives the base for next time. */
export function mergeOrder(
  base: readonly string[],
  next: readonly string[],
  mine: readonly string[],
): [string[], string[]] {
  const [wasRead, isHeld] = [new Set(base), new Set(mine)];
  const isAsRead = isEqual(
    base.filter((id) => isHeld.has(id)),
    mine.filter((id) => wasRead.has(id)),
  );
  return isAsRead ? [weave(next, mine), weave(next, base)] : [weave(mine, next), weave(base, next)];
}

/** Sentence by sentence, so that a line added with the pencil and a word corrected in the text both stand. */
function mergeNote(base: string[], next: string[], mine: string[]): Outcomes<string[]> {
  const [was, now, held] = [
    new Set(base.flatMap(sentencesIn)),
    new Set(next.flatMap(sentencesIn)),
    new Set(mine.flatMap(sentencesIn)),
  ];
  const sentences = weave(
    mine.flatMap(sentencesIn).filter((each) => now.has(each) || !was.has(each)),
    [...now].filter((each) => held.has(each) || !was.has(each)),
  );
  const openings = new Set([...next, ...mine].map((line) => sentencesIn(line)[0]));
  const lines: string[] = [];
  for (const sentence of sentences) {
    const goesOn = !openings.has(sentence) && (lines.at(-1)?.length ?? Infinity) + sentence.length < FIELD_LIMIT;
    lines.push(goesOn ? `${lines.pop()} ${sentence}` : sentence);
  }
  const isClash = [...was].some((each) => !now.has(each) && !held.has(each));
  return [isClash ? mine : lines, lines];
}

export function mergeField(field: string, base: unknown, next: unknown, mine: unknown): Outcomes {
  if (isEqual(next, base) || isEqual(next, mine)) return [mine, mine];
  if (isEqual(mine, base)) return [next, next];
  if (!isRecord(base) || !isRecord(next) || !isRecord(mine)) return [mine, next];
  if (field === 'note' && Array.isArray(base) && Array.isArray(next) && Array.isArray(mine))
    return mergeNote(base, next, mine);
  if (!field.startsWith('key ')) return [mine, next];
  const [kept, taken] = [{ ...mine }, { ...mine }];
  for (const part of Object.keys(next)) [kept[part], taken[part]] = mergeField('', base[part], next[part], mine[part]);
  return [kept, taken];
}
