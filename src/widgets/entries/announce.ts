import type { Entry } from '../../log/entry';
import { wordsOf } from '../../log/words/describe';
import { asWritten } from '../../log/words/words';
import { offerUndo } from '../../state/writing/undo';

/** Says what a fresh entry records, and offers to undo it. */
export function announceEntry(entry: Entry | undefined): void {
  if (entry) offerUndo(`${wordsOf(entry, asWritten).headline}.`, entry);
}
