import { type QuickUndo, quickUndo } from '../../actions/undo/quick-undo';
import { strike } from '../../actions/undo/undo';
import { quoted } from '../../log/words/describe';
import { asWritten } from '../../log/words/words';
import type { Action } from '../../storage/journal';
import { dismissNotice, notice, notify } from '../notices';
import { act } from './act';

const NOTICED_AFTER_MS = 400;

/** Taking back thousands of entries takes seconds. */
async function actSaying<Result>(
  text: string,
  action: Action<Result>,
  onDone?: (result: Result) => void,
): Promise<void> {
  dismissNotice();
  const say = (share?: number): void => notify({ text, waits: true, working: { share } });
  const timer = setTimeout(() => notice.value?.working || say(), NOTICED_AFTER_MS);
  await act((journal) => {
    journal.onProgress = (done, total) => say(done / total);
    return action(journal);
  }, onDone);
  clearTimeout(timer);
  if (notice.value?.working) dismissNotice();
}

export function setStruck(id: string, struck: boolean, onDone?: () => void): Promise<void> {
  return actSaying(struck ? 'Undoing…' : 'Redoing…', (journal) => strike(journal, id, struck), onDone);
}

function tell(id: string, { later, isDone }: QuickUndo): void {
  const listed = quoted(later, asWritten);
  if (isDone) {
    const text = later.length > 0 ? `Undone, along with ${listed}.` : 'Undone.';
    notify({ text, action: { label: 'Redo', run: () => setStruck(id, false) } });
  } else {
    const run = (): Promise<void> => setStruck(id, true, () => tell(id, { later, isDone: true }));
    notify({ text: `Undo also takes back ${listed}.`, waits: true, action: { label: 'Undo all', run } });
  }
}

export function undoAndTell(id: string): Promise<void> {
  return actSaying(
    'Undoing…',
    (journal) => quickUndo(journal, id),
    (undo) => undo && tell(id, undo),
  );
}
