import type { Line } from '../outline/lines';
import { type Field, readFields, unmasked } from './fields';
import { beforeSecret, splitLabel } from './phrases';

/** The lines of one thing, and what reading them leaves over. */
export interface Draft {
  head: string;
  body: Line[];
  /** Laid out as `writeNotes` does: a tagged heading, a bullet for each detail, and the note in quoted lines. */
  exact: boolean;
  note: string[];
  guesses: string[];
}

/** Written for a value that was taken away, where saying nothing would bring back its type's or its stock one. */
export const EMPTIED = '(none)';

/** Hands each line of the body to `read`, except those that are plainly the note. */
export function eachDetail(draft: Draft, read: (text: string, line: Line) => void): void {
  for (const line of draft.body) {
    if (draft.exact && line.quote !== undefined) draft.note.push(line.quote);
    else read(line.whole, line);
  }
}

/** Players may come to read a field, so one that confides something goes in the note whole. */
function withoutSecret({ label, value }: Field, note: string[]): Field[] {
  const open = beforeSecret(value);
  if (open !== value) note.push(`${label}: ${value}`);
  return open || !value ? [{ label, value: open }] : [];
}

export function fieldsOf(draft: Draft, restOfHead: string): Field[] {
  const fields = readFields(restOfHead, draft.note);
  eachDetail(draft, (text, { bulleted }) => {
    const isOneField = (draft.exact && bulleted) || /^major \d/i.test(text);
    const [label, value = ''] = (isOneField && splitLabel(text)) || [];
    fields.push(
      ...(label ? [unmasked({ label, value: value === EMPTIED ? '' : value })] : readFields(text, draft.note)),
    );
  });
  return draft.exact ? fields : fields.flatMap((field) => withoutSecret(field, draft.note));
}
