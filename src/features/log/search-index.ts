import { type Signal, signal } from '@preact/signals';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { isListed } from '../../log/marks';
import { type Indexed, indexed } from '../../log/search';
import { reportProblem } from '../../state/notices';
import { read } from '../../state/query';
import { revision } from '../../state/store';
import type { Span, Stretch } from '../../storage/reader';
import { readNamer } from '../../widgets/pages';

/** Small enough that typing never waits on a batch. */
const BATCH = 400;

export interface IndexState {
  /** Newest first. */
  batches: readonly (readonly Indexed[])[];
  complete: boolean;
}

/** The log's words in memory, filled from the newest entry back. It lasts only while the log is on screen. */
export class SearchIndex {
  readonly state: Signal<IndexState> = signal({ batches: [], complete: false });
  private newest: string | undefined;
  private work: Promise<void> | undefined;
  private closed = false;

  readonly warm = (): void => {
    this.work ??= this.fill({ limit: BATCH }).catch(reportProblem);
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
      if (span.oldestFirst || !this.newest) this.newest = newestFirst[0]?.id ?? this.newest;
      const { batches } = this.state.value;
      this.state.value = { batches: span.oldestFirst ? [batch, ...batches] : [...batches, batch], complete: !next };
    }
  }
}

export function useSearchIndex(wanted: boolean): SearchIndex {
  const [index] = useState(() => new SearchIndex());
  useEffect(() => index.catchUp(), [revision.value]);
  useLayoutEffect(() => {
    if (wanted) index.warm();
  }, [wanted]);
  useLayoutEffect(() => () => index.close(), []);
  return index;
}
