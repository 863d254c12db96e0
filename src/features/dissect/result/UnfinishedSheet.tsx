import type { VNode } from 'preact';
import { readUnfinished } from '../../../actions/dissection/dissection';
import { wordsOf } from '../../../log/words/describe';
import { asWritten } from '../../../log/words/words';
import { showAgain } from '../../../state/choices/shown';
import { sheet } from '../../../state/navigation';
import { useQuery } from '../../../state/reading/query';
import { Item } from '../../../ui/Item';
import { usePaging } from '../../../ui/paging';
import { Sheet } from '../../../widgets/Sheet';

const PAGE = 30;

export function UnfinishedSheet(): VNode {
  const handle = sheet('unfinished');
  const { limit, more } = usePaging(PAGE);
  const entries = useQuery(async (reader) => reader.entries(await readUnfinished(reader, limit)), [limit]);
  function show(id: string): void {
    showAgain('dissect', id);
    handle.close();
  }
  return (
    <Sheet handle={handle} title="Unfinished dissections">
      <ul>
        {entries?.map(({ entry }) => {
          const { headline, outcome } = wordsOf(entry, asWritten);
          return <Item key={entry.id} title={headline} detail={outcome.join('. ')} onOpen={() => show(entry.id)} />;
        })}
      </ul>
      {more(entries)}
    </Sheet>
  );
}
