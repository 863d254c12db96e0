import { Undo2, X } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isGmsToUndo } from '../log/gate';
import { useQuery } from '../state/reading/query';
import { isGm } from '../state/view';
import { undo } from '../state/writing/undo';
import type { Reader } from '../storage/reading/reader';
import { Button } from '../ui/Button';
import { Tag } from '../ui/Panel';
import { Tumbling } from './Tumbling';

interface ResultProps {
  /** The entry on show, if there is one. */
  id: string | undefined;
  title?: string;
  onClose: () => unknown;
  children?: ComponentChildren;
}

/** Whether a result, or anything that would go with it, showed a secret or was set in GM view. */
async function isKeptForGm(reader: Reader, id: string): Promise<boolean> {
  const result = await reader.entry(id);
  const going = result ? [result, ...(await reader.dependents(result.entry))] : [];
  return going.some((standing) => !standing.void && isGmsToUndo(standing.entry));
}

function UndoButton({ id }: { id: string }): VNode {
  const isGms = useQuery(async (reader) => !isGm() && isKeptForGm(reader, id), [id]);
  if (isGms) return <Tag tone="muted">GM’s to undo</Tag>;
  return <Button look="quiet" icon={Undo2} label="Undo" onClick={() => undo(id)} />;
}

/** Where a roll lands. The region is always there, because screen readers only announce changes to one. */
export function Result({ id, title, onClose, children }: ResultProps): VNode {
  const region = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!id) return;
    region.current?.scrollIntoView({ block: 'start' });
    // On a short screen, a handful of dice can leave no room for it.
    region.current?.querySelector('.headline')?.scrollIntoView({ block: 'nearest' });
  }, [id]);
  return (
    <div ref={region} class="outcome" role="status" aria-atomic="false">
      {id && (
        <Tumbling key={id} id={id} class="result stack">
          <div class="panel-head">
            <h2 class="label">{title}</h2>
            <div class="result-tools">
              <UndoButton id={id} />
              <Button look="quiet" icon={X} label="Put result away" onClick={onClose} />
            </div>
          </div>
          {children}
        </Tumbling>
      )}
    </div>
  );
}
