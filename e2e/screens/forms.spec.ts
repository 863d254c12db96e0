import { field, keystrokes } from '../support/fields';
import { expect, test } from '../support/test';

test('an invalid field blocks rolling and saving, on a screen and in a sheet', async ({ phone }) => {
  await phone.tap('Climb');
  await keystrokes(phone, 'Feet', '12000');
  await expect(phone.button('Roll')).toBeDisabled();
  await expect(phone.button('Name and save route')).toBeDisabled();
  await phone.sees('Fix “Feet” first');
  await phone.tap('100', 'Roped');
  await phone.rollWith('Roll', 6, 3, 1, 2, 3);

  await phone.tap('Situation changed');
  await keystrokes(phone, 'Feet up', '150');
  await expect(phone.button('Save')).toBeDisabled();
  await phone.submit('Close');
  await expect(phone.button('Roll')).toBeEnabled();

  await phone.tap('Machines', 'New machine', 'By hand');
  await keystrokes(phone, 'Size, in feet', '2.5');
  await expect(phone.button('Save')).toBeDisabled();
  await phone.tap('Henge');
  await phone.submit();

  await phone.visit('table/minor');
  await phone.type('Text of row 1', 'Rivets');
  await keystrokes(phone, 'Die', '2x6');
  await expect(phone.button('Save table')).toBeDisabled();
});

test('a draft survives a reload, but not its sheet', async ({ phone }) => {
  await phone.tap('Party', /^Edit /);
  await phone.type('Other injuries', 'a limp');
  await phone.page.mouse.click(5, 5);
  await phone.page.reload();
  await expect(field(phone, 'Other injuries')).toHaveValue('a limp');
  for (const close of [() => phone.tap('Close'), () => phone.page.goBack()]) {
    await phone.type('Other injuries', 'a limp');
    await close();
    await expect(phone.page.getByRole('dialog')).toHaveCount(0);
    await phone.tap(/^Edit /);
    await expect(field(phone, 'Other injuries')).toHaveValue('');
  }
});

test('a drafted value dies when the value that it was made to changes, and the rest stays', async ({ phone }) => {
  await phone.tap('GM view', 'Machines', 'New machine');
  await phone.rollWith(/Frog squeezer/, 3, 1);
  await phone.tap('Edit', 'Decrease Health');
  await phone.type('Notes', 'still wanted');

  const other = await phone.newTab('machines');
  await other.tap('GM view', /^Frog squeezer/, 'Increase Health', 'Set Health to 6');
  await expect(phone.front.locator('.stepper-value')).toHaveValue('6');
  await phone.submit();
  const { data } = (await phone.stored()).at(-1);
  expect(data.set).toEqual({ notes: 'still wanted' });
});

test('no field eats its typing, and none survives out of sight', async ({ phone }) => {
  await phone.tap('GM view', 'Machines', 'New machine', 'By hand', 'Engine');
  await keystrokes(phone, 'Another kind of power that it takes', 'starlight');
  await keystrokes(phone, 'Another kind of power that it gives', 'steam heat, heatwaves');
  await phone.submit();
  await phone.sees(/starlight power.*Gives mechanical and steam heat and heatwaves/);

  await phone.tap('Machines', 'New machine', 'By hand');
  await phone.type('Purpose', 'left over');
  await phone.type('Right supplies', 'left over');
  await phone.tap('Demon-core', 'Cannot be stopped');
  await phone.type('Spirit', 'left over');
  await phone.tap('Henge');
  await phone.submit();
  await expect(phone.button('Switch off')).toBeVisible();
  expect(JSON.stringify(await phone.stored())).not.toMatch(/left over|"unstoppable":true/);
});

test('only GM view says whether a core can be stopped, and removing one says what it fed', async ({ phone }) => {
  await phone.tap('Machines', 'New machine', /Frog squeezer/, 'Connect', /Its own demon-core/, 'Core of Frog squeezer');
  await phone.tap('Edit');
  await phone.sees('It feeds Frog squeezer. Removing it');
  await expect(phone.button('Cannot be stopped')).toHaveCount(0);
  await phone.submit('Close');
  await phone.tap('GM view', 'Edit', 'Cannot be stopped');
  await phone.submit();
  await phone.tap('GM view');
  await expect(phone.button('Edit')).toHaveCount(0);
  await phone.tap('GM view', 'Edit', 'Remove');
  await phone.sees('That leaves Frog squeezer without power.');
});

test('a Health that was never set does not come back with the old value', async ({ phone }) => {
  await phone.tap('GM view', 'Machines', 'New machine');
  await phone.rollWith(/Frog squeezer/, 3, 1);
  await phone.tap('Decrease Health', 'Decrease Health');
  await expect(phone.button('Set Health to 3')).toBeVisible();
  await phone.tap('Edit', 'Increase Health');
  await phone.submit();
  await expect(phone.button(/^Set Health/)).toHaveCount(0);
  await phone.tap('Edit', 'Decrease Health');
  await phone.submit();
  await expect(field(phone, 'Health')).toHaveValue('5');
  await expect(phone.button(/^Set Health/)).toHaveCount(0);
});

test('a count to take survives a reload, for someone with a capacity too', async ({ phone }) => {
  await phone.tap('Party', /^Edit /, 'Increase Capacity');
  await phone.submit();
  await phone.tap('Dissect');
  await phone.rollWith('Roll', 7, 5);
  await phone.tap('Decrease slots to take');
  await expect(field(phone, 'slots to take')).toHaveValue('9');
  await phone.page.reload();
  await phone.tap(/^Take /);
  await expect(phone.status).toContainText('3 left behind');
});
