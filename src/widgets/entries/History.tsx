import type { VNode } from 'preact';
import type { ThingRef } from '../../log/things/things';
import { useQuery } from '../../state/reading/query';
import { usePaging } from '../../ui/paging';
import { EntryCard } from './EntryCard';
import { readNamer, readPage } from './pages';

const FIRST_PAGE = 5;

/** The entries about a machine or a route, newest first. */
export function History({ about }: { about: ThingRef[] }): VNode | null {
  const { limit, more } = usePaging(FIRST_PAGE);
  const loaded = useQuery(
    (reader) => Promise.all([readPage(reader, { limit }, about), readNamer(reader)]),
    [limit, about[0]?.id],
  );
  if (!loaded?.[0].entries.length) return null;
  const [{ entries, next }, nameOf] = loaded;
  return (
    <section class="stack tight">
      <h2>History</h2>
      <div>
        {entries.map((standing) => (
          <EntryCard key={standing.entry.id} standing={standing} nameOf={nameOf} />
        ))}
      </div>
      {next && more(entries)}
    </section>
  );
}
