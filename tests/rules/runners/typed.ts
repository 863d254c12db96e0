import { readTable } from '../../../src/exchange/table/read';
import { formatDice } from '../../../src/rules/dice/dice';
import { notationBounds } from '../../../src/rules/dice/notation';
import { notationDistribution } from '../../../src/rules/dice/notation-odds';
import { parseNotation } from '../../../src/rules/dice/notation-parser';
import { mean } from '../../../src/rules/dice/odds';
import { tableProblems } from '../../../src/rules/tables/table-check';

export const runners = {
  'dice.notation': ({ text }) => {
    const parsed = parseNotation(text);
    if (!parsed.ok) return parsed;
    return { ...notationBounds(parsed.notation), mean: mean(notationDistribution(parsed.notation)).toFraction() };
  },
  'table.read': ({ text }) => {
    const reading = readTable(text);
    if (!reading.ok) return reading;
    const { die, rows } = reading.table;
    return (
      tableProblems(reading.table)[0] ?? {
        die: formatDice(die),
        rows: rows.map((row) => [row.low, row.high, row.text]),
      }
    );
  },
};
