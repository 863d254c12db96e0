import type { Standing } from '../log/entry';
import { eveningsOf } from '../log/evenings';
import type { Reader } from '../storage/reader';

const STRETCH = 300;

/** Reads back only as far as the evening goes. */
export async function readEvening(reader: Reader, now: number): Promise<Standing[]> {
  const seen: Standing[] = [];
  let evening: Standing[] = [];
  for (let after: string | undefined; ; ) {
    const { entries, next } = await reader.stretch({ after, limit: Math.max(STRETCH, seen.length) });
    seen.push(...entries);
    const before = evening;
    evening = eveningsOf(seen, now)[0]?.entries ?? [];
    if (!next || (evening.length > 0 && evening[0] === before[0] && evening.length === before.length)) return evening;
    after = next;
  }
}
