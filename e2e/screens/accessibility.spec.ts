import { faultsOn } from '../support/audit';
import { expect, test } from '../support/test';
import { tour } from '../support/tour';

const SMALL = { width: 320, height: 568 };

// Getting to a screen costs as much as checking it, so each is checked in a second size and theme while it is up.
const TOURS = [
  {
    name: 'player view, dark at 320 px and light on a tablet',
    looks: [
      { colorScheme: 'dark', viewport: SMALL },
      { colorScheme: 'light', viewport: { width: 1024, height: 768 } },
    ],
    axe: true,
  },
  {
    name: 'GM view, light at 320 px and dark in landscape',
    looks: [
      { colorScheme: 'light', viewport: SMALL },
      { colorScheme: 'dark', viewport: { width: 568, height: 320 } },
    ],
    gm: true,
    axe: true,
  },
  {
    name: 'GM view, 320 px, 200% text',
    looks: [{ viewport: SMALL }],
    gm: true,
    args: ['--blink-settings=defaultFontSize=32'],
  },
];

async function takeOn({ page }, { colorScheme, viewport }) {
  await page.emulateMedia({ colorScheme });
  await page.setViewportSize(viewport);
}

for (const { name, looks, gm, axe, args } of TOURS) {
  test(`every screen and sheet is accessible and fits: ${name}`, async ({ newPhone }) => {
    test.setTimeout(600_000);
    const [usual, other] = looks;
    const phone = await newPhone({ ...usual, args, offline: true });
    const faults = [];
    async function check(place, { viewport }) {
      for (const fault of await faultsOn(phone, { axe })) faults.push(`${place} at ${viewport.width} px: ${fault}`);
    }
    await tour(phone, { gm }, async (place) => {
      await check(place, usual);
      if (!other) return;
      await takeOn(phone, other);
      await check(place, other);
      await takeOn(phone, usual);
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
