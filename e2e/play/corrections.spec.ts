import { addNote, editNote } from '../../src/actions/log/notes';
import { readyMachine } from '../../tests/support/scenes';
import { field } from '../support/fields';
import { setScene } from '../support/scene';
import { expect, test } from '../support/test';

test('a carcass keeps its facts under a corrected type, and is cut twice only past a warning', async ({ phone }) => {
  await phone.tap('GM view', 'Prep', 'Prepare a carcass');
  await phone.type('Name', 'Rattler');
  await phone.type('Type', 'gun dorne');
  await phone.type('HD', 'three');
  await phone.type('Major component', 'gun core');
  await phone.submit();
  await phone.tap(/^Edit Rattler/, 'Name, type and statblock');
  await phone.type('Type', 'gun drone');
  await expect(field(phone, 'Major component')).toHaveValue('gun core');
  await phone.submit();
  await phone.submit('Close');

  await phone.tap(/^Reveal Rattler/, 'Dissect', 'GM view', 'Rattler (gun drone)', 'Add a die to Questions', 'Roll');
  await phone.tap('Ask and note an answer');
  await phone.submit('HD');
  await expect(phone.status).toContainText(/HD.*three/);
  const cuts = async () => (await phone.stored()).filter(({ kind }) => kind === 'dissection').length;
  await phone.tap('Roll');
  await phone.sees('has already dissected this carcass');
  expect(await cuts()).toBe(1);
  await phone.tap('Roll');
  await expect(phone.status).toContainText('cut before');

  await phone.tap('Field guide', /^HD/);
  await phone.type('Answer', 'four');
  await phone.submit();
  await expect(phone.button(/^HD/)).toContainText('four');
});

test('a repair at full Health is warned of in GM view alone', async ({ phone }) => {
  await setScene(phone, (played) => readyMachine(played, { health: 6 }));
  await phone.tap('Machines', /^Forge/, 'Repair');
  await expect(phone.button('Check passed')).toBeVisible();
  await expect(phone.front).not.toContainText('full Health');
  await phone.tap('Close', 'GM view', 'Repair');
  await expect(phone.front).toContainText('at full Health');
});

test('an edited note keeps its place in a search and in the CSV', async ({ phone }) => {
  await setScene(phone, async (played) => {
    const note = (text) => played.act(async (journal) => addNote(journal, text, undefined));
    const first = await note('clue draft');
    await note('clue two');
    await played.act((journal) => editNote(journal, first, 'clue one'));
  });
  await phone.front.getByRole('searchbox').fill('clue');
  await phone.sees('Matching entries');
  await expect(phone.articles).toContainText(['clue two', 'clue one']);
  await phone.visit('recap');
  expect((await phone.download('Whole log as CSV')).text.match(/clue \w+/g)).toEqual(['clue one', 'clue two']);
});
