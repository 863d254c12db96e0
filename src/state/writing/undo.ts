import type { Entry } from '../../log/entry';
import { notify } from '../notices';

/** Loads on first use, since the first screen needs neither the undo rules nor the log's words. */
export async function undo(id: string): Promise<void> {
  await (await import('./undoing')).undoAndTell(id);
}

/** Says what was done, with Undo in place of "Are you sure?". */
export function offerUndo(text: string, entry: Pick<Entry, 'id'> | undefined): void {
  if (entry) notify({ text, action: { label: 'Undo', run: () => undo(entry.id) } });
}
