import type { VNode } from 'preact';
import type { Entry } from '../../../log/entry';
import { entryAsText, wordsOf } from '../../../log/words/describe';
import { asWritten } from '../../../log/words/words';

/** The latest `most` of some entries, each after `prefix`. */
export function Headlines({
  entries,
  most = entries.length,
  prefix,
  inFull,
}: {
  entries: readonly Entry[];
  most?: number;
  prefix?: string;
  /** With what came of each. */
  inFull?: boolean;
}): VNode | null {
  if (entries.length === 0) return null;
  return (
    <ul class="headlines">
      {entries.slice(-most).map((entry) => (
        <li key={entry.id}>
          {prefix && <strong>{prefix}: </strong>}
          {inFull ? entryAsText(entry, asWritten) : wordsOf(entry, asWritten).headline}
        </li>
      ))}
      {entries.length > most && <li class="muted">And {entries.length - most} earlier.</li>}
    </ul>
  );
}
