import { revealCarcass, saveCarcass } from '../../src/actions/dissection/carcasses';
import { createMachine } from '../../src/actions/machines/machines';
import { BLANK_STATBLOCK } from '../../src/log/folds/dissection';
import { readyMachine } from '../../tests/support/scenes';
import { setScene } from '../support/scene';
import { expect, test } from '../support/test';

async function reopen(phone, entry) {
  await phone.visit('log');
  await phone.tap(entry, 'Open');
}

test('any result opens from its entry, after a restart', async ({ lastingPhone: phone }) => {
  await phone.tap('Add a die to Major');
  await phone.rollWith('Roll', 4, 10);
  await phone.tap(/^Take /, 'Climb');
  await phone.rollWith('Roll', 1);
  await phone.tap('Machines', 'New machine');
  await phone.rollWith(/Frog squeezer/, 1, 2);
  await phone.tap('Feed');
  await phone.rollWith('Operate', 6, 6, 6, 4, 7, 1);
  await phone.rollWith('Next round', 4, 1);
  await phone.tap('Repair');
  await phone.loadDice(7);
  await phone.submit('Check passed');
  await phone.visit('dice');
  await phone.rollWith('Roll', 17);
  await expect(phone.status).toContainText('17');
  await phone.restart();

  for (const [entry, shown] of [
    [/made it up/, 'Made it up'],
    [/ ran Frog/, 'It works'],
    [/Catastrophe at/, /Round 2.*Catastrophe at Frog squeezer/],
    [/repaired/, 'in 7 hours'],
    [/d20/, '17'],
    [/dissected/, '4 slots'],
  ]) {
    await reopen(phone, entry);
    await expect(phone.status).toContainText(shown);
  }
  await phone.tap('GM view', 'Overrule', 'Nothing');
  await phone.submit();
  await expect(phone.status).toContainText('the GM overruled it');
});

test('after an explosion, the wreck has no symptoms and its core is dead everywhere', async ({ phone }) => {
  await phone.tap('Machines', 'New machine');
  await phone.rollWith(/Frog squeezer/, 1, 2);
  await phone.tap('Connect', /Its own demon-core/, 'Feed');
  await phone.rollWith('Operate', 6, 6, 6, 6, 1, 1, 1, 1);
  await expect(phone.page.locator('.chain li')).toHaveText([/is breached/, /is destroyed/]);
  await expect(phone.page.locator('.chain')).not.toContainText('Live');
  await phone.tap('Log', / ran Frog/);
  await phone.sees('Nothing is left but wreckage');
  await phone.tap('Machines');
  await expect(phone.find('link', /^Frog squeezer/)).toContainText('Nothing is left but wreckage');
  await phone.tap('New machine', /Kerogenator/, 'Connect');
  await expect(phone.button(/^Core of/)).toContainText(/is breached.*Dead/);
});

test('a power source is listed behind any number of newer machines', async ({ phone }) => {
  await setScene(phone, async (played) => {
    played.view = 'player';
    await played.act((journal) => createMachine(journal, { card: { name: 'Mill race', role: 'source' }, works: {} }));
    for (let count = 0; count < 21; count++) await readyMachine(played);
  });
  await phone.tap('Machines');
  await expect(phone.button('Show more')).toBeVisible();
  await expect(phone.find('link', /^Mill race/)).toBeVisible();
});

test('player view rolls on the GM’s own list of machines without seeing it', async ({ phone }) => {
  await phone.tap('GM view');
  await phone.visit('table/machines');
  await phone.tap('Paste or open a table');
  await phone.type('Table text', 'd4\n1 Loom: weaves\n2 Kiln: bakes\n3 Orrery: turns\n4 Press: flattens');
  await phone.tap('Preview', 'Save table');
  await phone.sees('Your own');
  await phone.tap('GM view', 'Machines', 'New machine');
  await phone.sees('their own list');
  await expect(phone.front).not.toContainText(/Frog|Loom/);
  await phone.rollWith('Roll the d4', 2);
  await phone.sees(/Kiln.*The d4 shows 2/);
});

test('under “Flavour”, only GM view explains the omen', async ({ phone }) => {
  await phone.visit('house');
  await phone.tap('Flavour');
  await phone.sees('GM view says how');
  await phone.visit('rules/machines');
  await phone.sees('A breach frees');
  await expect(phone.front).not.toContainText(/row 8|harmlessly/);
  await phone.tap('GM view');
  await phone.sees('how row 8 looks');
});

test('once a result has shown a secret, it says that it is the GM’s to undo', async ({ phone }) => {
  const statblock = { ...BLANK_STATBLOCK, facts: [{ label: 'Weakness', value: 'vinegar' }] };
  await setScene(phone, (played) =>
    played.act(async (journal) =>
      revealCarcass(journal, await saveCarcass(journal, undefined, { name: 'Rattler', type: '' }, statblock)),
    ),
  );
  const undo = phone.status.getByRole('button', { name: 'Undo' });
  await phone.tap('Dissect', 'Rattler', 'Add a die to Questions', 'Roll');
  await expect(undo).toBeVisible();
  await phone.tap('Ask and note an answer');
  await phone.type('Question', 'Weakness');
  await phone.submit('Ask');
  await expect(phone.status).toContainText(/GM’s to undo.*vinegar/);
  await expect(undo).toHaveCount(0);
  await phone.tap('GM view', 'Log', /dissected/, 'Open', 'Undo');
  await phone.sees('Undone');
});
