import type { Entry } from '../log/entry';
import { act } from './act';
import { dismissNotice, notify } from './notices';

export async function setStruck(id: string, struck: boolean): Promise<void> {
  const { strike } = await import('../actions/undo');
  dismissNotice();
  await act((journal) => strike(journal, id, struck));
}

/** Says what was done, with Undo in place of "Are you sure?". */
export function offerUndo(text: string, entry: Pick<Entry, 'id'> | undefined): void {
  if (entry) notify({ text, action: { label: 'Undo', run: () => setStruck(entry.id, true) } });
}
