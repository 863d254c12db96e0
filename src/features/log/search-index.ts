import { signal } from '@preact/signals';
import type { Indexed } from '../../log/search';
import type { Database } from '../../storage/database';
import { LAST } from '../../storage/schema';
import { type Catalogue, type Page, readCatalogue, readSearchPage, type Searcher } from '../../storage/search-pages';

/** Results are read again this often while older entries are still coming. */
const LOOK_EVERY_MS = 1000;

/** Results from outdated pages get this long to be drawn, before those pages are worded afresh. */
const DRAWING_MS = 300;

const pause = (ms = 0): Promise<void> => new Promise((resume) => setTimeout(resume, ms));

function olderThan(id: string, batches: readonly Indexed[][]): Indexed[][] {
  const [straddling = [], ...rest] = batches.filter((batch) => (batch.at(-1)?.id ?? id) < id);
  return [straddling.filter((item) => item.id < id), ...rest];
}

/** The log's words in memory, filled from the newest entry back. It lasts only while the log is on screen. */
export class SearchIndex {
  /** Newest first. */
  batches: Indexed[][] = [];
  readonly cuts = new Map<string, Indexed>();
  readonly complete = signal(false);
  readonly reading = signal(false);
  /** Goes up when results are worth reading again. */
  readonly growth = signal(0);
  /** The stored pages that have been read, by key. */
  private readonly held = new Map<string, Indexed[]>();
  private work: Promise<void> | undefined;
  private fills = 0;
  private closed = false;

  constructor(
    private readonly database: Database,
    private readonly searcher: Searcher,
    private readonly onProblem: (error: unknown) => void,
  ) {}

  readonly start = (): Promise<void> => {
    this.work ??= this.fill().catch(this.onProblem);
    return this.work;
  };

  /** An undo, a rename or another tab's sync can change any part of the log, so all but unchanged pages are read again. */
  async catchUp(): Promise<void> {
    this.work &&= this.fill().catch(this.onProblem);
    await this.work;
  }

  close(): void {
    this.closed = true;
    this.reading.value = false;
  }

  private async fetch(catalogue: Catalogue, before: string): Promise<Page> {
    const listed = catalogue.pages.findLast((page) => page.before === before);
    const items = listed && this.held.get(listed.key);
    if (items) return { key: listed.key, from: listed.from, items: () => items };
    const page = await this.database.read((tables) => readSearchPage(tables, catalogue, before));
    if (page.key) this.held.set(page.key, page.items());
    return page;
  }

  private noteCuts(batch: Indexed[]): Indexed[] {
    for (const item of batch) if (item.topic === 'Dissections' && !item.cut) this.cuts.set(item.id, item);
    return batch;
  }

  /**
   * Outdated pages are read first if there is nothing better to go on. Every match is confirmed against its entry, so
   * the worst that they can do is lack a word until the entries have been read.
   */
  private async fill(): Promise<void> {
    const fill = ++this.fills;
    const isWanted = (): boolean => !this.closed && fill === this.fills;
    this.reading.value = true;
    const catalogue = await this.database.read((tables) => readCatalogue(tables, this.searcher));
    const { pages, anyEdition } = catalogue;
    const stillStored = new Set(pages.map(({ key }) => key));
    for (const key of this.held.keys()) if (!stillStored.has(key)) this.held.delete(key);

    if (this.batches.length === 0 && anyEdition.length > pages.length) {
      await this.readBack({ ...catalogue, pages: anyEdition }, isWanted);
      await pause(DRAWING_MS);
    }
    await this.readBack(catalogue, isWanted);
    if (!isWanted()) return;
    this.complete.value = true;
    this.reading.value = false;
  }

  /** What was found earlier stands in for the pages that this has yet to reach. */
  private async readBack(catalogue: Catalogue, isWanted: () => boolean): Promise<void> {
    const fresh: Indexed[][] = [];
    let nextLook = 0;
    for (let coming: Promise<Page> | undefined = this.fetch(catalogue, LAST); coming; ) {
      const { key, from, items }: Page = await coming;
      coming = from && isWanted() ? this.fetch(catalogue, from) : undefined;
      // Lets that request go out, so that the disk works while these entries are put into words.
      if (!key) await pause();
      if (!isWanted()) return;
      fresh.push(this.noteCuts(items()));
      this.batches = [...fresh, ...olderThan(from, this.batches)];
      if (coming && performance.now() < nextLook) continue;
      nextLook = performance.now() + LOOK_EVERY_MS;
      this.growth.value++;
    }
  }
}
