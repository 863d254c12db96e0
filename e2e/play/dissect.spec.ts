import { expect, test } from '../support/test';

test('visit once, lose the server, dissect, restart, and find the haul in the log and the pack', async ({
  offlinePhone: phone,
}) => {
  await phone.restart();
  await phone.rollWith('Roll', 7, 4);
  await expect(phone.status).toContainText('7 + 4 = 11');
  await expect(phone.status).toContainText('11 slots');
  await phone.tap('Take fibre-optic wire');
  await expect(phone.status).toContainText('11 in');

  await phone.restart();
  await phone.tap('Log');
  await expect(phone.articles).toHaveText([/took 11 slots of fibre-optic wire/, /dissected a machine: 11 slots/]);
  await phone.tap('Party');
  await expect(phone.button(/Fibre-optic wire/)).toContainText('11 slots');
});

test('the app can be installed', async ({ newPhone }) => {
  const phone = await newPhone({ online: true, fullBrowser: true });
  const devtools = await phone.context.newCDPSession(phone.page);
  expect((await devtools.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
  const { data, errors } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { name, icons, screenshots } = JSON.parse(data);
  expect(name).toBe('Bismuth');
  for (const { src } of [...icons, ...screenshots, { src: 'apple-touch-icon.png' }]) {
    expect((await fetch(phone.site.url + src)).status, src).toBe(200);
  }
});

test('over plain http it says why it cannot be installed, and still rolls', async ({ newPhone }) => {
  const phone = await newPhone({ online: true, args: ['--host-resolver-rules=MAP lan.test 127.0.0.1'] });
  await phone.page.goto(phone.site.url.replace('localhost', 'lan.test'));
  await phone.sees('plain http');
  await phone.tap('Roll');
  await expect(phone.status).toContainText('slots');
});

test('an iPhone tab is told how to install, and why', async ({ newPhone }) => {
  const phone = await newPhone({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) Safari/604.1' });
  await phone.sees(/7 days.*Add to Home Screen.*backup/);
});

test('a double tap rolls once, and neither a reload nor Back gives a free reroll', async ({ phone }) => {
  await phone.tap('Log', 'Dissect');
  await phone.loadDice(9, 9, 1, 1);
  await phone.button('Roll').dblclick();
  await expect(phone.status).toContainText('18 slots');
  await phone.page.reload();
  await expect(phone.status).toContainText('18 slots');
  await phone.page.goBack();
  await expect(phone.articles).toHaveText([/18 slots/]);
});

test('an unfinished choice waits across a restart without blocking the next roll', async ({ lastingPhone: phone }) => {
  await phone.rollWith('Roll', 2, 3);
  await expect(phone.status).toContainText('5 slots');
  await phone.restart();
  await expect(phone.button('Take servomotors')).toBeVisible();
  await phone.rollWith('Roll', 4, 4);
  await expect(phone.status).toContainText('8 slots');
  await phone.tap('1 unfinished', /5 slots/, 'Decrease slots to take', 'Take electric pistons');
  await expect(phone.status).toContainText('1 left behind');
  await phone.tap('Party', /Electric pistons.*1 slot$/, /picks up/);
  await phone.sees('5 slots filled');
});

test('real dice are tapped in one roll at a time, and Back cancels without a trace', async ({ phone }) => {
  await phone.tap('Increase INT bonus', 'Move Minor die 1 to Major', 'Real dice', 'Roll');
  await phone.keyIn('Minor components: 2d10', 3);
  await expect(phone.button('11')).toHaveCount(0);
  await phone.page.goBack();
  await expect(phone.page.getByRole('dialog')).toHaveCount(0);
  expect(await phone.stored()).toEqual([]);

  await phone.tap('Roll');
  await phone.keyIn('Minor components: 2d10', 5, 'Back', 10, 6);
  await phone.keyIn('Major component: 1d10', 2);
  await expect(phone.status).toContainText(/hand is crushed.*16 slots/);
  await phone.tap('Party');
  await phone.sees(/INT \+1.*Crushed hand/);
});

test('only GM view shows the major odds or overrules, and it ends at the next launch', async ({
  lastingPhone: phone,
}) => {
  await phone.tap('Add a die to Major');
  await phone.sees('is risky');
  await expect(phone.page.getByText('%')).toHaveCount(0);
  await phone.rollWith('Roll', 1, 3);
  await expect(phone.status).toContainText('hand is crushed');
  await expect(phone.button('Overrule')).toHaveCount(0);

  await phone.tap('GM view');
  await phone.page.reload();
  await phone.tap('Crushed hand 50%');
  await phone.sees('Crushed hand 50% (1/2)');
  await phone.tap('Overrule', 'Component');
  await phone.type('Component', 'arc lamp');
  await phone.submit();
  await phone.tap('Party');
  await phone.sees('Arc lamp');
  await expect(phone.page.getByText('Crushed hand')).toHaveCount(0);
  await phone.restart();
  await expect(phone.find('switch', 'GM view')).not.toBeChecked();
});

test('answers collect by type, and a prepared statblock gives up one fact a question', async ({
  lastingPhone: phone,
}) => {
  await phone.tap('GM view', 'Prepare a carcass');
  for (const [label, text] of Object.entries({
    Name: 'Rattler',
    Type: 'Gun drone',
    HD: 'three dice',
    AC: 'never asked',
  }))
    await phone.type(label, text);
  await phone.submit();
  await phone.tap(
    'Reveal Rattler (Gun drone)',
    'GM view',
    'Rattler (Gun drone)',
    'Add a die to Questions',
    'Add a die to Questions',
    'Roll',
  );
  await phone.tap('Ask and note an answer', 'HD');
  await phone.sees('Question 2 of 2');
  await phone.tap('Purpose');
  await phone.type('Answer', 'guards the lift');
  await phone.submit('Save answer');
  await phone.tap('Put result away');
  await phone.sees('has already dissected this carcass');

  await phone.restart();
  await phone.type('Type', 'GUN DRONE');
  await phone.sees(/Known of Gun drone.*three dice.*guards the lift/);
  expect(await phone.page.content()).not.toContain('never asked');
});

test('undo says what else goes, takes back the haul, and redo restores it', async ({ phone }) => {
  await phone.rollWith('Roll', 7, 4);
  await phone.tap('Take copper wire', 'Log', /dissected/);
  await phone.sees(/Undo also takes back “\w+ took 11 slots of copper wire”/);
  await phone.tap('Undo');
  await expect(phone.articles).toHaveText([/Undone/, /Undone/]);
  await phone.tap('Party');
  await phone.sees('0 slots filled');
  await phone.tap('Log', /dissected/, 'Redo', 'Party');
  await phone.sees('11 slots filled');
});
