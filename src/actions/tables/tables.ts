import { changedFields, type Data, type Entry, isEmpty } from '../../log/entry';
import { BLANK_TABLE, isSlot, SOLE } from '../../log/folds/campaign';
import { Refusal } from '../../log/refusal';
import type { TableFields } from '../../log/schemas/campaign';
import { GM_SEAT } from '../../log/seats';
import { piecesOf } from '../../log/things/table-patch';
import type { Thing } from '../../log/things/things';
import type { Journal } from '../../storage/journal';
import { isKeptHere } from '../game/seats';
import { existing, fieldsOf } from '../lookup';
import { rewordSymptoms } from '../machines/symptoms';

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

/** Writes what the table sees of a change to a secret stock table, for that change to be part of. */
async function publishEffects(
  journal: Journal,
  id: string,
  { removed, rows }: TableFields,
): Promise<Entry | undefined> {
  if (id === 'major') return announceMajor(journal, !removed);
  return id === 'symptoms' ? rewordSymptoms(journal, removed ? undefined : rows) : undefined;
}

/** In characters of its rows. */
const STORED_WHOLE = 4000;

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
  const notice = await publishEffects(journal, id, next);
  const hidden = isSlot(id) ? id !== 'minor' : table ? table.secrecy : secret;
  const secrecy = hidden ? 'gm' : undefined;
  const data = { id, name: next.name, ...changesTo(table?.secrecy === secrecy ? table : undefined, next) };
  // An edit of a published table is hidden again if the publishing is undone.
  const needs = [data.set.rows ? undefined : table?.version, table?.secretOrigin && table.origin];
  return journal.write('table', data, { of: notice, needs, secrecy });
}

/** A short table is stored whole, so that a phone which declined an earlier version can accept this one. */
function changesTo(table: Thing<'table'> | undefined, next: TableFields): Pick<Data<'table'>, 'set' | 'patch'> {
  const { name, removed, die, columns, rows } = next;
  if (!table?.version || JSON.stringify(rows).length < STORED_WHOLE) return { set: next };
  // A new name alone must not clash with another phone's edit of the rows.
  if (isEmpty(changedFields<Partial<TableFields>>(table, { die, columns, rows }))) return { set: { name, removed } };
  const pieces = piecesOf(table.rows, rows);
  if (pieces.every((piece) => 'text' in piece)) return { set: next };
  return { set: { name, removed }, patch: { base: table.version, die, columns, rows: pieces } };
}

/** Publishes the table with any `edits`. The GM's own copy takes them too, and keeps them if this is undone. */
export async function revealTable(
  journal: Journal,
  id: string,
  edits: Partial<TableFields> = {},
): Promise<Entry<'table'>> {
  const table = await existing(journal, 'table', id);
  if (!table.secrecy) throw new Refusal(`${table.name} is already public.`);
  if (!isEmpty(changedFields<Partial<TableFields>>(table, edits))) await saveTable(journal, id, edits);
  const set = { ...fieldsOf(BLANK_TABLE, table), ...edits };
  return journal.write('table', { id, name: set.name, set }, { tells: 'thing' });
}
