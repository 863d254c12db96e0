import { afterFirstSecrets, afterLastSecret } from '../log/ids';
import { isListed } from '../log/marks';
import type { ThingRef } from '../log/things';
import type { Reader } from '../storage/reader';
import type { Span, Stretch } from '../storage/stretches';

/** Only a paste, or a level's removal, writes more secret entries than this at once, and it lists just its first. */
const MOST_SECRETS = 150;

/** What a stretch has to list. If nothing, it may have ended deep in a paste, and the rest of that is skipped. */
export async function readListed(reader: Reader, span: Span, about?: readonly ThingRef[]): Promise<Stretch> {
  const { entries, next } = await reader.stretch(span, about);
  const listed = entries.filter(({ entry }) => isListed(entry));
  if (listed.length > 0 || !next) return { entries: listed, next };
  const depths = afterFirstSecrets(next, MOST_SECRETS);
  if (next < depths) return { entries: [], next };
  return { entries: [], next: span.oldestFirst ? afterLastSecret(next) : depths };
}
