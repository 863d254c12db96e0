import { plainText } from '../../log/text';

/** Past this many comparisons, only those in the same place are compared. */
const MOST_COMPARED = 40_000;
/** Being in the same place settles a close call. */
const FOR_SAME_PLACE = 0.05;

export function grouped<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** From 0, with nothing in common, to 1. */
export function overlap(one: ReadonlySet<string>, other: ReadonlySet<string>): number {
  let shared = 0;
  for (const item of one) if (other.has(item)) shared++;
  return shared && (2 * shared) / (one.size + other.size);
}

export function wordsIn(text: string): Set<string> {
  return new Set(plainText(text).match(/[\p{L}\p{N}]+/gu));
}

/** Most of each name is in the other, as after a slip of the keys. */
export function isRespelling(one: string, other: string): boolean {
  const [first, second] = [one, other].map((name) => Array.from(name, (_, at) => name.slice(at, at + 2)));
  const shared = first?.filter((pair) => second?.includes(pair)).length ?? 0;
  return shared > 0 && shared >= Math.max(one.length, other.length) * 0.6;
}

/** Finds what each of some new things was before, by one test after another. */
export class Pairing<Next extends { place?: string }, Old extends { place?: string }> {
  readonly pairs = new Map<Next, Old>();
  private readonly taken = new Set<Old>();

  constructor(
    private readonly nexts: readonly Next[],
    private readonly olds: readonly Old[],
  ) {}

  private pair(next: Next, old: Old | undefined): void {
    if (!old || this.pairs.has(next) || this.taken.has(old)) return;
    this.pairs.set(next, old);
    this.taken.add(old);
  }

  private left(): [Next[], Old[]] {
    return [this.nexts.filter((next) => !this.pairs.has(next)), this.olds.filter((old) => !this.taken.has(old))];
  }

  /** Pairs those with the same key, unless it is empty. Twins pair in order, or by place if one has come or gone. */
  byKey(keyOfNext: (next: Next) => string, keyOfOld: (old: Old) => string): this {
    const [nexts, olds] = this.left();
    const waiting = grouped(olds, keyOfOld);
    waiting.delete('');
    for (const [key, twins] of grouped(nexts, keyOfNext)) {
      const others = waiting.get(key) ?? [];
      if (twins.length !== others.length) {
        const places = grouped(others, ({ place }) => place);
        for (const next of twins) this.pair(next, places.get(next.place)?.shift());
      }
      const free = others.filter((old) => !this.taken.has(old));
      for (const next of twins) if (!this.pairs.has(next)) this.pair(next, free.shift());
    }
    return this;
  }

  /** Pairs those that are at least half alike, the most alike first. */
  byLikeness(likeness: (next: Next, old: Old) => number): this {
    const [nexts, olds] = this.left();
    const places = nexts.length * olds.length > MOST_COMPARED && grouped(olds, ({ place }) => place);
    const scored = nexts.flatMap((next) =>
      (places ? (places.get(next.place) ?? []).slice(0, MOST_COMPARED / nexts.length) : olds).flatMap((old) => {
        const score = likeness(next, old);
        return score < 0.5 ? [] : { next, old, score: score + (next.place === old.place ? FOR_SAME_PLACE : 0) };
      }),
    );
    for (const { next, old } of scored.sort((one, other) => other.score - one.score)) this.pair(next, old);
    return this;
  }
}
