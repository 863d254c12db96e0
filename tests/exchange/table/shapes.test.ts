import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readEachColumn, readTable } from '../../../src/exchange/table/read';
import { writeTable } from '../../../src/exchange/table/write';
import { range, sum } from '../../../src/rules/arithmetic';
import { formatDice } from '../../../src/rules/dice/dice';
import { formatRange } from '../../../src/rules/tables/table';
import { rowChances, tableProblems } from '../../../src/rules/tables/table-check';
import { columnsOf } from '../../../src/rules/tables/table-columns';

const summary = ({ die, rows }) =>
  `[${formatDice(die)}] ${rows.map((row) => `${formatRange(row)}=${row.text}`).join('; ')}`;
const texts = ({ table }) => table.rows.map((row) => row.text);

describe('several columns', () => {
  test.each([
    [
      'd2,Name,Trade\n1,Ash,Smith\n2,Moth,Thief',
      'texts',
      { Name: '[d2] 1=Ash; 2=Moth', Trade: '[d2] 1=Smith; 2=Thief' },
    ],
    [
      'Name\tTrade\nAsh\tSmith\nMoth\tThief\nWren',
      'texts',
      { Name: '[d3] 1=Ash; 2=Moth; 3=Wren', Trade: '[d2] 1=Smith; 2=Thief' },
    ],
    [
      'Encounters\nDay Night Result\n1-4 — Small birds\n5-6 1-2 2 rats\n— 3-6 Bats',
      'ranges',
      { Day: '[d6] 1–4=Small birds; 5–6=2 rats', Night: '[d6] 1–2=2 rats; 3–6=Bats' },
    ],
    ['Min,Max,A,B\n1,3,Cog,Rod\n4,4,Cam,Pin', 'texts', { A: '[d4] 1–3=Cog; 4=Cam', B: '[d4] 1–3=Rod; 4=Pin' }],
    [
      'Day,Night,Result\n1-4,—,Birds\n5-6,1-2,Rats\n—,3-6,Bats',
      'ranges',
      { Day: '[d6] 1–4=Birds; 5–6=Rats', Night: '[d6] 1–2=Rats; 3–6=Bats' },
    ],
    [
      'Result,Day,Night\nBats,-,1-3\nRats,1-2,4\nBirds,3-4,-',
      'ranges',
      { Day: '[d4] 1–2=Rats; 3–4=Birds', Night: '[d4] 1–3=Bats; 4=Rats' },
    ],
    [
      '| d4 | d6 | Result |\n|-|-|-|\n| 1-2 | 1 | Cog |\n| 3-4 | 2-6 | Cam |',
      'ranges',
      { d4: '[d4] 1–2=Cog; 3–4=Cam', d6: '[d6] 1=Cog; 2–6=Cam' },
    ],
    [
      'd2,Name,d3,Trade\n1,Ash,1,Smith\n2,Moth,2,Thief\n,,3,Cook',
      'ranges',
      { Name: '[d2] 1=Ash; 2=Moth', Trade: '[d3] 1=Smith; 2=Thief; 3=Cook' },
    ],
  ])('%j offers its %s', (text, of, expected) => {
    const { choices } = readTable(text);
    expect(choices.of).toBe(of);
    const alone = choices.columns.map(({ name }, index) => [name, summary(readTable(text, {}, index).table)]);
    expect(Object.fromEntries(alone)).toEqual(expected);

    const { table, notes } = readEachColumn(text, choices);
    expect(notes.filter((note) => note.includes('as the header'))).toHaveLength(1);
    expect(columnsOf(table).map((column) => [column.name, summary(column)])).toEqual(alone);
    const written = writeTable('Folk', table);
    expect(readEachColumn(written, readTable(written).choices)).toMatchObject({ title: 'Folk', table });
  });

  test.each(['Roll,Result\n1,Cog\n2,Cam', '1,Cog,3,Rod\n2,Cam,4,Pin', 'Result,Weight\nCog,2\nCam,1', 'Cog,Cam,Rod'])(
    '%j is one table',
    (text) => expect(readTable(text).choices).toBeUndefined(),
  );
});

test('weights give each row its exact share, wherever their column is', () => {
  const weights = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 2, maxLength: 12 });
  fc.assert(
    fc.property(
      weights,
      fc.constantFrom(',', ';', '\t', ' | ', ' ', '   '),
      fc.boolean(),
      (given, delimiter, first) => {
        const records = [['Result', 'Weight'], ...given.map((weight) => ['Cog', weight])];
        const { table } = readTable(
          records.map((cells) => (first ? cells.toReversed() : cells).join(delimiter)).join('\n'),
        );
        expect(tableProblems(table)).toEqual([]);
        expect(rowChances(table).map((chance) => chance.mul(sum(given)).valueOf())).toEqual(given);
      },
    ),
  );
});

