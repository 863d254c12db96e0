import { expect, test } from '../support/test';

const SUMP = `d10 Things in the sump

1. Cog / Cam
2. A coil of wire that hums
when it is near water
3. Rod
4. Pin
6. Fan
7. Coil
8. Belt
9. Valve
0. Eye`;

test('a pasted minor table is fixed in place, used in a dissection, and reset without rewriting the log', async ({
  phone,
}) => {
  await phone.tap(/^More/, /^Tables/, /^Minor components/, 'Paste or open a table');
  await phone.type('Table text', SUMP);
  await phone.submit('Preview');
  await phone.sees(/No row .*5/);
  await expect(phone.button('Save table')).toBeDisabled();
  await phone.type('Numbers of row 4', '4-5');
  await phone.sees('20%');
  await phone.tap('Save table');
  await phone.sees('Your own');

  await phone.tap('Dissect');
  await phone.rollWith('Roll', 7, 4);
  await phone.tap('Take Cam');
  await phone.visit('table/minor');
  await phone.tap('Reset to stock');
  await phone.sees('Stock');
  await phone.tap('Dissect');
  await phone.rollWith('Roll', 7, 4);
  await expect(phone.button('Take copper wire')).toBeVisible();
  await phone.tap('Log');
  await expect(phone.articles.filter({ hasText: 'dissected' })).toHaveText([/copper wire/, /Cog or Cam/]);
});

test('a changed house rule alters new rolls and no old one, and shows in the reference', async ({ phone }) => {
  await phone.rollWith('Roll', 9, 9);
  await expect(phone.status).toContainText('18 slots');
  await phone.tap(/^More/, /^House rules/, 'By tens');
  await phone.sees('Three dice bring 2.2 slots');
  await phone.tap('Dissect');
  await phone.rollWith('Roll', 9, 9);
  await expect(phone.status).toContainText('2 slots');
  await phone.tap('Log');
  await expect(phone.articles).toHaveText([/2 slots/, /By tens/, /18 slots/]);

  await phone.tap('Dissect', 'Rules');
  await phone.sees(/House rule\s+A haul fills one slot/);
  await phone.type('Search the rules', 'CRUSH');
  await phone.sees('No rule mentions that');
  await phone.tap('GM view');
  await phone.sees('1–5: The works close on a hand');
});

test('the dice tray draws the spread, takes typed and real dice, and uses a table from a file', async ({ phone }) => {
  await phone.tap('Dice tray', 'Advantage', 'Increase Modifier');
  await expect(phone.find('img', 'From 2 to 21, on average 14.8')).toBeVisible();
  await phone.rollWith('Roll', 3, 17);
  await expect(phone.status).toContainText('17 +1 = 18');
  await phone.type('Dice', '2d');
  await expect(phone.button('Roll')).toBeDisabled();
  await phone.type('Dice', '100d1000kh50');
  await phone.sees('too large to draw');
  await phone.type('Dice', 'd%');
  await phone.tap('Real dice', 'Roll');
  await phone.keyIn('Dice: 1d100', 4, 2);
  await expect(phone.status).toContainText('42');

  await phone.tap('Real dice', 'Manage', 'New table', 'Paste or open a table');
  await phone.upload('Open a file', '\ufeffNoises;\r\nRoll;Result\r\n1-3;Hiss\r\n4;"Hum; then silence"\r\n');
  await phone.sees('75%');
  await phone.tap('Save table');
  await phone.sees('d4, 2 rows');
  await phone.tap('Dice tray');
  await phone.sees('Manage');
  await phone.rollWith(/^Noises/, 4);
  await expect(phone.status).toContainText('Hum; then silence');
  await phone.tap('Log');
  await expect(phone.articles).toHaveText([/Noises, 4/, /Table saved/, /d100: 42/, /2d20kh1\+1: 18/]);
});

async function paste(phone, text) {
  await phone.visit('table/new');
  await phone.tap('Paste or open a table');
  await phone.type('Table text', text);
  await phone.tap('Preview');
}

test('the tray rolls mixed dice, reads d66 from two real d6, and takes 07 and 00 on a d100', async ({ phone }) => {
  await phone.tap('Dice tray');
  await expect(phone.find('textbox', 'Dice')).toHaveAttribute('autocorrect', 'off');
  await phone.type('Dice', '2d6 + 1d4');
  await expect(phone.find('img', 'From 3 to 16, on average 9.5')).toBeVisible();
  // Safari's Enter that accepts an input method's suggestion.
  await phone.find('textbox', 'Dice').dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
  await phone.rollWith('Roll', 6, 5, 4);
  await expect(phone.status).toContainText('6 + 5 + 4 = 15');

  await phone.tap('Real dice');
  for (const [dice, title, keys, total] of [
    ['d66', 'Tens, then units: 2d6', [3, 5], '35'],
    ['d%', 'Dice: 1d100', [0, 7], '7'],
    ['d%', 'Dice: 1d100', [0, 0], '100'],
  ]) {
    await phone.type('Dice', dice);
    await phone.tap('Roll');
    await phone.keyIn(title, ...keys);
    await expect(phone.status.locator('.headline')).toHaveText(total);
  }
  expect(await phone.stored()).toHaveLength(4);
});

