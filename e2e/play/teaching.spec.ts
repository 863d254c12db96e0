import { expect, test } from '../support/test';

test('the first screen says what is going on, until someone has split their dice', async ({ lastingPhone: phone }) => {
  await phone.sees('cutting up a dead machine for salvage');
  const major = phone.find('group', 'Major: 0d10');
  await expect(major).toContainText(/best part.*hurt/);
  expect(await phone.tapsFor(() => phone.rollWith('Roll', 7, 4))).toBe(1);
  await expect(phone.status).toContainText('hold a knot');
  await phone.sees('cutting up a dead machine');

  await phone.tap('Put result away');
  const add = phone.button('Add a die to Major');
  const before = await add.boundingBox();
  await phone.tap('Add a die to Major');
  await expect(phone.page.getByText('Tap a die')).toHaveCount(0);
  expect(await add.boundingBox()).toEqual(before);
  await phone.tap('Roll');
  await expect(phone.page.getByText('cutting up')).toHaveCount(0);
  await phone.restart();
  await phone.sees('best part');
  await expect(phone.page.getByText('cutting up')).toHaveCount(0);
});

test('the name is a way to add someone and switch to them', async ({ phone }) => {
  await phone.tap(/^Rename or switch/);
  await phone.type('Name', 'Moth');
  await phone.submit('Add and switch');
  await expect(phone.button('Moth')).toHaveAttribute('aria-pressed', 'true');
});

test('a second cut is warned of, but not while the first is still on show', async ({ phone }) => {
  await phone.type('Name', 'Rattler');
  await phone.rollWith('Roll', 7, 4);
  await expect(phone.status).toContainText('11 slots');
  await expect(phone.page.getByText('already dissected')).toHaveCount(0);
  await phone.tap('Put result away');
  await phone.sees('already dissected');
  await phone.tap('Roll');
  await expect(phone.status).toContainText('cut before');
});

test('rounds are counted once a machine can be seen, and not for a hidden one', async ({ phone }) => {
  await phone.tap('Machines', 'GM view', 'New machine', /Frog squeezer/);
  await phone.sees('Reveal');
  await phone.tap('GM view', 'Machines');
  await phone.sees('No machines yet');
  await expect(phone.button('Next round')).toHaveCount(0);
  await phone.tap('New machine', /\bCar\b/, 'Back');
  await expect(phone.button('Next round')).toBeVisible();
});

test('Back goes where you came from, also after a reload', async ({ phone }) => {
  await phone.tap('Machines', 'New machine', /Frog squeezer/, 'Rules');
  await expect(phone.find('heading', 'Rules')).toBeVisible();
  await phone.page.reload();
  await phone.tap('Back');
  await expect(phone.find('heading', 'Frog squeezer')).toBeVisible();
  await phone.tap('Back');
  await expect(phone.find('heading', 'Machines')).toBeVisible();

  await phone.tap('Dice tray', 'Manage', 'Back');
  await expect(phone.page).toHaveURL(/#\/dice$/);

  const opened = await phone.newTab('table/minor');
  await opened.tap('Back');
  await expect(opened.page).toHaveURL(/#\/tables$/);
  await opened.tap('Back');
  await expect(opened.page).toHaveURL(/#\/more$/);
});

test('several hanging climbers share one banner, which fits a small screen', async ({ newPhone }) => {
  const phone = await newPhone({ viewport: { width: 320, height: 568 } });
  for (const name of ['Vex', 'Moth', 'Tarn']) {
    await phone.tap('Party', 'Add character');
    await phone.type('Name', name);
    await phone.submit();
    await phone.tap('Climb', name, 'Tunnel');
    await phone.rollWith('Roll', 6, 4);
    await expect(phone.status).toContainText('stuck almost at the end');
    await phone.tap('Put result away');
  }
  const banner = phone.page.locator('.callout', { hasText: 'Try again' });
  await expect(banner).toHaveCount(1);
  expect((await banner.boundingBox()).height).toBeLessThan(568 / 2);
  await phone.tap(/^Vex stuck/, 'Try again');
  await expect(phone.button('Vex')).toHaveAttribute('aria-pressed', 'true');
});

test('the example’s recap is a story, and a note says what it is about', async ({ phone }) => {
  await phone.tap(/^More/, /^Example campaign/);
  await expect(phone.articles.filter({ hasText: 'About “' })).toContainText(/rope.*About “Moth fell 30 ft/);
  await phone.tap('Recap');
  const { text } = await phone.download('Markdown');
  expect(text).toMatch(/Vex cuts up Old Rattler.*still warm.*Moth starts up .*\n\n> .*## Where we left off.*hanging/s);
  expect(text).toMatch(/finds the Pharmaceutical omnireactor, .*Kerogenator/);
  expect(text).not.toMatch(/Welcome|for “Save”/);
  await phone.tap('Include tray and table rolls');
  await phone.sees('for “Save”');
});
