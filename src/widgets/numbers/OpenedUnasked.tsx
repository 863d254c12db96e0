import type { VNode } from 'preact';
import { acceptOpening, readOpenedUnasked } from '../../actions/numbers/opening';
import { routeLabel } from '../../log/folds/climbing';
import { carcassLabel } from '../../log/folds/dissection';
import { midSentence } from '../../rules/names';
import { dismissNotice } from '../../state/notices';
import { useQuery } from '../../state/reading/query';
import { isGm } from '../../state/view';
import { act } from '../../state/writing/act';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Panel';

/** Tells the GM who has entered a number that was never revealed. */
export function OpenedUnasked(): VNode {
  const opened = useQuery(async (reader) => (isGm() ? readOpenedUnasked(reader) : []));
  return (
    <>
      {opened?.map((sendable) => (
        <Callout key={sendable.thing.id} tone="gold">
          <p>
            {sendable.thing.opener?.name} opened{' '}
            {midSentence(sendable.kind === 'route' ? routeLabel(sendable.thing) : carcassLabel(sendable.thing))} with
            its number, though you had not revealed it.
          </p>
          <Button onClick={() => act((journal) => acceptOpening(journal, sendable)).then(dismissNotice)}>
            Leave it revealed
          </Button>
        </Callout>
      ))}
    </>
  );
}