test('the dice of a secret roll do not stay in the box in player view', async ({ phone }) => {
  await phone.tap('Dice tray', 'GM view');
  await phone.type('Dice', '13d8+7');
  await phone.tap('Roll');
  await expect(phone.status).toContainText('GM only');
  await phone.tap('GM view');
  await expect(phone.find('textbox', 'Dice')).toHaveValue('d20');
  await expect(phone.status).toBeEmpty();
});

test('columns are asked about and rolled each, once for a double tap, with the dice in the result', async ({
  phone,
}) => {
  await paste(phone, 'Meetings\nd2,Who,Mood\n1,2d6 rats,Hungry\n2,A ghost,Bored');
  await phone.sees('2 columns of text');
  await phone.submit(/^Roll each/);
  await phone.tap('Mood');
  await phone.type('Text of row 2', 'Lost');
  await phone.tap('Save table');
  await phone.sees('d2, d2, 4 rows');
  await phone.tap('Dice tray');
  await phone.loadDice(1, 2);
  await phone.button(/^Meetings/).dblclick();
  await expect(phone.status).toContainText(/Who: 2d6 rats\s+Mood: Lost/);
  await phone.rollWith('Roll 2d6', 4, 5);
  await expect(phone.status).toContainText(/2d6 rats.*2d6: 9/s);
  expect((await phone.stored()).map(({ kind }) => kind)).toEqual(['table', 'table-roll', 'roll']);
});

test('the editor fills gaps, finds its problems, undoes a deletion and saves nothing invalid', async ({ phone }) => {
  const rows = Array.from({ length: 100 }, (_, index) => `${index + 1}. Find ${index + 1}`);
  await paste(phone, rows.toSpliced(69, 1).join('\n'));
  await phone.tap('Show');
  await expect(phone.find('textbox', 'Text of row 69')).toBeInViewport();
  await phone.tap('Add a row');
  await expect(phone.find('textbox', 'Numbers of row 70')).toHaveValue('70');
  await phone.page.keyboard.type('Teeth');
  await phone.sees('100 rows on d100, with no gaps');

  for (const [label, bad, good] of [
    ['Die', '2x6', 'd100'],
    ['Numbers of row 70', '70-', '70'],
  ]) {
    await phone.type(label, bad);
    await expect(phone.button('Save table')).toBeDisabled();
    await phone.type(label, good);
    await expect(phone.button('Save table')).toBeEnabled();
  }

  await phone.button('Delete row 70').dblclick();
  await phone.sees('No row covers 70.');
  await phone.type('Text of row 69', 'Typed since');
  await phone.tap('Undo');
  await expect(phone.find('textbox', 'Text of row 70')).toHaveValue('Teeth');
  await expect(phone.find('textbox', 'Text of row 69')).toHaveValue('Typed since');
  await phone.tap('Delete row 50', 'Renumber');
  await phone.sees('99 rows on d99, with no gaps');
});

test('Make public publishes what is on screen, and a file that is not UTF-8 is refused', async ({ phone }) => {
  await phone.tap('GM view');
  await paste(phone, 'd2 Rumours\nThe warden did it\nRats');
  await phone.tap('Save table', /^Rumours/, 'Paste or open a table');
  await phone.upload('Open a file', Buffer.from('1,Café\n2,Rats', 'latin1'));
  await phone.sees('Save it as CSV UTF-8');
  await phone.submit('Close');
  await phone.type('Text of row 1', 'Somebody did it');
  await phone.tap('Make public');
  await phone.sees('Rumours is public');
  await phone.tap('GM view');
  await expect(phone.find('textbox', 'Text of row 1')).toHaveCount(0);
  await phone.sees('Somebody did it');
  expect(JSON.stringify((await phone.stored()).filter(({ secrecy }) => !secrecy))).not.toContain('warden');
});

test('the reference finds words as they are asked', async ({ phone }) => {
  await phone.tap('Rules');
  for (const [words, found] of [
    ['ropes', 'Rope and pitons'],
    ['rope?', 'already set'],
    ['house rules', 'as in the post'],
    ['pitons,rope', 'Rope and pitons'],
    ['cutting', /\bcut\b/],
    ['falling', 'A fall deals'],
  ]) {
    await phone.type('Search the rules', words);
    await phone.sees(found);
    await expect(phone.front).not.toContainText('Take two d10s');
  }
});