test.each([
  ['Loot\nResult Weight\nOld oil 5\nRust 3', '[d8] 1–5=Old oil; 6–8=Rust'],
  ['Item,Weight (%)\nRust,75\nOil,25', '[d100] 1–75=Rust; 76–100=Oil'],
  ['id,name,weight\n1,Rust,3\n2,Oil,1', '[d4] 1–3=Rust; 4=Oil'],
  ['id,name,weight\n,,(share)\n1,Rust,3\n2,Oil,1\nTotal,,4', '[d4] 1–3=Rust; 4=Oil'],
  ['name;weight;ID\nRust;3;17\nOil;1;40', '[d4] 1–3=Rust; 4=Oil'],
  ['d2 loot\n#,Item,Weight\n1,Rust,3\n2,Oil,1', '[d2] 1=Rust / 3; 2=Oil / 1'],
  ['Item,Wt\nRust,3\nOil,1', '[d4] 1–3=Rust; 4=Oil'],
  ['Item Wt.\nOld oil 1/2\nRust 2', '[d5] 1=Old oil; 2–5=Rust'],
  ['Result,Chance\nRust,3 in 6\nOil,2-in-6\nWire,1 in 6', '[d6] 1–3=Rust; 4–5=Oil; 6=Wire'],
  ['Result,Chance\nRust,3 in 6\nOil,2 in 6', '[d6] 1–3=Rust; 4–5=Oil'],
  ['Result,Weight\nRust,1/2\nOil,1/3\nWire,⅙', '[d6] 1–3=Rust; 4–5=Oil; 6=Wire'],
  ['1/2\tRust\n1/4\tOil\n1/4\tWire', '[d4] 1–2=Rust; 3=Oil; 4=Wire'],
  ['3 in 6 Rust\n2 in 6: Oil\n1 in 6 - Wire', '[d6] 1–3=Rust; 4–5=Oil; 6=Wire'],
  ['Rust (1/2)\nOil - 1 in 4\nWire 1/4', '[d4] 1–2=Rust; 3=Oil; 4=Wire'],
  ['1 in 6 chance of rats\n2 in 6 chance of bats', '[d2] 1=1 in 6 chance of rats; 2=2 in 6 chance of bats'],
  ['2-4 Rust\n5-8 Oil\n9-11 Wire', '[2d6] 2–4=Rust; 5–8=Oil; 9–11=Wire'],
  ['1. Rust (75%)\n2. Oil (25%)', '[d100] 1–75=Rust; 76–100=Oil'],
  ['01-75% Rust\n76-00% Oil', '[d100] 1–75=Rust; 76–100=Oil'],
  ['1-2, “Bent, but whole”\n3-4, “Snapped”', '[d4] 1–2=Bent, but whole; 3–4=Snapped'],
  ['"Rust",\n"Oil, thick",\n"Wire"', '[d3] 1=Rust; 2=Oil, thick; 3=Wire'],
  ['1, “Halt”\n2, “Run”', '[d2] 1=“Halt”; 2=“Run”'],
  ['d2\n1. Rust (75%)\n2. Oil (25%)', '[d2] 1=Rust (75%); 2=Oil (25%)'],
  ['10-20% off\n30-40% off', '[d2] 1=10-20% off; 2=30-40% off'],
  ['Games of chance\n\nFind 3\nRoll 7', '[d2] 1=Find 3; 2=Roll 7'],
  ['Chance meetings\n1 Monk\n2 Thief', '[d2] 1=Monk; 2=Thief'],
  ['Roll Chance\n1 Monk\n2 Thief', '[d2] 1=Monk; 2=Thief'],
  ['Things you meet\n1 1-2 rats\n2 3-4 bats', '[d2] 1=1-2 rats; 2=3-4 bats'],
])('%j reads as %s', (text, expected) => expect(summary(readTable(text).table)).toBe(expected));

test('on a stock table’s die, the numbers count and the percentages are text', () => {
  const { table } = readTable('1. Rust (75%)\n2. Oil (25%)', { die: { count: 1, sides: 2 } });
  expect(summary(table)).toBe('[d2] 1=Rust (75%); 2=Oil (25%)');
});

