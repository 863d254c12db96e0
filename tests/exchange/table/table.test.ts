import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_BYTES, MAX_ROW_LENGTH, MAX_ROWS } from '../../../src/exchange/table/limits';
import { parseRange } from '../../../src/exchange/table/numbers/range';
import { readTable } from '../../../src/exchange/table/read';
import { writeTable } from '../../../src/exchange/table/write';
import { range } from '../../../src/rules/arithmetic';
import { formatDice } from '../../../src/rules/dice/dice';
import { formatRange, listTable } from '../../../src/rules/tables/table';
import { rowChances, tableProblems } from '../../../src/rules/tables/table-check';

function summary(text) {
  const { title, table } = readTable(text);
  return `${title}[${formatDice(table.die)}] ${table.rows.map((row) => `${formatRange(row)}=${row.text}`).join('; ')}`;
}

const THREE = '[d3] 1=Cog; 2=Cam; 3=Rod';
const FOUR = '[d4] 1=Cog; 2=Cam; 3=Rod; 4=Pin';

describe('lists', () => {
  test.each([
    ['1) Cog\r2) Cam\r3) Rod', THREE],
    ['(1) Cog\n[2] Cam\n#3 Rod', THREE],
    ['1: Cog\n2 – Cam\n3.Rod', THREE],
    ['**1.** Cog\n**2.** *Cam*\n**3.** [Rod](https://example.com/rod)', THREE],
    ['1.\tCog\n2.\tCam\n3.\tRod', THREE],
    ['•\tCog\n•\tCam\n•\tRod', THREE],
    ['\u00a01.\u00a0Cog \n 2.  Cam\n\t3. Rod', THREE],
    ['1. Cog\n1. Cam\n1. Rod', THREE],
    ['1. Cog, 2. Cam, 3. Rod', THREE],
    ['Cog, Cam, Rod', THREE],
    ['1 Cog    3 Rod\n2 Cam    4 Pin', FOUR],
    ['1 Cog\n2 Cam\n47\n3 Rod', THREE],
    ['## Scrap\n- Cog\n- Cam\n- Rod\n\nPosted on Tuesday', `Scrap${THREE}`],
    ['Scrap\n=====\nCog\nCam\nRod', `Scrap${THREE}`],
    ['Scrap:\nCog\nCam\nRod', `Scrap${THREE}`],
    ['Scrap\n\nCog\nCam\nRod', `Scrap${THREE}`],
    ['Scrap (1d3)\nCog\nCam\nRod', `Scrap${THREE}`],
    ['Scrap\nd3 Result\n1 Cog\n2 Cam\n3 Rod', `Scrap${THREE}`],
    ['Scrap\nRoll a d3 when you search.\n1. Cog\n2. Cam\n3. Rod\n\nShare this post', `Scrap${THREE}`],
    ['3 bits of scrap\n1. Cog\n2. Cam\n3. Rod', `3 bits of scrap${THREE}`],
    ['d3 Names\nCog\nCam\nRod', `Names${THREE}`],
    ['Roll\nResult\n1\nCog\n2\nCam\n3\nRod', THREE],
    ['1,000 coins\n2,500 gems', '[d2] 1=1,000 coins; 2=2,500 gems'],
    ['A coil of wire that hums loudly\nd6 rats', '[d2] 1=A coil of wire that hums loudly; 2=d6 rats'],
    ['3. Rod\n2. Cam\n1. Cog', '[d3] 3=Rod; 2=Cam; 1=Cog'],
    ['1 to 2 Cog\n3 — 4 Cam\n5, 6 Rod', '[d6] 1–2=Cog; 3–4=Cam; 5–6=Rod'],
    ['1, 2 Cog\n3, 4 Cam\n5, 6 Rod', '[d6] 1–2=Cog; 3–4=Cam; 5–6=Rod'],
    ['3 or less: Cog\n4-6: Cam\n7 or more: Rod', '[d8] 1–3=Cog; 4–6=Cam; 7–8=Rod'],
    ['2-6 Cog\n7 Cam\n8-12 Rod', '[2d6] 2–6=Cog; 7=Cam; 8–12=Rod'],
    ['2d2 Scrap\nCog\nCam\nRod', 'Scrap[2d2] 2=Cog; 3=Cam; 4=Rod'],
    ['d% Scrap\n01-99 Cog\n00 Cam', 'Scrap[d100] 1–99=Cog; 100=Cam'],
    ['00-49 Cog\n50-99 Cam', '[d100] 1–49=Cog; 50–99=Cam; 100=Cog'],
    ['1-8 Cog\n9-0 Cam', '[d10] 1–8=Cog; 9–10=Cam'],
    ['d66\n11-36 Cog\n41-66 Cam', '[d66] 11–36=Cog; 41–66=Cam'],
    ['11-26 Cog\n31-66 Cam', '[d66] 11–26=Cog; 31–66=Cam'],
    ['d666\n111-366 Cog\n411+ Cam', '[d666] 111–366=Cog; 411–666=Cam'],
    ['d66\n1-30 Cog\n31-66 Cam', '[d66 (1–66)] 1–30=Cog; 31–66=Cam'],
    ['d36\n1-18 Cog\n19-36 Cam', '[d36] 1–18=Cog; 19–36=Cam'],
    ['1W3 Scrap\nCog\nCam\nRod', `Scrap${THREE}`],
    ['1- Cog\n2- Cam\n3- Rod', THREE],
    ['6−: Cog\n7–9: Cam\n10+: Rod', '[2d6] 2–6=Cog; 7–9=Cam; 10–12=Rod'],
    ['2d6\n10+ Rod\n7-9 Cam\n6- Cog', '[2d6] 10–12=Rod; 7–9=Cam; 2–6=Cog'],
    ['"Cog", "Cam", "Rod"', THREE],
    ['“Nuts, bolts”, Oil, Wire', '[d3] 1=Nuts, bolts; 2=Oil; 3=Wire'],
    ['Scrap\n75% Cog\n25% Cam', 'Scrap[d100] 1–75=Cog; 76–100=Cam'],
    ['- Cog (87.5%)\n- Cam (12.5%)', '[d1000] 1–875=Cog; 876–1000=Cam'],
    ['Cog: 60 %\nCam - 40%', '[d100] 1–60=Cog; 61–100=Cam'],
    ['50% Cog, 30% Cam, 20% Rod', '[d100] 1–50=Cog; 51–80=Cam; 81–100=Rod'],
    ['10% off\n20% off', '[d2] 1=10% off; 2=20% off'],
    ['Prices rise 10%\nPrices fall 5%', '[d2] 1=Prices rise 10%; 2=Prices fall 5%'],
    ['He says, "Run"\nShe says, "Hide"', '[d2] 1=He says, "Run"; 2=She says, "Hide"'],
    ['1 - Cog\n2 - 3 fuses\n3 - Rod', '[d3] 1=Cog; 2=3 fuses; 3=Rod'],
    ['1 A rope some\n30 feet long\n2 A half-\nmelted cam', '[d2] 1=A rope some 30 feet long; 2=A half-melted cam'],
    ['1. A box of\n2 fuses\n2. A pole, a\n10-foot one', '[d2] 1=A box of 2 fuses; 2=A pole, a 10-foot one'],
    ['1\n3 fuses\n2\nCam', '[d2] 1=3 fuses; 2=Cam'],
    ['1 Gain 3 gold\n2 Gain 4 gold', '[d2] 1=Gain 3 gold; 2=Gain 4 gold'],
    ['1. Wire, copper\n2. Lens, cracked', '[d2] 1=Wire, copper; 2=Lens, cracked'],
    ['Wire, copper\nLens, cracked', '[d2] 1=Wire, copper; 2=Lens, cracked'],
    ['3 fuses\nCam\n10-foot pole\n1.5 m of hose', '[d4] 1=3 fuses; 2=Cam; 3=10-foot pole; 4=1.5 m of hose'],
    ['2d6 rats\nA ghost\n1d4 bats', '[d3] 1=2d6 rats; 2=A ghost; 3=1d4 bats'],
    ['A coil of wire that hums when\nwet\nCam', '[d2] 1=A coil of wire that hums when wet; 2=Cam'],
    ['* Wire\n  * tin\n* A long\n  cam', '[d2] 1=Wire / tin; 2=A long cam'],
  ])('%j', (text, expected) => expect(summary(text)).toBe(expected));
});

