import { expect, test } from '../support/test';

const pack = (phone) => phone.page.locator('main');

test('a lost database is noticed, and play since does not override the backup', async ({ lastingPhone: phone }) => {
  await phone.tap('Party', /^Edit /);
  await phone.type('Name', 'Vex');
  await phone.submit();
  await phone.visit('backup');
  const backup = await phone.download('Save a backup');
  await phone.page.evaluate(
    () => new Promise((done) => indexedDB.deleteDatabase('bismuth').addEventListener('success', done)),
  );
  await phone.restart();
  await phone.sees('is gone from this phone');
  await phone.rollWith('Roll', 7, 4);
  await phone.restart();
  await phone.tap('Restore a backup');
  await phone.upload('Open a backup file', backup.text);
  await phone.tap('Restore');
  await phone.sees('Restored.');
  await phone.tap('Party');
  await expect(phone.find('heading', 'Vex')).toBeVisible();
  await expect(pack(phone)).not.toContainText('is gone');
});

test('a roll finished in one tab does not bring back a campaign deleted in another', async ({ phone }) => {
  await phone.rollWith('Roll', 7, 4);
  await phone.tap('Real dice', 'Roll');
  await phone.keyIn(/Minor/, 3);
  const other = await phone.newTab('campaigns');
  await other.tap('Delete My campaign');
  await other.submit('Delete for good');
  await expect.poll(() => phone.stored()).toEqual([]);
  await phone.keyIn(/Minor/, 5);
  await phone.sees('no longer on this phone');
  expect(await phone.stored()).toEqual([]);
  await expect(pack(phone)).not.toContainText('is gone');
});

test('deleting the example, and restoring twice, each open the campaign that was being played', async ({ phone }) => {
  const header = phone.page.locator('header');
  await phone.rollWith('Roll', 7, 4);
  for (const name of ['Played', 'Newer']) {
    await phone.visit('campaigns');
    await phone.tap('New campaign');
    await phone.type('Name', name);
    await phone.submit();
    await expect(header).toContainText(name);
  }
  await phone.visit('campaigns');
  await phone.tap('Played');
  await phone.rollWith('Roll', 7, 4);
  await phone.visit('campaigns');
  await phone.tap('Open the example');
  await phone.sees('Welcome');
  await phone.visit('campaigns');
  await phone.tap('Delete Example: the Sump');
  await phone.submit('Delete for good');
  await expect(header).toContainText('Played');

  await phone.visit('backup');
  await phone.restore((await phone.download('Save a backup')).text);
  await phone.sees('nothing to add');
  await expect(header).toContainText('Played');
});

test('a restore of nothing but secrets says so in player view', async ({ phone, newPhone }) => {
  await phone.tap('GM view', 'Log');
  await phone.type('Note', 'The butler did it');
  await phone.tap('Save note');
  await expect(phone.articles).toHaveCount(1);
  await phone.visit('backup');
  const backup = await phone.download('Save a backup');
  const other = await newPhone();
  await other.visit('backup');
  await other.upload('Open a backup file', backup.text);
  await other.sees('GM secrets, which show in GM view');
});

test('Undo on a result asks before it takes back someone else’s move, and can be redone', async ({ phone }) => {
  await phone.tap('Party', 'Add character');
  await phone.type('Name', 'Moth');
  await phone.submit();
  await phone.tap('Dissect');
  await phone.rollWith('Roll', 7, 4);
  await phone.tap('Take copper wire', 'Party', /^Copper wire/, 'Hand to Moth', 'Dissect', 'Undo');
  await phone.sees(/Undo also takes back .*handed 11 slots of copper wire to Moth/);
  expect((await phone.stored()).filter(({ kind }) => kind === 'strike')).toEqual([]);
  await phone.tap('Undo all');
  await phone.sees('Undone, along with');
  await phone.tap('Redo');
  await expect(phone.status).toContainText('11 slots');
});

test('a note made public and then undone is secret again in the log and the CSV', async ({ phone }) => {
  await phone.tap('GM view', 'Log');
  await phone.type('Note', 'The butler did it');
  await phone.tap('Save note', /butler/, 'Make public');
  await phone.sees('The note is public');
  await expect(phone.articles).toHaveCount(1);
  await phone.page.locator('.notice').getByRole('button', { name: 'Undo' }).click();
  await expect(phone.articles.filter({ hasText: 'GM only' })).toContainText('butler');
  await phone.tap('GM view');
  await phone.sees('Nothing yet');
  await phone.visit('recap');
  expect((await phone.download(/CSV/)).text).not.toContain('butler');
});

test('a full hand and a rope outlast a restart, and an overridden load follows an undone drop', async ({
  lastingPhone: phone,
}) => {
  await phone.rollWith('Roll', 3, 3);
  await phone.tap('Take contact adhesive', 'Climb', 'Increase ten-minute legs', /^Hand full/, 'Roped');
  await phone.rollWith('Roll', 1);
  await phone.sees('Made headway');
  await phone.restart();
  await phone.tap('Climb');
  for (const name of [/^Hand full/, 'Roped']) await expect(phone.button(name)).toHaveAttribute('aria-pressed', 'true');

  await phone.tap('Override', 'Increase Slots filled');
  await phone.submit('Done');
  await phone.tap(/^Drop 3 slots/, /^Drop 3 of/);
  await phone.sees('need 3 or less');
  await phone.page.locator('.notice').getByRole('button', { name: 'Undo' }).click();
  await phone.sees('need 2 or less');
});

test('INT that was tapped but never rolled with gives way to an undo of the character’s own', async ({ phone }) => {
  await phone.tap('Party', /^Edit /, 'Increase INT bonus');
  await phone.submit();
  await phone.tap('Dissect');
  const bonus = phone.find('textbox', 'INT bonus');
  await expect(bonus).toHaveValue('+1');
  await phone.tap('Increase INT bonus', 'Decrease INT bonus', 'Log', /INT \+1/, 'Undo');
  await phone.sees('Undone');
  await phone.tap('Dissect');
  await expect(bonus).toHaveValue('+0');
});
