import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { isListed } from '../../log/marks';
import { type Indexed, matcher } from '../../log/search';
import { present } from '../../log/text';
import type { Reader, Span, Stretch } from '../../storage/reader';
import type { Choices } from './Filters';
import { PagedEntries } from './PagedEntries';
import type { SearchIndex } from './search-index';

/** Matching stops at what the page needs, so a common word costs no more than a rare one. */
function firstMatches(
  batches: readonly (readonly Indexed[])[],
  matches: (item: Indexed) => boolean,
  { after, limit, oldestFirst }: Span,
): string[] {
  const found: string[] = [];
  for (const batch of oldestFirst ? batches.toReversed() : batches) {
    for (const item of oldestFirst ? batch.toReversed() : batch) {
      const reached = !after || (oldestFirst ? item.id > after : item.id < after);
      if (reached && matches(item) && found.push(item.id) === limit) return found;
    }
  }
  return found;
}

export function SearchResults({ index, choices }: { index: SearchIndex; choices: Choices }): VNode {
  const { words, topic, day, who, about, oldestFirst } = choices;
  const complete = index.complete.value;
  const matches = useMemo(() => {
    const subjects = present([who, about])
      .map((subject) => subject.split(' '))
      .map(([id = '', origin = '']) => ({ id, origin }));
    return matcher({ words, topic, day, subjects }, index.cuts);
  }, [words, topic, day, who, about]);

  async function load(reader: Reader, span: Span): Promise<Stretch> {
    const ids = firstMatches(index.batches, matches, { ...span, limit: span.limit + 1, oldestFirst });
    const entries = await reader.entries(ids.slice(0, span.limit));
    return {
      entries: entries.filter(({ entry }) => isListed(entry)),
      next: ids.length > span.limit ? ids[span.limit - 1] : undefined,
    };
  }

  return (
    <>
      <p class="muted" aria-live="polite">
        {complete ? 'Matching entries' : 'Searching older entries…'}
      </p>
      <PagedEntries
        load={load}
        inputs={[matches, index.growth.value]}
        whenEmpty={complete ? 'Nothing matches. Try fewer words, or clear the filters.' : ''}
      />
    </>
  );
}