describe('cells', () => {
  test.each([
    ['# Scrap\n\nd3 | Result\n:-:|---\n1 | Cog\n2 | Cam\n3 | Rod\n\nBy a friend', `Scrap${THREE}`],
    ['| Scrap |\n|---|\n| Cog |\n| Cam |\n| Rod |', `Scrap${THREE}`],
    ['| 1 | Cog |\n|---|---|\n| 2 | Cam |\n| 3 | Rod |', THREE],
    ['|d4|Scrap|d4|Scrap|\n|-|-|-|-|\n|1|Cog|2|Cam|\n|3|Rod|4|Pin|', `Scrap${FOUR}`],
    ['|1|Cog|3|Rod|\n|2|Cam| | |', THREE],
    ['|d3|1|2|3|\n|-|-|-|-|\n|Result|Cog|Cam|Rod|', THREE],
    ['| 1 | this \\| that |\n| 2 | a<br>b &amp; c |', '[d2] 1=this | that; 2=a b & c'],
    ['\t\t\n\tRoll\tResult\n\t1\tCog\n\t2\tCam\n\t3\tRod\n', THREE],
    ['1\tCog\t\t3\tRod\n2\tCam\t\t4\tPin', FOUR],
    ['sep=;\n"Roll";"Result"\n"1";"Cog"\n"2";"Cam"\n"3";"Rod"', THREE],
    ['Roll,Result\n1.0,Cog\n2.0,Cam\nRoll,Result\n3.0,Rod', THREE],
    ['Result,Roll\nCog,1\nCam,2\nRod,3', THREE],
    ['1, Cog\n2, Cam\n3, Rod', THREE],
    ['1,"A ""long""\ncog"\n2,Cam', '[d2] 1=A "long" cog; 2=Cam'],
    ['1\t"Help" scratched on a cog\n2\tCam', '[d2] 1="Help" scratched on a cog; 2=Cam'],
    ['1;Wire, copper\n2;Lens, cracked', '[d2] 1=Wire, copper; 2=Lens, cracked'],
    ['d2,A,B\n1,wire,solder\n2,cam,', '[d2] 1=wire / solder; 2=cam'],
    ['Roll,Item,Price,Note\n1,Cog,3,old\n2,Cam,4,new', '[d2] 1=Cog / 3 / old; 2=Cam / 4 / new'],
    ['Item\tPrice\nCog\t5\nCam\t2', '[d2] 1=Cog / 5; 2=Cam / 2'],
    ['1 Cog\t3 Rod\n2 Cam\t4 Pin', FOUR],
    ['```tsv\nItem\tOther\nCog\tCam\nRod\tPin\n```', '[d2] 1=Cog / Cam; 2=Rod / Pin'],
    ['Min,Max,Result\n1,4,Cog\n5,6,Cam', '[d6] 1–4=Cog; 5–6=Cam'],
    ['Weight,Result\n3,Cog\n1,Cam', '[d4] 1–3=Cog; 4=Cam'],
    ['Scrap\nResult;Weight\nCog;0,75\nCam;0,25\nRod;0', 'Scrap[d100] 1–75=Cog; 76–100=Cam'],
    ['| Result | Chance |\n|-|-|\n| Cog | 75% |\n| Cam | 25% |', '[d100] 1–75=Cog; 76–100=Cam'],
    ['Result, Weight\nCog , 3\nCam, 1\nTotal, 4', '[d4] 1–3=Cog; 4=Cam'],
    ['Scrap\nBy,me\nOn,Monday\nFor,you\nPage,one\nResult,Weight\nCog,３\nCam,1E+00', 'Scrap[d4] 1–3=Cog; 4=Cam'],
    ['１～３,鍵（２）\n４,歯車', '[d4] 1–3=鍵（２）; 4=歯車'],
    ['Cog\t75%\nCam\t25%', '[d100] 1–75=Cog; 76–100=Cam'],
    ['Result,Weight\nCog,3\nCam,\nRod,2', '[d6] 1–3=Cog; 4=Cam; 5–6=Rod'],
    ['Roll,Item,Weight\n1,Cog,3\n2,Cam,4', '[d2] 1=Cog / 3; 2=Cam / 4'],
    ['%,Result\n01-75,Cog\n76-00,Cam', '[d100] 1–75=Cog; 76–100=Cam'],
    ['2d6,Result\n6-,Cog\n7+,Cam', '[2d6] 2–6=Cog; 7–12=Cam'],
    ['1, “Bent, but whole”\n2, "A ""cam"", worn"', '[d2] 1=Bent, but whole; 2=A "cam", worn'],
    ['1, Bent, but whole\n2, Snapped', '[d2] 1=Bent, but whole; 2=Snapped'],
    ['Roll,Result\n2-Jan,Cog\n03-Apr,Cam', '[d4] 1–2=Cog; 3–4=Cam'],
    ['Result\n"Wire, copper"\nCam', '[d2] 1=Wire, copper; 2=Cam'],
  ])('%j', (text, expected) => expect(summary(text)).toBe(expected));
});

