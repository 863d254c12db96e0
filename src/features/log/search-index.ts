import { signal } from '@preact/signals';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Indexed } from '../../log/search';
import { database } from '../../state/database';
import { reportProblem } from '../../state/notices';
import { read } from '../../state/query';
import { campaignId, revision } from '../../state/store';
import { viewer } from '../../state/view';
import type { Span } from '../../storage/reader';
import {
  findGap,
  itemsOf,
  PAGE_ENTRIES,
  type Page,
  readCatalogue,
  readSearchPage,
  type Searcher,
  storeSearchPage,
} from '../../storage/search-pages';
import { readNamer } from '../../widgets/pages';

/** Results are read again this often while older entries are still coming. */
const LOOK_EVERY_MS = 1000;
/** Long enough for the Log to have drawn its first screens. */
const UPKEEP_AFTER_MS = 600;

/** The log's words in memory, filled from the newest entry back. It lasts only while the log is on screen. */
export class SearchIndex {
  /** Newest first. */
  readonly batches: Indexed[][] = [];
  readonly cuts = new Map<string, Indexed>();
  readonly complete = signal(false);
  /** Goes up when results are worth reading again. */
  readonly growth = signal(0);
  private work: Promise<void> | undefined;
  private closed = false;

  constructor(private readonly searcher: Searcher) {}

  readonly start = (): void => {
    this.work ??= this.fill().catch(reportProblem);
  };

  /** Takes in what was written since. Undone and erased entries need nothing: results are read afresh. */
  catchUp(): void {
    this.work &&= this.work.then(() => this.takeNewer()).catch(reportProblem);
  }

  close(): void {
    this.closed = true;
  }

  /** Stores the pages that are missing, so that no later search has to put those entries into words. */
  async storePages(): Promise<void> {
    let isLacking = !!(await database.read(async (tables) =>
      findGap(tables, await readCatalogue(tables, this.searcher)),
    ));
    while (isLacking) {
      // A search under way comes first.
      await this.work;
      isLacking = !this.closed && (await database.write((tables) => storeSearchPage(tables, this.searcher)));
    }
  }

  private noteCuts(batch: Indexed[]): Indexed[] {
    for (const item of batch) if (item.topic === 'Dissections' && !item.cut) this.cuts.set(item.id, item);
    return batch;
  }

  private async fill(): Promise<void> {
    const catalogue = await database.read((tables) => readCatalogue(tables, this.searcher));
    const fetch = (before?: string): Promise<Page> =>
      database.read((tables) => readSearchPage(tables, catalogue, before));
    let nextLook = 0;
    for (let coming: Promise<Page> | undefined = fetch(); coming && !this.closed; ) {
      const { from, items }: Page = await coming;
      coming = from ? fetch(from) : undefined;
      this.batches.push(this.noteCuts(items()));
      if (coming && performance.now() < nextLook) continue;
      nextLook = performance.now() + LOOK_EVERY_MS;
      this.growth.value++;
      this.complete.value = !coming;
    }
  }

  private async takeNewer(): Promise<void> {
    let after: string | undefined = this.batches.find(({ length }) => length > 0)?.[0]?.id ?? '';
    while (after !== undefined && !this.closed) {
      const span: Span = { after, limit: PAGE_ENTRIES, oldestFirst: true };
      const [{ entries, next }, nameOf] = await read((reader) =>
        Promise.all([reader.stretch(span), readNamer(reader)]),
      );
      this.batches.unshift(this.noteCuts(itemsOf(entries.reverse(), nameOf)));
      after = next;
    }
    this.growth.value++;
  }
}

export function useSearchIndex(wanted: boolean): SearchIndex {
  const [index] = useState(
    () => new SearchIndex({ campaign: campaignId.value, viewer: viewer(), version: import.meta.env.VITE_VERSION }),
  );
  useEffect(() => index.catchUp(), [revision.value]);
  useLayoutEffect(() => {
    if (wanted) index.start();
  }, [wanted]);
  useLayoutEffect(() => {
    // Search works without stored pages, so a full disk is no reason to interrupt anyone.
    const timer = setTimeout(() => index.storePages().catch(() => {}), UPKEEP_AFTER_MS);
    return () => {
      clearTimeout(timer);
      index.close();
    };
  }, []);
  return index;
}
