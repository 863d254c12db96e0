import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ThingRef } from '../log/things';
import { useQuery } from '../state/query';
import { Button } from '../ui/Button';
import { EntryCard } from './EntryCard';
import { readNamer, readPage } from './pages';

const FIRST_PAGE = 5;
const MORE = 25;

/** The entries about a machine or a route, newest first. */
export function History({ about }: { about: ThingRef[] }): VNode | null {
  const [limit, setLimit] = useState(FIRST_PAGE);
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
      {next && <Button onClick={() => setLimit(limit + MORE)}>Show older</Button>}
    </section>
  );
}
