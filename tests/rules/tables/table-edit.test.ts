import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatDice } from '../../../src/rules/dice/dice';
import { parseDice } from '../../../src/rules/dice/dice-text';
import { formatRange } from '../../../src/rules/tables/table';
import { tableProblems } from '../../../src/rules/tables/table-check';
import { renumbered, withRowAdded } from '../../../src/rules/tables/table-edit';

function tableFrom(written) {
  const [die, ...ranges] = written.split(' ');
  const rows = ranges
    .map((range) => range.split('–').map(Number))
    .map(([low, high = low]) => ({ low, high, text: 'Cog' }));
  return { die: parseDice(die), rows };
}
const written = ({ die, rows }) => [formatDice(die), ...rows.map(formatRange)].join(' ');

test.each([
  ['d100 1–40 61–100', 'd100 1–40 41–60 61–100', 1],
  ['d100 1–50 51–98', 'd100 1–50 51–98 99–100', 2],
  ['d6 3 4', 'd6 1 3 4', 0],
  ['d6', 'd6 1', 0],
  ['2d6', '2d6 2', 0],
  ['d66 11–16 31–66', 'd66 11–16 21–26 31–66', 1],
  ['d2 1 2', 'd3 1 2 3', 2],
])('a row added to %s makes %s', (before, after, index) => {
  const added = withRowAdded(tableFrom(before), 10_000);
  expect([written(added), added.index]).toEqual([after, index]);
});

test.each([
  ['d6 1 2 4 5–6', 10_000, 'd5 1 2 3 4–5'],
  ['d10 1–5 5–9', 0, 'd10 1–5 6–10'],
  ['d10 1–5 8–9', 0, 'd10 1–5 6–7'],
  ['2d6 1–5 6–11', 10_000, '2d6 2–6 7–12'],
  ['d66 11–15 22–24', 10_000, 'd66 11–15 16–22'],
])('%s, with up to %i sides, renumbers as %s', (before, mostSides, after) => {
  expect(written(renumbered(tableFrom(before), mostSides))).toBe(after);
});

test('renumbering any rows on a free die leaves nothing to fix', () => {
  const row = fc.tuple(fc.nat(50), fc.nat(9)).map(([low, extra]) => ({ low, high: low + extra, text: 'Cog' }));
  fc.assert(
    fc.property(fc.array(row, { minLength: 1 }), (rows) => {
      expect(tableProblems(renumbered({ die: { count: 1, sides: 6 }, rows }, 10_000))).toEqual([]);
    }),
  );
});
