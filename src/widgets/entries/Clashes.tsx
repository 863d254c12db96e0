import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { acceptClash, allowBothCuts, type Clash, readClashes } from '../../actions/game/clashes';
import { useQuery } from '../../state/reading/query';
import { act } from '../../state/writing/act';
import { offerUndo } from '../../state/writing/undo';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Panel';

/** Each one that is accepted makes room for the next. */
const MOST_SHOWN = 4;

function ClashCard({ clash: { id, first, lost, isCut }, onAccepted }: { clash: Clash; onAccepted: () => void }): VNode {
  const allowBoth = (): Promise<void> =>
    act(
      (journal) => allowBothCuts(journal, id),
      (entry) => offerUndo('Both cuts stand.', entry),
    );
  return (
    <Callout tone="rose">
      <p>
        <strong>{first}</strong>
      </p>
      <p>{lost}</p>
      <div class="row">
        <Button onClick={() => act((journal) => acceptClash(journal, id), onAccepted)}>Accept</Button>
        {isCut && <Button onClick={allowBoth}>There were two</Button>}
      </div>
    </Callout>
  );
}

/** `news` are the ids of the losers that this sync has brought, which another phone may have accepted already. */
export function Clashes({ news = [] }: { news?: readonly string[] }): VNode | null {
  const [accepted, setAccepted] = useState<string[]>([]);
  const untold = news.filter((id) => !accepted.includes(id));
  const clashes = useQuery((reader) => readClashes(reader, untold, MOST_SHOWN + 1), [untold.join()]) ?? [];
  if (clashes.length === 0) return null;
  return (
    <section class="stack tight" aria-label="Clashes">
      {clashes.slice(0, MOST_SHOWN).map((clash) => (
        <ClashCard key={clash.id} clash={clash} onAccepted={() => setAccepted((ids) => [...ids, clash.id])} />
      ))}
      {clashes.length > MOST_SHOWN && <p class="muted">There are earlier ones too.</p>}
    </section>
  );
}
