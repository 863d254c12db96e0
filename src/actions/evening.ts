import type { Standing } from '../log/entry';
import { eveningsOf, isWellBefore } from '../log/evenings';
import type { Reader } from '../storage/reader';

const STRETCH = 150;

/** Reads back only as far as the evening goes. */
export async function readEvening(reader: Reader, now: number): Promise<Standing[]> {
  const seen = new Map<string, Standing>();
  const see = (found: readonly Standing[]): void => {
    for (const standing of found) seen.set(standing.entry.id, standing);
  };
  let earlier: Standing[] = [];
  for (let after: string | undefined; ; ) {
    const { entries, next } = await reader.stretch({ after, limit: Math.max(STRETCH, seen.size >> 1) });
    see(entries);
    // A note takes its date from the entry that it is on.
    const noted = entries.flatMap(({ entry: { kind, data } }) => (kind === 'note' && data.on) || []);
    see(await reader.entries(noted.filter((id) => !seen.has(id))));
    const [evening] = eveningsOf([...seen.values()], now);
    if (!next) return evening?.entries ?? [];
    if (evening) {
      // Ids that a fast clock has pushed ahead tell nothing, and then a stretch that adds nothing has to do.
      const hasStoppedGrowing = evening.entries[0] === earlier[0] && evening.entries.length === earlier.length;
      if (isWellBefore(next, evening) || hasStoppedGrowing) return evening.entries;
      earlier = evening.entries;
    }
    after = next;
  }
}
