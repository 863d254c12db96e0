import type { Entry, Secrecy } from '../log/entry';
import { Refusal } from '../log/refusal';
import { range } from '../rules/arithmetic';
import { roll, rollTotal } from '../rules/dice';
import { formatNotation, keptIndexes, type Notation, notationTotal } from '../rules/notation';
import { rowAt } from '../rules/table';
import type { Journal } from '../storage/journal';
import { existing } from './lookup';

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
