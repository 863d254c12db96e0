import { expect, test } from 'vitest';
import { addNote, editNote, eraseNote, publishNote } from '../../../src/actions/log/notes';
import { readPage } from '../../../src/widgets/entries/pages';
import { newPhone } from '../../support/phone';
import { readsOf } from '../../support/reads';
import { redo, undo } from '../../support/scenes';

const DAY = 86_400_000;

async function threeDays(secrecy) {
  const phone = newPhone();
  const notes = [];
  for (const text of ['first', 'second', 'third']) {
    notes.push(await phone.act(async (journal) => addNote(journal, text, text === 'second' ? secrecy : undefined)));
    phone.clock += DAY;
  }
  return { phone, note: notes[1] };
}

/** A page at a time, so that the cursor crosses every entry. */
async function listed(phone, viewer = 'gm') {
  const texts = [];
  let after = '';
  do {
    const page = await phone.read((reader) => readPage(reader, { after, limit: 1, oldestFirst: true }), viewer);
    texts.push(...page.entries.filter((standing) => !standing.void).map(({ entry }) => entry.data.text));
    after = page.next;
  } while (after);
  return texts;
}

test('an edited note keeps its place and date, and Undo brings back the original', async () => {
  const { phone, note } = await threeDays('own');
  const edited = await phone.act((journal) => editNote(journal, note, 'better'));
  expect([await listed(phone), edited.at]).toEqual([['first', 'better', 'third'], note.at]);
  await undo(phone, edited);
  expect(await listed(phone)).toEqual(['first', 'second', 'third']);
});

test('a published note keeps its place and date, and is listed once', async () => {
  const { phone, note } = await threeDays('gm');
  const published = await phone.act((journal) => publishNote(journal, note));
  expect(published.at).toBe(note.at);
  expect(JSON.stringify(published)).not.toContain(note.id);
  for (const viewer of ['gm', 'player']) expect(await listed(phone, viewer)).toEqual(['first', 'second', 'third']);
  await expect(phone.act((journal) => publishNote(journal, note))).rejects.toThrow('just been changed');
});

test('an undone edit cannot come back beside a later one', async () => {
  const { phone, note } = await threeDays('own');
  const edited = await phone.act((journal) => editNote(journal, note, 'better'));
  await undo(phone, edited);
  await phone.act((journal) => editNote(journal, note, 'best'));
  await expect(redo(phone, edited)).rejects.toThrow('since been changed');
});

test('erasing a note blanks every version of it', async () => {
  const { phone, note } = await threeDays('own');
  const edited = await phone.act((journal) => editNote(journal, note, 'second thoughts'));
  const published = await phone.act((journal) => publishNote(journal, edited));
  phone.view = 'player';
  await phone.act((journal) => eraseNote(journal, published.id));
  expect(JSON.stringify([await phone.entries(), await phone.cache()])).not.toContain('second');
  expect(await listed(phone)).toEqual(['first', 'third']);
});

test('erasing a note reads rows in step with how often it was edited', async () => {
  async function rowsToErase(edits) {
    const phone = newPhone();
    let note = await phone.act(async (journal) => addNote(journal, 'Draft', undefined));
    for (let made = 0; made < edits; made++)
      note = await phone.act((journal) => editNote(journal, note, `Draft ${made}`));
    const { rows } = await readsOf(() => phone.act((journal) => eraseNote(journal, note.id)));
    expect(JSON.stringify(await phone.stored())).not.toContain('Draft');
    return rows;
  }
  expect(await rowsToErase(40)).toBeLessThan(2.2 * (await rowsToErase(20)));
});
