import { describe, expect, test } from 'vitest';
import { readTable } from '../../../src/exchange/table/read';
import { range } from '../../../src/rules/arithmetic';
import { formatDice } from '../../../src/rules/dice/dice';
import { formatRange } from '../../../src/rules/tables/table';
import { tableProblems } from '../../../src/rules/tables/table-check';

/** A table that reads with no problem and no choice to make. */
function clean(text) {
  const { title, table, choices } = readTable(text);
  expect([tableProblems(table), choices]).toEqual([[], undefined]);
  return { title, die: formatDice(table.die), rows: table.rows.map((row) => `${formatRange(row)}=${row.text}`) };
}

const totals = (tens, units = tens) => range(1, tens).flatMap((ten) => range(1, units).map((unit) => ten * 10 + unit));
const cells = (ten, units = 6) => range(1, units).map((unit) => `Cog${ten}${unit}`);
const lines = (records, delimiter) => records.map((record) => record.join(delimiter)).join('\n');
const grid = (corner, side = (ten) => ten, size = 6) => [
  [...corner, ...range(1, size)],
  ...range(1, size).map((ten) => [side(ten), ...cells(ten, size)]),
];
const markdown = ([header, ...body]) =>
  [header, header.map(() => '---'), ...body].map((record) => `| ${record.join(' | ')} |`).join('\n');

describe('a grid of tens down and units across', () => {
  test.each([
    ['in Markdown', markdown(grid(['d66'])), ''],
    ['under a heading', `## Cogs (d66)\n\n${markdown(grid(['']))}`, 'Cogs'],
    ['under a title that says 2d6', `Cogs/cams (2d6)\n${markdown(grid(['']))}`, 'Cogs/cams (2d6)'],
    ['from a spreadsheet', lines(grid(['']), '\t'), ''],
    ['with no corner', `d66 Cogs\n${lines(grid([]), '\t')}`, 'Cogs'],
    ['as CSV', lines(grid(['D66']), ','), ''],
    ['with both dice in its corner', lines(grid(['d6 / d6']), ';'), ''],
    ['with its title in its corner', lines(grid(['Cogs']), '\t'), 'Cogs'],
    ['numbered in tens', markdown(grid(['d66'], (ten) => ten * 10)), ''],
    ['numbered 1x to 6x', markdown(grid(['d66'], (ten) => `${ten}x`)), ''],
    ['from a PDF', `Cogs\n${lines(grid(['d66']), ' ')}`, 'Cogs'],
    [
      'with no numbers',
      `d66 Cogs\n${lines(
        range(1, 6).map((ten) => cells(ten)),
        '\t',
      )}`,
      'Cogs',
    ],
  ])('%s is one d66 table', (_, text, title) => {
    expect(clean(text)).toEqual({ title, die: 'd66', rows: totals(6).map((total) => `${total}=Cog${total}`) });
  });

  test('may have ranges on either side', () => {
    const { rows } = clean('d66,1-2,3-6\n1-5,Cog,Cam\n6,Rod,Pin');
    expect([...rows.slice(0, 3), ...rows.slice(-2)]).toEqual([
      '11–12=Cog',
      '13–16=Cam',
      '21–22=Cog',
      '61–62=Rod',
      '63–66=Pin',
    ]);
  });

  test('names a blank cell as a problem', () => {
    const { table } = readTable(markdown(grid(['d66'])).replace('Cog26', ''));
    expect(tableProblems(table).map(({ message }) => message)).toEqual(['There is no text for row 26.']);
  });

  test('is a choice of columns when a single d6 is named, as for encounters by level', () => {
    expect(readTable(markdown(grid(['d6']))).choices.columns).toHaveLength(6);
    expect(readTable(markdown(grid(['Roll']).map((record) => record.slice(0, 5)))).choices.columns).toHaveLength(4);
  });
});

describe('other dice that are read as digits', () => {
  const list = (numbers) => numbers.map((total) => `${total}. Cog${total}`).join('\n');
  const halves = totals(4)
    .slice(0, 8)
    .map((total) => [total, `Cog${total}`, total + 20, `Cog${total + 20}`]);

  test.each([
    ['a d44', `d44 Cogs\n${list(totals(4))}`, totals(4)],
    ['a d88', `d88 Cogs\n${list(totals(8))}`, totals(8)],
    ['a d68', `d68 Cogs\n${list(totals(6, 8))}`, totals(6, 8)],
    ['a d44 that is not named', list(totals(4)).replaceAll('.', ''), totals(4)],
    [
      'a d44 with no numbers',
      `d44 Cogs\n${totals(4)
        .map((total) => `Cog${total}`)
        .join('\n')}`,
      totals(4),
    ],
    ['a d44 in two columns', lines(halves, '\t'), totals(4)],
    ['a d88 grid', markdown(grid(['d88'], undefined, 8)), totals(8)],
  ])('%s keeps its odds on one die', (_, text, numbers) => {
    const rows = numbers.map((total, at) => `${at + 1}=Cog${total}`);
    expect(clean(text)).toMatchObject({ die: `d${numbers.length}`, rows });
  });

  test('ranges keep their share, and a missing row is still a gap', () => {
    expect(clean('d44\n11-22 Cog\n23-24 Cam\n31-44 Rod').rows).toEqual(['1–6=Cog', '7–8=Cam', '9–16=Rod']);
    expect(tableProblems(readTable('d44\n11-22 Cog\n31-44 Rod').table)).toMatchObject([{ problem: 'gap' }]);
  });

  test('a d44 that counts from 1 to 44 has 44 sides', () => {
    expect(clean(`d44 Cogs\n${list(range(1, 44))}`).die).toBe('d44');
  });
});

describe('percentages with a decimal comma', () => {
  test.each([
    '12,5% Rust\n37,5% Oil\n50% Slag',
    '12,5 % Rust\n37,5 % Oil\n50,0 % Slag',
    'Rust 12,5%\nOil 37,5%\nSlag 50,0%',
    'Rust (12,5%)\nOil (37,5%)\nSlag (50%)',
    'Rust;12,5%\nOil;37,5%\nSlag;50%',
    'Result\tChance\nRust\t12,5%\nOil\t37,5%\nSlag\t50%',
    'Result Chance\nRust 12,5%\nOil 37,5%\nSlag 50%',
    'Result,Chance\nRust,"12,5%"\nOil,"37,5%"\nSlag,50%',
    'Rust, 12,5%\nOil, 37,5%\nSlag, 50%',
  ])('%j', (text) => {
    expect(clean(text)).toMatchObject({ die: 'd1000', rows: ['1–125=Rust', '126–500=Oil', '501–1000=Slag'] });
  });

  test('eight eighths add up', () => {
    expect(
      clean(
        range(1, 8)
          .map((row) => `Cog${row}\t12,5%`)
          .join('\n'),
      ).rows[7],
    ).toBe('876–1000=Cog8');
  });

  test('a comma after a row’s number still ends its cell', () => {
    expect(clean('1,50% chance of rain\n2,50% chance of fog').rows).toEqual([
      '1=50% chance of rain',
      '2=50% chance of fog',
    ]);
  });
});
