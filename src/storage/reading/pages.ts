import { positionOf } from '../../log/amendments';
import { byId, type Entry, type Standing } from '../../log/entry';
import type { ThingRef } from '../../log/things/things';
import { type EntryRow, entryKey, LAST, positionLink, type Tables, touchLink } from '../schema';
import { storesOf } from '../stores';
import { keysInView, type Source } from './source';
import { standingsInView } from './standings';

export interface Span {
  /** Starts just past this entry. */
  after?: string;
  limit: number;
  oldestFirst?: boolean;
  /** By `positionOf`, in place of id. */
  asListed?: boolean;
}

export interface Page {
  entries: Standing[];
  /** The `after` for the next page, unless this one reached the end. */
  next?: string;
}

/** A row, with its position as `id`. */
interface Located {
  id: string;
  row: EntryRow;
}

/** The rows whose index values go on from a prefix with a position in the span. */
async function along(
  tables: Tables,
  index: 'key' | 'links',
  prefix: string,
  { after, limit, oldestFirst }: Span,
  position = (entry: Entry): string => entry.id,
): Promise<Located[]> {
  const [low, high] = oldestFirst ? [after ?? '', LAST] : ['', after ?? LAST];
  const range = storesOf(tables)
    .entries.where(index)
    .between(prefix + low, prefix + high, false);
  const rows = await (oldestFirst ? range : range.reverse()).limit(limit).toArray();
  return rows.map((row) => ({ id: position(row.entry), row }));
}

export async function readPage(source: Source, span: Span, about?: readonly ThingRef[]): Promise<Page> {
  const { tables, campaign } = source;
  const { limit, oldestFirst } = span;
  const asListed = span.asListed && !about;
  const inIdOrder = about
    ? about.flatMap((ref) => keysInView(source, ref)).map((key) => along(tables, 'links', touchLink(key, ''), span))
    : [along(tables, 'key', entryKey(campaign, ''), span)];
  const listedElsewhere = asListed ? along(tables, 'links', positionLink(campaign, ''), span, positionOf) : [];
  const found = await Promise.all([...inIdOrder, listedElsewhere]);
  const located = found.flat().sort((first, second) => byId(first, second) * (oldestFirst ? 1 : -1));
  const rows = located.slice(0, limit).flatMap(({ id, row }) => (asListed && id !== positionOf(row.entry) ? [] : row));
  return { entries: await standingsInView(source, rows), next: located[limit - 1]?.id };
}
