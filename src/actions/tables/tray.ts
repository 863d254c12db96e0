import type { Data, Entry, Secrecy } from '../../log/entry';
import { Refusal } from '../../log/refusal';
import { formatNotation, type Notation, rollFaces, rollTerms } from '../../rules/dice/notation';
import { totalOf } from '../../rules/dice/totals';
import { rowAt } from '../../rules/tables/table';
import { columnsOf } from '../../rules/tables/table-columns';
import type { Journal } from '../../storage/journal';
import { existing } from '../lookup';

export async function rollOnTable(journal: Journal, id: string, secrecy?: Secrecy): Promise<Entry<'table-roll'>> {
  const table = await existing(journal, 'table', id);
  const results = columnsOf(table).map(({ name, die, rows }) => {
    const { outcome: faces, rolls } = journal.roll(rollFaces('roll', die));
    const total = totalOf(die, faces);
    const row = rowAt(rows, total);
    if (!row) throw new Refusal(`${table.name} has no row for ${total}.`);
    return { rolls, total, text: name ? `${name}: ${row.text}` : row.text };
  });
  const totals = results.map(({ total }) => total);
  const data = {
    table: table.name,
    rolls: results.flatMap(({ rolls }) => rolls),
    total: totals[0] ?? 0,
    totals: totals.length > 1 ? totals : undefined,
    text: results.map(({ text }) => text).join('\n'),
  };
  return journal.write('table-roll', data, {
    secrecy: table.secrecy ?? secrecy,
    needs: [table.secretOrigin && table.origin],
  });
}

export function rolled(journal: Journal, notation: Notation, label: string): Data<'roll'> {
  const { outcome, rolls } = journal.roll(rollTerms('roll', notation));
  const times = notation.terms.some((term) => term.times !== 1) ? notation.terms.map((term) => term.times) : undefined;
  return { label, notation: formatNotation(notation), rolls, times, ...outcome };
}

export async function rollNotation(
  journal: Journal,
  notation: Notation,
  label: string,
  secrecy?: Secrecy,
  needs: string[] = [],
): Promise<Entry<'roll'>> {
  return journal.write('roll', rolled(journal, notation, label), { secrecy, needs });
}

/** Rolls dice that a table's result mentions. They are as secret as that result, and are undone with it. */
export async function rollMentioned(journal: Journal, resultId: string, notation: Notation): Promise<Entry<'roll'>> {
  const result = await journal.entry(resultId);
  if (result?.entry.kind !== 'table-roll' || result.void) throw new Refusal('That result has been undone.');
  return rollNotation(journal, notation, result.entry.data.table, result.entry.secrecy, [resultId]);
}
