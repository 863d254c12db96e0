import type { Entry } from '../log/entry';
import { BLANK_TABLE, isSlot, SOLE } from '../log/folds/campaign';
import { GM_SEAT } from '../log/folds/game';
import type { TableFields } from '../log/schemas/campaign';
import type { Journal } from '../storage/journal';
import { existing, fieldsOf } from './lookup';
import { isKeptHere } from './rights';

/** Other phones must learn whether the stock result holds, though not what replaced it. */
async function announceMajor(journal: Journal, replaced: boolean): Promise<Entry> {
  const notice = journal.write('major-replaced', { keeper: journal.keeper, replaced }, { quiet: true });
  for (const [keeper, stands] of Object.entries((await journal.thing('majorReplaced', SOLE))?.by ?? {})) {
    if (!stands || keeper === journal.keeper) continue;
    // From before this phone took its seat. The GM's word also ends anyone else's replacement.
    if (journal.keeper === GM_SEAT || (await isKeptHere(journal, keeper))) {
      journal.write('major-replaced', { keeper, replaced: false }, { of: notice, quiet: true });
    }
  }
  return notice;
}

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
  const notice = id === 'major' ? await announceMajor(journal, !next.removed) : undefined;
  const hidden = isSlot(id) ? id !== 'minor' : table ? table.secrecy : secret;
  // Whole, not just the changes, so that a phone which declined an earlier version can accept this one.
  return journal.write('table', { id, name: next.name, set: next }, { of: notice, secrecy: hidden ? 'gm' : undefined });
}

export async function revealTable(journal: Journal, id: string): Promise<void> {
  const table = await existing(journal, 'table', id);
  journal.write('table', { id, name: table.name, set: fieldsOf(BLANK_TABLE, table) });
}
