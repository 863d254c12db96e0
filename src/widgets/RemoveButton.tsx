import type { VNode } from 'preact';
import type { Entry } from '../log/entry';
import { act } from '../state/writing/act';
import { offerUndo } from '../state/writing/undo';
import type { Action } from '../storage/journal';
import { Button } from '../ui/Button';

interface RemoveButtonProps {
  name: string;
  remove: Action<Entry | undefined>;
  onRemoved: () => void;
  label?: string;
  /** A sentence on what else the removal has done. */
  consequence?: string;
}

/** Takes a thing off its list. It stays in the log, and Undo brings it back. */
export function RemoveButton({ name, remove, onRemoved, label = 'Remove', consequence }: RemoveButtonProps): VNode {
  const removed = (entry: Entry | undefined): void => {
    onRemoved();
    offerUndo(`Removed ${name}. ${consequence ?? ''}`.trim(), entry);
  };
  return (
    <Button look="danger" onClick={() => act(remove, removed)}>
      {label}
    </Button>
  );
}
