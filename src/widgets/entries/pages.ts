import { readListed } from '../../actions/log/listed';
import { readParty } from '../../actions/party/party';
import { positionOf } from '../../log/amendments';
import type { Standing } from '../../log/entry';
import type { ThingRef } from '../../log/things/things';
import { type Namer, namerFor } from '../../log/words/words';
import type { Page, Span } from '../../storage/reading/pages';
import type { Reader } from '../../storage/reading/reader';

export const PAGE_SIZE = 16;

export async function readNamer(reader: Reader): Promise<Namer> {
  return namerFor(await readParty(reader));
}

/** Reads on past hidden and unlisted entries until a page is full. `next` is the last entry on the page. */
export async function readPage(reader: Reader, { after, limit, oldestFirst }: Span, about?: ThingRef[]): Promise<Page> {
  const listed: Standing[] = [];
  let next = after;
  do {
    const page = await readListed(reader, { after: next, limit: limit * 2, oldestFirst, asListed: true }, about);
    listed.push(...page.entries);
    next = page.next;
  } while (next && listed.length <= limit);
  const last = listed.length > limit ? listed[limit - 1] : undefined;
  return { entries: listed.slice(0, limit), next: last && positionOf(last.entry) };
}
