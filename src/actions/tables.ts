import { changedFields, type Entry, isEmpty, type Secrecy } from '../log/entry';
import { BLANK_TABLE, isSlot } from '../log/folds/campaign';
import { Refusal } from '../log/refusal';
import type { TableFields } from '../log/schemas/campaign';
import { range, roll, rollTotal } from '../rules/dice';
import type { House } from '../rules/house';
import { formatNotation, keptIndexes, type Notation, notationTotal } from '../rules/notation';
import { rowAt } from '../rules/table';
import type { Journal } from '../storage/journal';
import { existing, fieldsOf, readHouse } from './lookup';

export async function changeHouse(journal: Journal, rules: Partial<House>): Promise<void> {
  const set = changedFields(await readHouse(journal), rules);
  if (!isEmpty(set)) journal.write('house', { set });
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

export async function rollOnTable(journal: Journal, id: string): Promise<Entry<'table-roll'>> {
  const table = await existing(journal, 'table', id);
  const { outcome: total, rolls } = journal.roll(rollTotal('roll', table.die.count, table.die.sides));
  const row = rowAt(table.rows, total);
  if (!row) throw new Refusal(`${table.name} has no row for ${total}.`);
  return journal.write('table-roll', { table: table.name, rolls, total, text: row.text }, { secrecy: table.secrecy });
}

export async function rollNotation(
  journal: Journal,
  notation: Notation,
  label: string,
  secrecy?: Secrecy,
): Promise<Entry<'roll'>> {
  const { outcome: faces, rolls } = journal.roll(roll('roll', notation.count, notation.sides));
  const keeping = keptIndexes(notation, faces);
  const dropped = range(0, faces.length - 1).filter((index) => !keeping.includes(index));
  const total = notationTotal(notation, faces);
  return journal.write('roll', { label, notation: formatNotation(notation), rolls, dropped, total }, { secrecy });
}