test('every judgement call is noted', () => {
  expect(readTable('Scrap\nBy a friend\n1. A long\ncog\n2. Cam\n\nComments').notes).toEqual([
    'Joined to the row above: “cog”.',
    'Left out as not part of any row: “Comments”, “By a friend”.',
    'Took “Scrap” as the title.',
    'No die is stated, so d2 is assumed.',
  ]);
  expect(readTable('Roll,Result\n1,Cog\ntwo,Cam\n3,Rod').notes.join()).toContain('“two / Cam”');
});

describe('limits', () => {
  const rows = (count) =>
    range(1, count)
      .map((number) => `${number}. Cog`)
      .join('\n');

  test('a full table is read', () => {
    expect(readTable(rows(MAX_ROWS)).table.rows).toHaveLength(MAX_ROWS);
    expect(readTable(`1. ${'x'.repeat(MAX_ROW_LENGTH)}`).ok).toBe(true);
  });

  test.each([
    ['2,000 rows', rows(MAX_ROWS + 1)],
    ['1 MB', 'é'.repeat(MAX_BYTES / 2 + 1)],
    ['10,000 characters', 'x'.repeat(MAX_ROW_LENGTH + 1)],
    ['10,000 sides', 'd99999 Scrap\nCog'],
  ])('past %s is refused', (limit, text) => {
    expect(readTable(text)).toEqual({ ok: false, problem: 'limit', message: expect.stringContaining(limit) });
  });

  test.each(['', '\ufeff', ';\n;\n', 'Roll,Result,Other\n', '| d6 | Result |\n|-|-|'])('%j is empty', (text) => {
    expect(readTable(text).problem).toBe('empty');
  });
});

