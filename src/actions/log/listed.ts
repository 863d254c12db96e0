import type { Kind, Standing } from '../../log/entry';
import { afterFirstSecrets, afterLastSecret } from '../../log/ids';
import { isListed } from '../../log/marks';
import type { ThingRef } from '../../log/things/things';
import type { Page, Span } from '../../storage/reading/pages';
import type { Reader } from '../../storage/reading/reader';

/** An action's secret entries are skipped only past this many. */
const FIRST_SECRETS = 150;

/** A paste, new or revised, and a level's removal list none of their secret parts. */
const STAND_FOR_PARTS: Kind[] = ['paste', 'revision', 'level'];

async function isHiddenPart(reader: Reader, { entry }: Standing): Promise<boolean> {
  const whole = entry.of && (await reader.entry(entry.of));
  return !!whole && STAND_FOR_PARTS.includes(whole.entry.kind);
}

/** What a page has to list. If nothing, it may have ended deep in a paste, and the rest of that is skipped. */
export async function readListed(reader: Reader, span: Span, about?: readonly ThingRef[]): Promise<Page> {
  const { entries, next } = await reader.page(span, about);
  const listed = entries.filter(({ entry }) => isListed(entry));
  if (listed.length > 0 || !next) return { entries: listed, next };
  const depths = afterFirstSecrets(next, FIRST_SECRETS);
  const last = entries.at(-1);
  if (next < depths || (last && !(await isHiddenPart(reader, last)))) return { entries: [], next };
  return { entries: [], next: span.oldestFirst ? afterLastSecret(next) : depths };
}
