import { signal } from '@preact/signals';
import { isListed } from '../../log/marks';
import { type Indexed, indexed } from '../../log/search';
import type { Page } from '../../storage/reading/pages';
import type { Reader } from '../../storage/reading/reader';
import { readNamer } from '../../widgets/entries/pages';

/** Few enough entries that typing never waits on them being put into words. */
const AT_A_TIME = 400;

/** Results are read again this often while older entries are still coming. */
const LOOK_EVERY_MS = 400;

type Read = <Result>(query: (reader: Reader) => Promise<Result>) => Promise<Result>;

function olderThan(position: string, batches: readonly Indexed[][]): Indexed[][] {
  const isOlder = (item?: Indexed): boolean => !!item && item.position < position;
  const [straddling = [], ...rest] = batches.filter((batch) => isOlder(batch.at(-1)));
  return [straddling.filter(isOlder), ...rest];
}

/** The log's words in memory, filled from the newest entry back. It lasts only while the log is on screen. */
export class SearchIndex {
  /** Newest first. */
  batches: Indexed[][] = [];
  readonly cuts = new Map<string, Indexed>();
  readonly complete = signal(false);
  /** Goes up when results are worth reading again. */
  readonly growth = signal(0);

  constructor(private readonly read: Read) {}

  /** Reads the whole log. What an earlier fill found stands in for the entries that this one has yet to reach. */
  async fill(stopped: AbortSignal): Promise<void> {
    const readFrom = (after?: string): Promise<Page> =>
      this.read((reader) => reader.page({ after, limit: AT_A_TIME, asListed: true }));
    let [nameOf, { entries, next }] = await Promise.all([this.read(readNamer), readFrom()]);
    const fresh: Indexed[][] = [];
    let nextLook = 0;
    while (!stopped.aborted) {
      const batch = entries.filter(({ entry }) => isListed(entry)).map(({ entry }) => indexed(entry, nameOf));
      for (const item of batch) if (item.topic === 'Dissections' && !item.cut) this.cuts.set(item.id, item);
      fresh.push(batch);
      this.batches = [...fresh, ...olderThan(next ?? '', this.batches)];
      if (!next || performance.now() >= nextLook) {
        nextLook = performance.now() + LOOK_EVERY_MS;
        this.growth.value++;
      }
      if (!next) {
        this.complete.value = true;
        return;
      }
      ({ entries, next } = await readFrom(next));
    }
  }
}
