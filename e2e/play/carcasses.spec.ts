import { revealCarcass, saveCarcass } from '../../src/actions/dissection/carcasses';
import { BLANK_STATBLOCK } from '../../src/log/folds/dissection';
import { field, keystrokes } from '../support/fields';
import { setScene } from '../support/scene';
import { expect, test } from '../support/test';

async function prepare(phone, name, fill) {
  await phone.tap('Prepare a carcass');
  await phone.type('Name', name);
  await fill?.();
  await phone.submit();
}

test('a fact of the GM’s own is typed whole, and asked for in player view without being listed', async ({ phone }) => {
  await phone.tap('GM view');
  await prepare(phone, 'Rattler', async () => {
    await phone.tap('Another fact');
    await phone.type('Its answer', 'three a round');
    await expect(phone.button('Save')).toBeDisabled();
    await keystrokes(phone, 'Fact', 'Attacks per round');
  });
  await phone.tap('Reveal Rattler', 'GM view', 'Rattler', 'Add a die to Questions');
  await expect(field(phone, 'Name')).toBeHidden();
  await expect(phone.button('Rattler')).toHaveAttribute('aria-pressed', 'true');
  await phone.tap('Roll', 'Ask and note an answer');
  await phone.type('Question', 'Weakness');
  await phone.tap('Ask');
  await phone.sees('you still have your question');
  expect(await phone.page.content()).not.toMatch(/per round/);
  await phone.type('Question', 'How many attacks-per-round?');
  await phone.submit('Ask');
  await expect(phone.status).toContainText(/Attacks per round.*three a round/);
});

test('a removed or re-hidden carcass is no longer chosen, and Roll goes on working', async ({ phone }) => {
  await phone.tap('GM view');
  await prepare(phone, 'Rattler');
  await prepare(phone, 'Twin');
  await phone.tap('Reveal Rattler', 'Rattler', 'Prep', 'Edit Rattler', 'Remove', 'Dissect');
  await expect(field(phone, 'Name')).toHaveValue('');
  await phone.tap('Reveal Twin', 'Twin', 'Log', /ready to cut: Twin/, 'Undo');
  await expect(phone.button('Redo')).toBeVisible();
  await phone.tap('Dissect', 'Roll');
  await expect(phone.status).toContainText('cut a machine');
  await expect(field(phone, 'Name')).toHaveValue('');
});

test('a revealed carcass is on offer behind any number of newer ones', async ({ phone }) => {
  const names = Array.from({ length: 12 }, (_, index) => `Drone ${index}`);
  await setScene(phone, async ({ act }) => {
    const hide = (name) => act((journal) => saveCarcass(journal, undefined, { name, type: '' }, BLANK_STATBLOCK));
    const oldest = await hide('Oldest');
    await act((journal) => revealCarcass(journal, oldest));
    for (const name of names) await hide(name);
  });
  await phone.tap('GM view', 'Dissect');
  await expect(phone.button('Oldest')).toBeVisible();
  await phone.tap('Prep');
  for (const name of names) await phone.tap(`Reveal ${name}`);
  await phone.tap('Dissect');
  await expect(phone.button('Drone 11')).toBeVisible();
  await expect(phone.button('Oldest')).toHaveCount(0);
  await phone.tap('GM view', 'Show more', 'Oldest', 'Roll');
  await expect(phone.status).toContainText('cut Oldest');
});

test('Overrule opens filled in, and changes only what was changed', async ({ phone }) => {
  await phone.tap('GM view', 'Add a die to Major');
  await phone.rollWith('Roll', 1, 2);
  await phone.tap('Party', /^Edit /, 'Crushed hand');
  await phone.submit();
  await phone.tap('Dissect', 'Overrule');
  await expect(field(phone, 'What happens')).toHaveValue(/close on a hand/);
  await phone.submit();
  expect((await phone.stored()).filter(({ kind }) => kind === 'ruling')).toEqual([]);
  await phone.tap('Overrule');
  await phone.type('What happens', 'Two fingers');
  await phone.submit();
  await phone.tap('Party');
  await phone.sees('slots filled');
  await expect(phone.page.getByText('Crushed hand')).toHaveCount(0);

  await phone.tap('Dissect', 'Overrule', 'Component');
  await expect(field(phone, 'What happens')).toHaveValue(/comes free/);
  await phone.type('Component', 'arc lamp');
  await phone.submit();
  await phone.tap('Overrule');
  await phone.type('What happens', 'It pops out');
  await phone.submit();
  await expect(phone.status).toContainText(/An arc lamp comes free.*It pops out/);
});
