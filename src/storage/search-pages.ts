import { digestOf } from '../log/digest';
import type { Standing } from '../log/entry';
import { canSeeRow, type Viewer } from '../log/gate';
import { laterId } from '../log/ids';
import { isListed } from '../log/marks';
import { type Indexed, indexed } from '../log/search';
import { type Namer, namerFor } from '../log/words/words';
import { Reader } from './reading/reader';
import { idIn, LAST, type Tables } from './schema';
import { type IdRange, newPageKey, type PageKey, readPageKeys } from './search-keys';

/** Few enough entries that typing never waits on a page being put into words. */
export const PAGE_ENTRIES = 500;

/** Whose search it is. */
export interface Searcher {
  campaign: string;
  viewer: Viewer;
  /** The release, since another may word entries differently. */
  version: string;
}

/** What is stored for one searcher. */
export interface Catalogue extends Searcher {
  nameOf: Namer;
  edition: string;
  /** Oldest first. */
  pages: PageKey[];
  /** Those and the outdated ones, which another release worded or which have a character's old name. */
  anyEdition: PageKey[];
}

export interface Page {
  /** Only if it was read as stored. */
  key?: string;
  /** Where it begins, and so the `before` of the next older page. Empty at the start of the log. */
  from: string;
  /** Newest first. A function, so that the next page can be read while this one is put into words. */
  items(): Indexed[];
}

export async function readCatalogue(tables: Tables, searcher: Searcher): Promise<Catalogue> {
  const { campaign, viewer, version } = searcher;
  const [party, keys] = await Promise.all([
    new Reader(tables, campaign, viewer).list('character'),
    readPageKeys(tables, campaign),
  ]);
  const edition = `${digestOf([{ id: JSON.stringify([version, ...party.map(({ id, name }) => [id, name])]) }])}`;
  const anyEdition = keys.filter(({ viewers }) => viewers.includes(viewer));
  return {
    ...searcher,
    nameOf: namerFor(party),
    edition,
    pages: anyEdition.filter((key) => key.edition === edition),
    anyEdition,
  };
}

/** An entry that a later one has replaced is kept too, since undoing that one lists it again. */
export function itemsOf(standings: readonly Standing[], nameOf: Namer): Indexed[] {
  return standings.filter(({ written }) => isListed(written)).map(({ entry }) => indexed(entry, nameOf));
}

/** The newest page's worth of entries in a gap, and where they begin. */
async function readNewest(reader: Reader, gap: IdRange): Promise<{ from: string; standings: Standing[] }> {
  const { entries, next } = await reader.page({ after: gap.before, limit: PAGE_ENTRIES });
  return { from: laterId(next, gap.from), standings: entries.filter(({ entry }) => entry.id >= gap.from) };
}

async function readAfresh(tables: Tables, { campaign, viewer, nameOf }: Catalogue, gap: IdRange): Promise<Page> {
  const { from, standings } = await readNewest(new Reader(tables, campaign, viewer), gap);
  return { from, items: () => itemsOf(standings, nameOf) };
}

/** The page that ends at `before`: as stored, or else from the entries. */
export async function readSearchPage(tables: Tables, catalogue: Catalogue, before = LAST): Promise<Page> {
  const nearest = catalogue.pages.findLast((page) => page.before <= before);
  if (nearest?.before !== before) return readAfresh(tables, catalogue, { from: nearest?.before ?? '', before });
  const stored = await tables.searchPages.get(nearest.key);
  return stored
    ? { key: nearest.key, from: nearest.from, items: () => stored.items }
    : readAfresh(tables, catalogue, nearest);
}

/** The newest part of the log that no page covers. The latest entries wait until there is a page's worth of them. */
export async function findGap(tables: Tables, { campaign, pages }: Catalogue): Promise<IdRange | undefined> {
  const top = pages.at(-1)?.before ?? '';
  const uncovered = tables.entries.where('key').between(`${campaign}/${top}`, `${campaign}/${LAST}`);
  const latest = await uncovered.reverse().limit(PAGE_ENTRIES).primaryKeys();
  if (latest.length === PAGE_ENTRIES) return { from: top, before: `${idIn(latest[0] ?? '')}~` };
  const gaps = pages.map((page, index) => ({ from: pages[index - 1]?.before ?? '', before: page.from }));
  return gaps.findLast(({ from, before }) => from < before);
}

/** Entries are put into words once for both views, which share a page if it holds no secret. */
function forEachView(standings: readonly Standing[], nameOf: Namer): { viewers: Viewer[]; items: Indexed[] }[] {
  const items = itemsOf(standings, nameOf);
  const open = new Set(standings.filter((standing) => canSeeRow('player', standing)).map(({ entry }) => entry.id));
  const openItems = items.filter(({ id }) => open.has(id));
  if (openItems.length === items.length) return [{ viewers: ['gm', 'player'], items }];
  return [
    { viewers: ['gm'], items },
    { viewers: ['player'], items: openItems },
  ];
}

/**
 * Stores one missing page, in the transaction that reads its entries, and drops the outdated ones that it has passed.
 * Returns whether there was one.
 */
export async function storeSearchPage(tables: Tables, searcher: Searcher): Promise<boolean> {
  const { campaign } = searcher;
  const catalogue = await readCatalogue(tables, searcher);
  const { edition, nameOf } = catalogue;
  const gap = await findGap(tables, catalogue);
  const passed = await readPageKeys(tables, campaign, gap?.before);
  await tables.searchPages.bulkDelete(passed.filter((page) => page.edition !== edition).map(({ key }) => key));
  if (!gap) return false;
  const { from, standings } = await readNewest(new Reader(tables, campaign, 'gm'), gap);
  await tables.searchPages.bulkPut(
    forEachView(standings, nameOf).map(({ viewers, items }) => ({
      key: newPageKey(campaign, { before: gap.before, from, viewers, edition }),
      items,
    })),
  );
  return true;
}

export function dropSearchPages(tables: Tables): Promise<void> {
  return tables.searchPages.clear();
}
