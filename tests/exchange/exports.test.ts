import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { addNote } from '../../src/actions/log/notes';
import { CSV_HEADER, csvRows } from '../../src/exchange/csv';
import { recapMarkdown } from '../../src/exchange/markdown';
import { recapOf } from '../../src/log/recap/recap';
import { namerFor } from '../../src/log/words/words';
import { newPhone } from '../support/phone';
import { cut, readyMachine, run, take, undo } from '../support/scenes';

const logOf = (phone) => phone.read((reader) => reader.everything(), 'outsider');

async function logWithNote(text) {
  const phone = newPhone();
  await phone.act(async (journal) => addNote(journal, text, undefined));
  return logOf(phone);
}

test.each([
  ['=1+1', "'=1+1"],
  ['@SUM(A1)\nsecond line', "'@SUM(A1)\nsecond line"],
  ['-5', "'-5"],
  ['a, "b"; c', 'a, "b"; c'],
  ['99.9% "Ünit" 🙂', '99.9% "Ünit" 🙂'],
])('%j stays text in CSV', async (text, cell) => {
  const { data } = Papa.parse(CSV_HEADER + csvRows(await logWithNote(text), namerFor([])), {
    header: true,
    skipEmptyLines: true,
  });
  expect(data).toMatchObject([{ Kind: 'Notes', 'What happened': cell }]);
});

test.each([
  ['<b>', '\\<b>'],
  ['||secret||', '\\|\\|secret\\|\\|'],
  ['~~gone~~ \\*', '\\~\\~gone\\~\\~ \\\\*'],
  ['a | b\n--- | ---', 'a | b  \n> \\--- | ---'],
  ['*loud* _soft_ [x](y) `z` &amp;', '\\*loud\\* \\_soft\\_ \\[x](y) \\`z\\` \\&amp;'],
  ['one\n# two\r\n\r\n    three', 'one  \n> \\# two\n> \n> three'],
  ['1. first', '1\\. first'],
  ['- dash', '\\- dash'],
])('%j stays text in Markdown', async (text, escaped) => {
  expect(recapMarkdown('Title', recapOf(await logWithNote(text), namerFor([])), false)).toContain(`\n> ${escaped}\n`);
});

test.each(['Smith & Sons want $5 for #3, or $10', '#1 is 2 * 3 > 5 < 9 | ~40 ft', 'a_b_c [sic] C:\\dos -5', '1.5 ft*'])(
  '%j is no markup, and gets no backslash',
  async (text) => {
    expect(recapMarkdown('Title', recapOf(await logWithNote(text), namerFor([])), false)).toContain(`\n> ${text}\n`);
  },
);

test('a recap tells what was picked and what blew up, under today’s names, without what was undone', async () => {
  const phone = newPhone();
  await take(phone, await cut(phone, { minor: [7, 4] }), 11, 'fibre-optic wire');
  await undo(phone, await cut(phone, { minor: [1, 1] }));
  await run(phone, await readyMachine(phone), { operator: 6, breakdown: 5, table: [1], damage: [1, 2, 3] });
  const markdown = recapMarkdown(
    'The Sump',
    recapOf(await logOf(phone), namerFor([{ id: phone.me, name: 'Vex' }])),
    false,
  );
  expect(markdown).toContain('# The Sump\n\n1 dissection for 11 slots, 1 machine run, 1 catastrophe.');
  expect(markdown).toContain(
    '\n\nVex cuts up a dead machine for 11 slots of fibre-optic wire, and takes it all.\n\nThe party finds',
  );
  expect(markdown).toContain('Vex runs the Forge, and it works. Then it explodes. Vex takes 6 damage.');
});
