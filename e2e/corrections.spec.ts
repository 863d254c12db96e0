import { field } from './support/fields';
import { expect, test } from './support/test';

test('a carcass keeps its facts under a corrected type, and is cut twice only past a warning', async ({ phone }) => {
  await phone.tap('GM view', 'Prepare a carcass');
  await phone.type('Name', 'Rattler');
  await phone.type('Type', 'gun dorne');
  await phone.type('HD', 'three');
  await phone.type('Major component', 'gun core');
  await phone.submit();
  await phone.tap(/^Edit Rattler/);
  await phone.type('Type', 'gun drone');
  await expect(field(phone, 'Major component')).toHaveValue('gun core');
  await phone.submit();

  await phone.tap(/^Reveal Rattler/, 'GM view', 'Rattler (gun drone)', 'Add a die to Questions', 'Roll');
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
  await phone.tap('Machines', 'New machine');
  await phone.rollWith(/Frog squeezer/, 6, 2);
  await phone.tap('Repair');
  await expect(phone.button('Check passed')).toBeVisible();
  await expect(phone.front).not.toContainText('full Health');
  await phone.tap('Close', 'GM view', 'Repair');
  await expect(phone.front).toContainText('at full Health');
});
