import { expect, test } from '../support/test';

/** Two taps on one spot of a phone slowed sixfold. Each counts itself the first, as on an iPhone. */
async function doubleTap(phone, name, gap = 0.15) {
  const control = phone.button(name).first();
  await control.hover();
  const { x, y, width, height } = await control.boundingBox();
  await phone.page.waitForTimeout(700);
  const devtools = await phone.context.newCDPSession(phone.page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 6 });
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + gap]) {
    const tap = { x: x + width / 2, y: y + height / 2, button: 'left', clickCount: 1, timestamp };
    for (const type of ['mousePressed', 'mouseReleased']) {
      await devtools.send('Input.dispatchMouseEvent', { type, ...tap });
    }
    await phone.page.waitForTimeout(gap * 1000);
  }
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
}

const count = async (phone, kind) => (await phone.stored()).filter((entry) => entry.kind === kind).length;

test('a double tap takes once, and undoes once', async ({ phone }) => {
  await phone.rollWith('Roll', 7, 5);
  await phone.tap(...Array(6).fill('Decrease slots to take'));
  await doubleTap(phone, /^Take /);
  await expect(phone.status).toContainText('6 left behind');
  await phone.tap('Log', /took 6 slots/);
  await doubleTap(phone, 'Undo');
  await expect(phone.button('Redo')).toBeVisible();
  expect(await count(phone, 'move')).toBe(1);
  await expect(phone.page.getByRole('alert')).toHaveCount(0);
});

test('a double tap on a row or a chip acts once, whatever the first tap leaves under the finger', async ({ phone }) => {
  await phone.tap('Machines', 'New machine');
  await doubleTap(phone, /Frog squeezer/);
  await doubleTap(phone, 'Switch off');
  await expect(phone.button('Switch on')).toBeVisible();
  await doubleTap(phone, 'Accustomed');
  await expect(phone.button('Accustomed')).toHaveAttribute('aria-pressed', 'true');
  await doubleTap(phone, 'Edit');
  await expect(phone.page.getByRole('dialog')).toBeVisible();
  expect(await count(phone, 'machine')).toBe(3);
});

test('a double tap on a bin deletes one row, and Enter twice makes one campaign', async ({ phone }) => {
  await phone.visit('table/minor');
  await doubleTap(phone, 'Delete row 2');
  await expect(phone.button(/^Delete row/)).toHaveCount(9);

  await phone.visit('campaigns');
  await phone.tap('New campaign');
  await phone.type('Name', 'Twice');
  await Promise.all([phone.page.keyboard.press('Enter'), phone.page.keyboard.press('Enter')]);
  await phone.sees('Who cuts');
  await phone.visit('campaigns');
  await expect(phone.button('Rename Twice')).toHaveCount(1);
});

test('a double tap spends one question, and rolls once on a table', async ({ phone }) => {
  await phone.tap('GM view', 'Prepare a carcass');
  for (const label of ['Name', 'HD', 'AC']) await phone.type(label, 'Rattler');
  await phone.submit();
  await phone.tap('Reveal Rattler', 'Rattler', 'Add a die to Questions', 'Add a die to Questions', 'Roll');
  await phone.tap('Ask and note an answer');
  await doubleTap(phone, 'HD');
  await phone.sees('Question 2 of 2');
  await phone.submit('Close');

  await phone.visit('table/new');
  await phone.tap('Paste or open a table');
  await phone.type('Table text', 'd2 Noises\n1 Hiss\n2 Hum');
  await phone.tap('Preview', 'Save table');
  await phone.sees('d2, 2 rows');
  await phone.tap('Dice tray');
  await doubleTap(phone, /^Noises/);
  await phone.tap('Put result away', 'Log', /Noises, /, 'Open');
  await expect(phone.status).toContainText(/Hiss|Hum/);
  expect([await count(phone, 'answer'), await count(phone, 'table-roll')]).toEqual([1, 1]);
});

test('steppers, tray dice and the keypad count every tap, and so do neighbouring chips', async ({ phone }) => {
  await doubleTap(phone, 'Increase INT bonus', 0.08);
  await expect(phone.find('group', 'Minor: 4d10')).toBeVisible();
  await doubleTap(phone, 'Add a die to Questions', 0.08);
  await expect(phone.find('group', 'Questions: 2d10')).toBeVisible();
  await phone.tap('Real dice');
  await doubleTap(phone, 'Roll');
  await phone.sees('Die 1 of 2');
  await doubleTap(phone, '7', 0.08);
  await expect(phone.status).toContainText('7 + 7');

  await phone.tap('Climb');
  for (const name of [/^Poor/, /^Dark/, /^Hostile/]) await phone.button(name).click();
  await phone.sees('No face passes');
});
