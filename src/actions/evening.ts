import type { Standing } from '../log/entry';
import { eveningsOf, isBackdated } from '../log/evenings';
import { afterFirstSecrets } from '../log/ids';
import { isListed } from '../log/marks';
import type { Reader } from '../storage/reader';
import type { Span, Stretch } from '../storage/stretches';

const STRETCH = 150;

/** So many entries in a row from before an evening show that it has all been read. Fewer may be one phone's slow clock. */
const WELL_PAST = 50;

/** What a stretch has to list. If nothing, it may be deep in a paste's hidden parts, and the rest of those are skipped. */
async function readPlay(reader: Reader, span: Span): Promise<Stretch> {
  const { entries, next } = await reader.stretch(span);
  const play = entries.filter(({ entry }) => isListed(entry));
  const pastesStart = next && play.length === 0 && afterFirstSecrets(next, STRETCH);
  const isDeepInPaste = pastesStart && pastesStart < next;
  return { entries: play, next: isDeepInPaste ? pastesStart : next };
}

/** The entries that some notes are on, from which they take their dates. */
function readNoted(reader: Reader, standings: readonly Standing[]): Promise<Standing[]> {
  return reader.entries(standings.flatMap(({ entry: { kind, data } }) => (kind === 'note' && data.on) || []));
}

/** The latest evening. It reads back only as far as that goes. */
export async function readEvening(reader: Reader, now: number): Promise<Standing[]> {
  const seen = new Map<string, Standing>();
  const passed: string[] = [];
  for (let after: string | undefined; ; ) {
    const { entries, next } = await readPlay(reader, { after, limit: Math.max(STRETCH, seen.size >> 1) });
    for (const standing of [...entries, ...(await readNoted(reader, entries))]) seen.set(standing.entry.id, standing);
    passed.push(...entries.flatMap(({ entry }) => (isBackdated(entry) ? [] : entry.id)));

    const evening = eveningsOf([...seen.values()], now)[0]?.entries ?? [];
    const ids = new Set(evening.map(({ entry }) => entry.id));
    const passedSince = passed.length - 1 - passed.findLastIndex((id) => ids.has(id));
    if (!next || passedSince >= WELL_PAST) return evening;
    after = next;
  }
}