describe('any text', () => {
  const pieces = [
    ...'0123|,;"*_-–+.\\[]()#\t\n\n\n  ',
    'd6',
    '00',
    'Cog',
    'cam',
    'Roll',
    '\n1',
    '\n2',
    '---',
    '9999999',
    ...['d66', '\n11', '66', '50%', 'Weight', '“', '”', '\n6-'],
  ];
  const tableLike = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 60, size: 'max' });

  test('gives a sound table or a refusal', () => {
    fc.assert(
      fc.property(fc.oneof(fc.string({ unit: 'binary' }), tableLike, tableLike), (text) => {
        const reading = readTable(text);
        if (!reading.ok) return;
        const { die, rows } = reading.table;
        expect(die.count >= 1 && die.count <= 100 && die.sides >= 1 && die.sides <= 10_000).toBe(true);
        for (const { low, high } of rows) expect(Number.isSafeInteger(high) && low >= 0 && low <= high).toBe(true);
        expect(() => [tableProblems(reading.table), rowChances(reading.table)]).not.toThrow();
      }),
      { numRuns: 1000 },
    );
  });

  test.each([
    ' ',
    '1',
    '1 ',
    '1-',
    '*a ',
    '_a ',
    '[a](/',
    '|',
    '",',
    '"a',
    '\n',
    '1,',
    'a\t',
    '\\',
    'd6 ',
    ', "',
    ',“',
    '1% ',
    '""',
    ',',
  ])('a megabyte of %j gets an answer', (unit) => {
    const flood = unit.repeat((MAX_BYTES - 20) / unit.length);
    expect(readTable(`${flood}x\n1. Cog`)).toHaveProperty('ok');
  });

  test('reads back the same once written out', () => {
    const words = fc
      .oneof(fc.string(), fc.string({ unit: 'grapheme' }), tableLike)
      .map((text) => text.replace(/\s+/g, ' ').trim());
    const row = fc
      .tuple(fc.integer({ min: 1, max: 120 }), fc.nat(3), words)
      .map(([low, extra, text]) => ({ low, high: low + extra, text }));
    const tables = fc.record({
      die: fc.oneof(
        fc.record({
          count: fc.integer({ min: 1, max: 100 }),
          sides: fc.integer({ min: 1, max: 10_000 }).filter((sides) => sides !== 66 && sides !== 666),
        }),
        fc.constant({ count: 3, sides: 6, digits: true }),
      ),
      rows: fc.array(row, { minLength: 1 }),
    });
    fc.assert(
      fc.property(words, tables, (title, table) => {
        expect(readTable(writeTable(title, table))).toMatchObject({ title, table });
      }),
      { numRuns: 300 },
    );
  });
});

