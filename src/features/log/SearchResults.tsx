import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { positionOf } from '../../log/amendments';
import type { Standing } from '../../log/entry';
import { isListed } from '../../log/marks';
import { type Indexed, matcher, textOf, wordMatcher } from '../../log/search';
import { present } from '../../log/text';
import type { Page, Span } from '../../storage/reading/pages';
import type { Reader } from '../../storage/reading/reader';
import { readNamer } from '../../widgets/entries/pages';
import { type Choices, subjectOf } from './Filters';
import { PagedEntries } from './PagedEntries';
import type { SearchIndex } from './search-index';

/** Matching stops at what the page needs, so a common word costs no more than a rare one. */
function firstMatches(
  batches: readonly (readonly Indexed[])[],
  matches: (item: Indexed) => boolean,
  { after, limit, oldestFirst }: Span,
): Indexed[] {
  const found: Indexed[] = [];
  for (const batch of oldestFirst ? batches.toReversed() : batches) {
    for (const item of oldestFirst ? batch.toReversed() : batch) {
      const reached = !after || (oldestFirst ? item.position > after : item.position < after);
      if (reached && matches(item) && found.push(item) === limit) return found;
    }
  }
  return found;
}

export function SearchResults({ index, choices }: { index: SearchIndex; choices: Choices }): VNode {
  const { words, topic, day, who, about, oldestFirst } = choices;
  const complete = index.complete.value;
  const [mayMatch, hasWords] = useMemo(() => {
    const subjects = present([who, about]).map(subjectOf);
    return [matcher({ words, topic, day, subjects }, index.cuts), wordMatcher(words)] as const;
  }, [words, topic, day, who, about]);

  /** The index may be a change behind, so each match is checked against its entry. */
  async function load(reader: Reader, { after, limit }: Span): Promise<Page> {
    const nameOf = await readNamer(reader);
    const found: Standing[] = [];
    let next = after;
    do {
      const items = firstMatches(index.batches, mayMatch, { after: next, limit: limit + 1, oldestFirst });
      const standings = await reader.entries(items.map(({ id }) => id));
      found.push(...standings.filter(({ entry }) => isListed(entry) && hasWords(textOf(entry, nameOf))));
      next = items[limit]?.position;
    } while (next && found.length <= limit);
    const last = found.length > limit ? found[limit - 1] : undefined;
    return { entries: found.slice(0, limit), next: last && positionOf(last.entry) };
  }

  return (
    <>
      <p class="muted" aria-live="polite">
        {complete ? 'Matching entries' : 'Searching older entries…'}
      </p>
      <PagedEntries
        load={load}
        inputs={[mayMatch, index.growth.value]}
        whenEmpty={complete ? 'Nothing matches. Try fewer words, or clear the filters.' : ''}
      />
    </>
  );
}
