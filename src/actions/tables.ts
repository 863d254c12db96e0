import type { Entry } from '../log/entry';
import { BLANK_TABLE, isSlot } from '../log/folds/campaign';
import type { TableFields } from '../log/schemas/campaign';
import type { Journal } from '../storage/journal';
import { existing, fieldsOf } from './lookup';

/** Saves a table, or with `removed` puts it away. Of the stock tables, only the minor one is public. */
export async function saveTable(
  journal: Journal,
  tableId: string | undefined,
  fields: Partial<TableFields>,
  { secret }: { secret?: boolean } = {},
): Promise<Entry<'table'>> {
  const id = tableId ?? journal.newId();
  const table = await journal.thing('table', id);
  const next = { ...fieldsOf(BLANK_TABLE, table ?? BLANK_TABLE), removed: false, ...fields };
  // Other phones must learn that the stock result no longer holds, though not what replaced it.
  const notice =
    id === 'major'
      ? journal.write('major-replaced', { keeper: journal.campaign, replaced: !next.removed }, { quiet: true })
      : undefined;
  const hidden = isSlot(id) ? id !== 'minor' : table ? table.secrecy : secret;
  // Whole, not just the changes, so that a phone which declined an earlier version can accept this one.
  return journal.write('table', { id, name: next.name, set: next }, { of: notice, secrecy: hidden ? 'gm' : undefined });
}

export async function revealTable(journal: Journal, id: string): Promise<void> {
  const table = await existing(journal, 'table', id);
  journal.write('table', { id, name: table.name, set: fieldsOf(BLANK_TABLE, table) });
}