test.each([
  [' 3 to 5 ', 10, { low: 3, high: 5 }],
  ['9+', 12, { low: 9, high: 12 }],
  ['0', 10, { low: 10, high: 10 }],
  ['96–00', 100, { low: 96, high: 100 }],
  ['5-3', 6, undefined],
  ['3-', 6, undefined],
  ['1, 3', 6, undefined],
  ['', 6, undefined],
])('the range %j on a d%i', (text, sides, expected) => {
  expect(parseRange(text, { count: 1, sides })).toEqual(expected);
});

describe('checking a table', () => {
  test.each([
    ['1 Cog\n4 Cam', 'gap', 'No row covers 2–3.', [0, 1]],
    ['1-6 Cog\n2-3 Cam', 'overlap', 'More than one row covers 2–3.', [0, 1]],
    ['1 Cog\n2 Cam\n2 Rod\n3 Pin', 'overlap', 'More than one row covers 2.', [1, 2]],
    ['d4\nCog\nCam', 'count', 'd4 goes up to 4, but no row covers 3–4.', [1]],
    ['d2\nCog\nCam\nRod', 'count', 'd2 rolls only 1–2, which does not fit row 3.', [2]],
    ['50% Cog\n40% Cam', 'gap', 'd100 goes up to 100, but no row covers 91–100.', [1]],
    ['1-9 Cog\n10-19 Cam', 'gap', 'd20 goes up to 20, but no row covers 20.', [1]],
    ['d66\n11-15 Cog\n22-66 Cam', 'gap', 'No row covers 16–21.', [0, 1]],
    [
      'd66\n11-66 Cog\n17 Cam',
      'count',
      'd66 rolls only 11–66 with digits from 1 to 6, which does not fit row 17.',
      [1],
    ],
    ['1. Cog\n2.\n3. Rod', 'empty', 'There is no text for row 2.', [1]],
  ])('%j', (text, problem, message, rows) => {
    expect(tableProblems(readTable(text).table)).toMatchObject([{ problem, message, rows }]);
  });

  test('a table with no rows is empty', () => {
    expect(tableProblems(listTable([]))).toMatchObject([{ problem: 'empty' }]);
  });

  test('chances follow the die', () => {
    const chances = (text) => rowChances(readTable(text).table)?.map((chance) => chance.toFraction());
    expect(chances('2d6\n1-6 Cog\n7 Cam\n8-20 Rod\n21 Pin')).toEqual(['5/12', '1/6', '5/12', '0']);
    expect(chances('d66\n11-16 Cog\n21-36 Cam\n41-66 Rod')).toEqual(['1/6', '1/3', '1/2']);
    expect(chances('d10000\n1-2500 Cog\n2501+ Cam')).toEqual(['1/4', '3/4']);
    expect(chances('100d10000\n100-200 Cog\n201+ Cam')).toBeUndefined();
  });
});
