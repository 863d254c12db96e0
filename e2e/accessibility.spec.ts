import { faultsOn } from './support/audit';
import { expect, test } from './support/test';
import { tour } from './support/tour';

const SMALL = { width: 320, height: 568 };
const SETUPS = [
  { name: 'dark, player view, 320 px', colorScheme: 'dark', viewport: SMALL, axe: true },
  { name: 'light, GM view, 320 px', colorScheme: 'light', viewport: SMALL, gm: true, axe: true },
  { name: 'dark, GM view, landscape', colorScheme: 'dark', viewport: { width: 568, height: 320 }, gm: true, axe: true },
  { name: 'light, player view, tablet', colorScheme: 'light', viewport: { width: 1024, height: 768 }, axe: true },
  { name: 'GM view, 320 px, 200% text', viewport: SMALL, gm: true, args: ['--blink-settings=defaultFontSize=32'] },
];

for (const { name, gm, axe, ...options } of SETUPS) {
  test(`every screen and sheet is accessible and fits: ${name}`, async ({ newPhone }) => {
    test.setTimeout(600_000);
    const phone = await newPhone({ ...options, offline: true });
    const faults = [];
    await tour(phone, { gm }, async (place) => {
      faults.push(...(await faultsOn(phone, { axe })).map((fault) => `${place}: ${fault}`));
    });
    expect(faults).toEqual([]);
  });
}

test('a dissection can be played by keyboard, with focus kept in hand', async ({ phone }) => {
  const { keyboard } = phone.page;
  async function press(name) {
    for (let tabs = 0; !(await phone.button(name).evaluate((button) => button === document.activeElement)); tabs++) {
      expect(tabs).toBeLessThan(60);
      await keyboard.press('Tab');
    }
    await keyboard.press('Enter');
  }
  await press('Add a die to Questions');
  await phone.loadDice(8);
  await press('Roll');
  await expect(phone.status).toContainText('8 slots');
  await expect(phone.button('Roll')).toBeFocused();
  await press('Take lightbulbs');
  await expect(phone.status).toContainText('Lightbulbs');
  await press('Ask and note an answer');
  await expect(phone.button('Close')).toBeFocused();
  await keyboard.press('Escape');
  await expect(phone.button('Ask and note an answer')).toBeFocused();
  await phone.find('link', 'Party').press('Enter');
  await expect(phone.page.getByRole('heading', { level: 1 })).toBeFocused();
});
