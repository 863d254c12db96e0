import type { Standing } from '../log/entry';
import { eveningsOf, isWellBefore } from '../log/evenings';
import { afterFirstSecrets, stampOf } from '../log/ids';
import { isListed } from '../log/marks';
import type { Reader } from '../storage/reader';

const STRETCH = 150;

/** Where to go on from, after a stretch with nothing to list. A paste's hidden parts follow the entry that lists it. */
function pastHiddenParts(after: string | undefined, next: string): string {
  const isOneAction = !!after && stampOf(after) === stampOf(next);
  const itsStart = afterFirstSecrets(next, STRETCH);
  return isOneAction && itsStart < next ? itsStart : next;
}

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
    const hasPlay = entries.some(({ entry }) => isListed(entry));
    if (evening) {
      // Ids that a fast clock has pushed ahead tell nothing, and then a stretch of play that adds nothing has to do.
      const hasStoppedGrowing =
        hasPlay && evening.entries[0] === earlier[0] && evening.entries.length === earlier.length;
      if (isWellBefore(next, evening) || hasStoppedGrowing) return evening.entries;
      earlier = evening.entries;
    }
    after = hasPlay ? next : pastHiddenParts(after, next);
  }
}