test('a weight beside a column of rolls stays text, and the reader says so', () => {
  expect(readTable('Roll,Item,Wt\n1,Cog,3\n2,Cam,4').notes).toContainEqual(
    expect.stringContaining('“Wt” is only text'),
  );
});

test('percentages that cannot be weights stay text, and the reader says so', () => {
  const reading = readTable('Rust - 50%\nOil - 30%');
  expect(texts(reading)).toEqual(['Rust - 50%', 'Oil - 30%']);
  expect(reading.notes).toContainEqual(expect.stringContaining('do not add up to 100'));
});

test.each(['Health 0-2: Dead\nHealth 3-5: Hum\nHealth 6: Fine', '6+ Fine\n3-5 Hum\n2 or less Dead'])(
  'symptoms written %j run from full Health down',
  (text) => {
    const reading = readTable(text, { die: { count: 1, sides: 7 }, reworded: true, byHealth: true });
    expect(texts(reading)).toEqual(['Fine', 'Hum', 'Hum', 'Hum', 'Dead', 'Dead', 'Dead']);
  },
);

test('36 rows under d66 are numbered as its dice read, and 66 rows are not', () => {
  const list = (count, number = () => '') =>
    `d66\n${range(1, count)
      .map((row) => `${number(row)}Cog`)
      .join('\n')}`;
  for (const text of [list(36), list(36, (row) => `${row}. `)]) {
    const { table } = readTable(text);
    expect(table.rows.slice(5, 7).map(formatRange)).toEqual(['16', '21']);
    expect(tableProblems(table)).toEqual([]);
  }
  const { table } = readTable(list(66));
  expect(table.die).toEqual({ count: 1, sides: 66 });
  expect(readTable(writeTable('Scrap', table)).table).toEqual(table);
});

describe('in place of a stock table', () => {
  const die = (sides) => ({ count: 1, sides });
  const long = range(1, 10).map((row) => `a long line about scrap number ${row}`);
  const capitals = long.map((line) => `A${line.slice(1)}`);

  test.each([
    ['a title above ten lines', ['Scrap', ...capitals], capitals],
    ['a title above ten uncapitalised lines', ['Things that come out of machines', ...long], long],
    ['ten lines, few with capitals', [capitals[0], ...long.slice(1)], [capitals[0], ...long.slice(1)]],
    ['ten rows, one wrapped', [...capitals, 'and more'], capitals.with(9, `${capitals[9]} and more`)],
    ['a title and a wrapped row', ['Scrap', ...capitals, 'and more'], capitals.with(9, `${capitals[9]} and more`)],
  ])('%s make a d10', (_, lines, expected) => {
    const reading = readTable(lines.join('\n'), { die: die(10) });
    expect(texts(reading)).toEqual(expected);
    expect(tableProblems(reading.table)).toEqual([]);
  });

  test.each([
    ['Either cells, or black powder (burns, or stains).', 'cells / black powder (burns, or stains)'],
    ['either cogs or cams', 'cogs / cams'],
    ['Glue, or nuts and bolts.', 'Glue / nuts and bolts'],
    ['Pipe (either lead or glass).', 'Pipe (lead) / Pipe (glass)'],
    ['Three or four cogs.', 'Three or four cogs.'],
  ])('%j is the choice %j', (text, options) => {
    expect(texts(readTable(`1. ${text}\n2. Rod`, { hasOptions: true }))).toEqual([options, 'Rod']);
    expect(texts(readTable(`1. ${text}\n2. Rod`))).toEqual([text, 'Rod']);
  });

  test.each([
    ['6 A\n5 B\n4 C\n3 D\n2 E\n1 F\n0 G', 'ABCDEFG'],
    ['Health,Symptom\n0,G\n1,F\n2,E\n3,D\n4,C\n5,B\n6,A', 'ABCDEFG'],
    ['6-5: A\n4-2: B\n1-0: C', 'AABBBCC'],
    ['1 A\n2 B\n3 C\n4 D\n5 E\n6 F\n7 G', 'ABCDEFG'],
  ])('the symptoms %j run from full Health down', (text, expected) => {
    const reading = readTable(text, { die: die(7), reworded: true, byHealth: true });
    expect(texts(reading).join('')).toBe(expected);
    expect(reading.table.rows.map(formatRange).join('')).toBe('1234567');
  });

  test('a catastrophe that spans rows is repeated for each', () => {
    expect(texts(readTable('1 A\n2–4 B\n5-9 C', { die: die(9), reworded: true })).join('')).toBe('ABBBCCCCC');
  });
});
