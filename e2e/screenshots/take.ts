// Takes the pictures for the README, the manual and the manifest: npm run screenshots
import { copyInvite, joinAsNew, pasteCode, startAsGm } from '../support/game';
import { test } from '../support/test';

async function openExample(phone) {
  await phone.tap(/^More/, /^Example campaign/);
  await phone.sees('Welcome');
}

async function shoot({ page }, name) {
  await page.waitForTimeout(600);
  await page.screenshot({ path: `public/screenshots/${name}.png` });
}

test('on a phone', async ({ newPhone }) => {
  const phone = await newPhone({ colorScheme: 'dark', deviceScaleFactor: 2 });
  await phone.tap('Increase INT bonus', 'Increase INT bonus', 'Add a die to Questions', 'Add a die to Major');
  await shoot(phone, 'first');
  await openExample(phone);
  await phone.tap('Recap');
  await shoot(phone, 'recap');
  await phone.tap('Party');
  await shoot(phone, 'party');
  await phone.tap('Dissect', 'Put result away', 'Add a die to Major', 'Add a die to Major', 'Add a die to Major');
  await phone.rollWith('Roll', 8, 3, 4, 2, 9, 6);
  await shoot(phone, 'dissect');
  await phone.tap('Climb', 'Try again');
  await phone.rollWith('Roll', 6, 3, 2, 5, 3);
  await shoot(phone, 'climb');
  await phone.tap('GM view', 'Machines', /^Pharmaceutical/, 'Vex');
  await phone.rollWith('Operate', 5, 6, 5, 3, 4, 5, 2, 1);
  await shoot(phone, 'machine');
  await phone.tap('GM view', 'Machines', 'New machine');
  await shoot(phone, 'machines');
});

test('in a game', async ({ newPhone }) => {
  const look = { colorScheme: 'dark', deviceScaleFactor: 2 };
  const [gm, player] = [await newPhone(look), await newPhone(look)];
  await startAsGm(gm, 'Allow sealed prep');
  if (!(await gm.find('switch', 'GM view').isChecked())) await gm.tap('GM view');
  await gm.tap('Prep', 'Paste notes', 'Try the sample', 'Add to prep', 'Send ahead');
  await player.tap('Sync');
  await pasteCode(player, await copyInvite(gm));
  await joinAsNew(player, 'Vex');

  await gm.tap('Prep', /^Reveal Old Rattler/);
  const number = await gm.page.locator('.notice').getByLabel('Number to say').innerText();
  await gm.tap('Dismiss');
  await gm.page.getByLabel('Number to say').evaluate((shown) => shown.scrollIntoView({ block: 'center' }));
  await shoot(gm, 'prep');
  await player.tap('Dismiss', 'Enter a number', ...number.slice(0, -1));
  await shoot(player, 'number');
});

test('on a tablet', async ({ newPhone }) => {
  const phone = await newPhone({ colorScheme: 'dark', viewport: { width: 1180, height: 820 } });
  await openExample(phone);
  await phone.tap('Climb', 'Moth', 'Routes', /The lift shaft/);
  await shoot(phone, 'tablet');
});
