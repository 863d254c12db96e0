import { signal } from '@preact/signals';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { isListed } from '../../log/marks';
import { type Indexed, indexed } from '../../log/search';
import { reportProblem } from '../../state/notices';
import { read } from '../../state/query';
import { revision } from '../../state/store';
import type { Span, Stretch } from '../../storage/reader';
import { readNamer } from '../../widgets/pages';

/** Small enough that typing never waits on a batch. */
const BATCH = 500;
const BATCHES_PER_LOOK = 24;
/** Read before anyone asks: a long campaign's worth, and a few megabytes. */
const HEAD_START_BATCHES = 24;
const HEAD_START_AFTER_MS = 300;

/** The log's words in memory, filled from the newest entry back. It lasts only while the log is on screen. */
export class SearchIndex {
  /** Newest first. */
  readonly batches: Indexed[][] = [];
  readonly cuts = new Map<string, Indexed>();
  readonly complete = signal(false);
  /** Goes up when results are worth reading again. */
  readonly growth = signal(0);
  private newest: string | undefined;
  private work: Promise<void> | undefined;
  private closed = false;

  private goOn = (): void => {};
  private readonly asked = new Promise<void>((resume) => {
    this.goOn = resume;
  });

  start(): void {
    this.work ??= this.fill({ limit: BATCH }).catch(reportProblem);
  }

  readonly finish = (): void => {
    this.start();
    this.goOn();
  };

  /** Takes in what was written since. Undone and erased entries need nothing: results are read afresh. */
  catchUp(): void {
    this.work &&= this.work
      .then(() => this.fill({ after: this.newest, limit: BATCH, oldestFirst: true }))
      .catch(reportProblem);
  }

  close(): void {
    this.closed = true;
  }

  private async fill(span: Span): Promise<void> {
    const fetch = (after: string | undefined): Promise<Stretch> => read((reader) => reader.stretch({ ...span, after }));
    let coming: Promise<Stretch> | undefined = fetch(span.after);
    const nameOf = await read(readNamer);
    while (coming) {
      const { entries, next }: Stretch = await coming;
      if (this.closed) return;
      // The database reads the next batch while this one is put into words.
      coming = next ? fetch(next) : undefined;
      const newestFirst = (span.oldestFirst ? entries.reverse() : entries).map(({ entry }) => entry);
      const batch = newestFirst.filter(isListed).map((entry) => indexed(entry, nameOf));
      for (const item of batch) if (item.topic === 'Dissections' && !item.cut) this.cuts.set(item.id, item);
      if (span.oldestFirst || !this.newest) this.newest = newestFirst[0]?.id ?? this.newest;
      const count = span.oldestFirst ? this.batches.unshift(batch) : this.batches.push(batch);
      if (!next || count % BATCHES_PER_LOOK === 1) this.growth.value++;
      if (!next) this.complete.value = true;
      else if (count === HEAD_START_BATCHES) await this.asked;
    }
  }
}

export function useSearchIndex(wanted: boolean): SearchIndex {
  const [index] = useState(() => new SearchIndex());
  useEffect(() => index.catchUp(), [revision.value]);
  useLayoutEffect(() => {
    if (wanted) index.finish();
  }, [wanted]);
  useLayoutEffect(() => {
    const timer = setTimeout(() => index.start(), HEAD_START_AFTER_MS);
    return () => {
      clearTimeout(timer);
      index.close();
    };
  }, []);
  return index;
}
