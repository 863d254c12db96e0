import { expect, test } from '../support/test';

test('a haul costs a climber a point until it is dropped', async ({ phone }) => {
  await phone.rollWith('Roll', 3, 3);
  await phone.tap('Take contact adhesive', 'Climb');
  await phone.sees('Climb 3-in-6');
  await phone.tap('Drop 2 slots: 3-in-6 becomes 4-in-6', /Drop 2 of contact adhesive/);
  await phone.sees('Climb 4-in-6');
  await phone.rollWith('Roll', 4);
  await expect(phone.status).toContainText('Made it up');
});

test('a roped fall is resumed after a restart, and undo puts the climber back', async ({ lastingPhone: phone }) => {
  await phone.tap('Climb', '100', 'Roped');
  await phone.rollWith('Roll', 6, 3, 1, 2, 3);
  await expect(phone.status).toContainText(/Fell 25 ft.*6 damage. Now hanging 50 ft up/);

  await phone.restart();
  await expect(phone.find('link', 'Climb')).toHaveAttribute('title', '1 still on a route');
  await phone.tap('Climb', 'Try again');
  await phone.rollWith('Roll', 1);
  await expect(phone.status).toContainText('at the top');
  await expect(phone.button('Try again')).toHaveCount(0);
  await phone.tap('Undo');
  await phone.sees('is hanging 50 ft up');

  await phone.tap('Situation changed');
  await phone.type('Feet up', '80');
  await phone.submit();
  await phone.sees('is 80 ft up, with 20 ft to go');
  await phone.tap('Got out another way');
  await phone.submit();
  await expect(phone.button('Try again')).toHaveCount(0);
});

test('the 110 ft pipe, with real dice 5 and 4', async ({ phone }) => {
  await phone.tap('Climb', 'Pipe up', 'Real dice');
  await phone.type('Feet', '110');
  await phone.sees(/Climb 4-in-6.*Crawl 4-in-6/);
  await phone.tap('Roll');
  await phone.keyIn('Check: 1d6', 6);
  await phone.keyIn('How far: 1d4', 'Back');
  await phone.keyIn('Check: 1d6', 5);
  await phone.keyIn('How far: 1d4', 4);
  await phone.keyIn('Fall damage: 3d6', 2, 2, 6);
  await expect(phone.status).toContainText(/Fell 27.5 ft and jammed.*10 damage. Now stuck 82.4 ft up/);
});

test('a secret key appears only when it bites', async ({ phone }) => {
  await phone.tap('Climb', '100', 'GM view', 'Add a secret key', 'Hungry gears');
  await phone.submit();
  await phone.sees('If you fall and get stuck');
  await phone.tap('Reveal route', 'GM view');
  await phone.sees('falls 75 ft');
  await phone.rollWith('Roll', 1);
  await expect(phone.status).toContainText('Made it up');
  expect(await phone.page.content()).not.toMatch(/gears|wheel|get stuck/);

  await phone.rollWith('Roll', 6, 3, ...Array(8).fill(1), 5);
  await expect(phone.status).toContainText(/8 damage. Now stuck 50 ft up.*Hungry gears: 5 damage/);
  await expect(phone.status).toContainText('the last 5 dice were dropped');
  await phone.sees('Known hazards');
  await expect(phone.articles.filter({ hasText: 'fell' })).toContainText('100 ft climb: 8 damage');
});

test('a saved route remembers its conditions and who studied it, and a chance of 0 warns but allows', async ({
  lastingPhone: phone,
}) => {
  await phone.tap('Climb', 'Tunnel', 'Increase ten-minute legs', /^Poor/, /^Studied/, 'Name and save route');
  await phone.type('Name', 'The gullet');
  await phone.submit();
  await phone.tap('Routes', 'New route');
  await phone.restart();
  await phone.tap('Climb', 'Routes', /The gullet/);
  await phone.tap('Finishing: 2 passes in a row 25%');
  await phone.sees(/Crawl 3-in-6.*Finishing: 2 passes in a row 25% \(1\/4\)/);
  await phone.tap(/^Dark/, /^Hostile/, /^Hand full/);
  await phone.sees('No face passes');
  await phone.rollWith('Roll', 1, 2);
  await expect(phone.status).toContainText('stuck 7.5 ft in');
});

test('a double tap on Reveal does not roll, and a hand stays full from leg to leg', async ({ phone }) => {
  await phone.tap('Climb', 'GM view', 'Increase ten-minute legs', 'Name and save route');
  await phone.type('Name', 'The stair');
  await phone.button('Save').dblclick({ delay: 60 });
  await phone.button('Reveal route').dblclick({ delay: 60 });
  await phone.tap(/^Hand full/);
  await phone.rollWith('Roll', 1);
  await phone.sees('with 15 ft to go: need 3 or less');
  expect((await phone.stored()).filter(({ kind }) => kind === 'attempt')).toHaveLength(1);
});
