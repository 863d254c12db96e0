import { expect, test } from '../support/test';

/** The pieces of an element's text, in the order that they are drawn from left to right. */
function leftToRight(locator, pieces) {
  return locator.evaluate((element, wanted) => {
    const node = [...element.childNodes].find((child) => child.data?.includes(wanted[0]));
    const leftOf = (piece) => {
      const range = document.createRange();
      range.setStart(node, node.data.indexOf(piece));
      range.setEnd(node, node.data.indexOf(piece) + piece.length);
      return range.getBoundingClientRect().left;
    };
    return wanted.toSorted((one, other) => leftOf(one) - leftOf(other));
  }, pieces);
}

test('right-to-left text and direction overrides leave the line around them in order', async ({ phone }) => {
  await phone.tap('Dice tray');
  for (const label of ['Save\u202e', 'שרה']) {
    await phone.type('For', label);
    await phone.type('Dice', '2d20kh');
    await phone.rollWith('Roll', 17, 3);
    await expect(phone.status).toContainText('17');
  }
  await phone.tap('Log');
  const headlines = phone.page.locator('.entry-headline');
  await expect(headlines).toHaveCount(2);
  expect(await leftToRight(headlines.first(), ['ש', 'ה', '2', 'd', '7'])).toEqual(['ה', 'ש', '2', 'd', '7']);
  expect(await leftToRight(headlines.last(), ['Save', ':', '7'])).toEqual(['Save', ':', '7']);
});

test('right-to-left words within a table’s result do not split the dice after them', async ({ phone }) => {
  await phone.visit('table/new');
  await phone.tap('Paste or open a table');
  await phone.type('Table text', 'd1 Visitors\n1. Meet שרה 2d8');
  await phone.submit('Preview');
  await phone.tap('Save table');
  await phone.sees('d1, 1 row');
  await phone.tap('Dice tray', /^Visitors/);
  const result = phone.status.locator('.typed');
  await expect(result).toBeVisible();
  expect(await leftToRight(result, ['Meet', 'ש', '2', 'd'])).toEqual(['Meet', 'ש', '2', 'd']);
});

test('a name stops at 80 characters, says so, and does not hold up a roll', async ({ phone }) => {
  await phone.tap('Dice tray');
  await phone.type('For', 'N'.repeat(500));
  await expect(phone.find('textbox', 'For')).toHaveValue('N'.repeat(80));
  await phone.sees('80 characters');
  await phone.rollWith('Roll', 17);
  await expect(phone.status).toContainText('17');
});
