import type { Standing } from '../../log/entry';
import { eveningsOf, isBackdated } from '../../log/evenings';
import type { Reader } from '../../storage/reading/reader';
import { readListed } from './listed';

const PAGE = 150;

/** So many entries in a row from before an evening show that it has all been read. Fewer may be one phone's slow clock. */
const WELL_PAST = 50;

/** The entries that some notes are on, from which they take their dates. */
function readNoted(reader: Reader, standings: readonly Standing[]): Promise<Standing[]> {
  return reader.entries(standings.flatMap(({ entry: { kind, data } }) => (kind === 'note' && data.on) || []));
}

/** The latest evening. It reads back only as far as that goes. */
export async function readEvening(reader: Reader, now: number): Promise<Standing[]> {
  const seen = new Map<string, Standing>();
  const passed: string[] = [];
  for (let after: string | undefined; ; ) {
    const { entries, next } = await readListed(reader, { after, limit: Math.max(PAGE, seen.size >> 1) });
    for (const standing of [...entries, ...(await readNoted(reader, entries))]) seen.set(standing.entry.id, standing);
    passed.push(...entries.flatMap(({ entry }) => (isBackdated(entry) ? [] : entry.id)));

    const evening = eveningsOf([...seen.values()], now)[0]?.entries ?? [];
    const ids = new Set(evening.map(({ entry }) => entry.id));
    const passedSince = passed.length - 1 - passed.findLastIndex((id) => ids.has(id));
    if (!next || passedSince >= WELL_PAST) return evening;
    after = next;
  }
}
