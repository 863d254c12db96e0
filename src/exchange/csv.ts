import Papa from 'papaparse';
import { dayOf, timeOf } from '../log/dates';
import type { Standing } from '../log/entry';
import { rollsOf, topicOf } from '../log/kinds/all';
import { isListed } from '../log/marks';
import { wordsOf } from '../log/words/describe';
import { rollInWords } from '../log/words/dice';
import type { Namer } from '../log/words/words';

const AUDIENCES = { gm: 'GM only', own: 'this phone only' };

/** Papa Parse's own pattern misses a formula that runs over several lines. */
const FORMULA = /^\s*[=+\-@]|^[\t\r]/;

function csvLines(rows: string[][]): string {
  return rows.length > 0 ? `${Papa.unparse(rows, { quotes: true, escapeFormulae: FORMULA })}\r\n` : '';
}

/** The byte order mark tells spreadsheets that the file is UTF-8. */
export const CSV_HEADER = `\ufeff${csvLines([['Date', 'Time', 'Kind', 'What happened', 'Outcome', 'Working', 'Dice', 'Undone', 'Seen by']])}`;

export function csvRows(standings: readonly Standing[], nameOf: Namer): string {
  const rows = standings
    .filter(({ entry }) => isListed(entry))
    .map(({ entry, void: undone }) => {
      const { headline, outcome, working } = wordsOf(entry, nameOf);
      const dice = rollsOf(entry).map(rollInWords);
      const texts = [outcome, working, dice].map((lines) => lines.join('; '));
      return [
        dayOf(entry.at),
        timeOf(entry.at),
        topicOf(entry),
        headline,
        ...texts,
        undone ? 'yes' : '',
        entry.secrecy ? AUDIENCES[entry.secrecy] : 'everyone',
      ];
    });
  return csvLines(rows);
}
