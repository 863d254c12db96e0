import { field, keystrokes } from './support/fields';
import { expect, test } from './support/test';

test('a sketch that the GM keys stays hidden, and keeps its keys at another length', async ({ phone }) => {
  await phone.tap('Climb', 'GM view', 'Add a secret key', 'Hungry gears');
  await phone.submit();
  await expect(phone.button('Reveal route')).toBeVisible();
  await phone.tap('50');
  await expect(phone.find('heading', '50 ft climb')).toBeVisible();
  await expect(phone.button('Edit Hungry gears')).toBeVisible();
  await phone.tap('Name and save route');
  await phone.type('Name', 'The way to the vault');
  await phone.submit();
  expect((await phone.stored()).filter(({ secrecy }) => secrecy !== 'gm')).toEqual([]);
  await phone.tap('GM view', 'Routes');
  await phone.sees('is kept here');
  expect(await phone.page.content()).not.toContain('vault');
});

test('a route is resized under its climber, once, to the length on screen', async ({ phone }) => {
  await phone.tap('Climb', '100', 'Roped');
  await phone.rollWith('Roll', 6, 3, 1, 2, 3);
  await phone.sees('is hanging 50 ft up');
  await keystrokes(phone, 'Feet', '120');
  await phone.tap('Resize to 120 ft');
  await phone.sees('is hanging 50 ft up on 120 ft climb');
  await keystrokes(phone, 'Feet', '200');
  await phone.rollWith('Roll', 1);
  await expect(phone.status).toContainText('on 200 ft climb');
  const attempts = (await phone.stored()).filter(({ kind }) => kind === 'attempt');
  expect(attempts.at(-1).data.stance).toMatchObject({ length: 200, position: 50 });
});

test('another length after a finished climb says that it is a new route, and offers to resize', async ({ phone }) => {
  await phone.tap('Climb', /^Line set/);
  await phone.rollWith('Roll', 1);
  await expect(phone.status).toContainText('Made it up');
  await phone.tap('50');
  await phone.sees('The 30 ft climb is kept under Routes');
  await expect(phone.button(/^Line set/)).toHaveAttribute('aria-pressed', 'false');
  await phone.tap('Resize it');
  await expect(phone.button(/^Line set/)).toHaveAttribute('aria-pressed', 'true');
  await expect(field(phone, 'Feet')).toHaveValue('50');
});

test('a route removed in another tab is no longer selected', async ({ phone }) => {
  await phone.tap('Climb', 'Name and save route');
  await phone.type('Name', 'The stair');
  await phone.submit();
  const other = await phone.newTab('climb');
  await other.tap('Edit route', 'Remove');
  await expect(phone.find('heading', '30 ft climb')).toBeVisible();
  await phone.rollWith('Roll', 1);
  await expect(phone.status).toContainText('on 30 ft climb');
});
