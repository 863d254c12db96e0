import { expect, test } from './support/test';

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
