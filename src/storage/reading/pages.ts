import { positionOf } from '../../log/amendments';
import { byId, type Entry, type Standing } from '../../log/entry';
import { canSeeRow } from '../../log/gate';
import type { ThingRef } from '../../log/things/things';
import { BATCH, type EntryRow, entryKey, LAST, positionLink, type Tables, touchLink } from '../schema';
import { storesOf } from '../stores';
import { keysInView, type Source } from './source';
import { standingOf, standingsInView } from './standings';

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

export type Pager = (span: Span) => Promise<Page>;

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

/** Every entry as it was written. It reads nothing of the cache, which may be damaged or out of date. */
export async function readPageAsWritten({ tables, campaign, viewer }: Source, span: Span): Promise<Page> {
  const located = await along(tables, 'key', entryKey(campaign, ''), span);
  const rows = located.map(({ row }) => row).filter((row) => canSeeRow(viewer, row));
  return { entries: rows.map(standingOf), next: located[span.limit - 1]?.id };
}

/** Reads to the end, a batch at a time and oldest first. */
export async function eachBatch(pageOf: Pager, take: (batch: Standing[]) => unknown): Promise<void> {
  let after: string | undefined;
  do {
    const { entries, next } = await pageOf({ after, limit: BATCH, oldestFirst: true });
    take(entries);
    after = next;
  } while (after);
}
