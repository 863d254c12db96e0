import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './support/test';
import { tour } from './support/tour';

/** Whatever scrolls sideways, is cut off, or is too small to tap. */
function layoutFaults() {
  const faults = [];
  const name = (element) => `${element.tagName}.${element.getAttribute('class')} “${element.textContent.slice(0, 30)}”`;
  if (document.documentElement.scrollWidth > innerWidth) faults.push('the page scrolls sideways');
  for (const element of document.querySelectorAll(
    'body *:not(svg *, option, datalist, .unseen, .unseen *, .brand *)',
  )) {
    const { width, height, left, right } = element.getBoundingClientRect();
    if (width === 0 || height === 0) continue;
    if (left < -1 || right > innerWidth + 1) faults.push(`${name(element)} leaves the screen`);
    if (
      !element.matches('input, select, textarea, svg') &&
      element.clientWidth > 0 &&
      element.scrollWidth > element.clientWidth + 1
    )
      faults.push(`${name(element)} overflows`);
    if (element.matches('button, .button, nav a, input, select') && Math.min(width, height) < 43.5)
      faults.push(`${name(element)} is under 44 px`);
  }
  return faults;
}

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
    const phone = await newPhone(options);
    const faults = [];
    await tour(phone, { gm }, async (place) => {
      const audit = axe && (await new AxeBuilder({ page: phone.page }).setLegacyMode().analyze());
      const violations = (audit?.violations ?? []).flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`),
      );
      faults.push(
        ...[...violations, ...(await phone.page.evaluate(layoutFaults))].map((fault) => `${place}: ${fault}`),
      );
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
