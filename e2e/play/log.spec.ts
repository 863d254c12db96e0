import { isListed } from '../../src/log/marks';
import { generateCampaign, OLD_WORD } from '../support/campaign';
import { scrollWholeLog } from '../support/scroll';
import { expect, test } from '../support/test';

async function addNote(phone, text) {
  await phone.type('Note', text);
  await phone.tap('Save note');
  await expect(phone.articles.first()).toContainText(text);
}

test('scrolling a long log shows each entry once, with a bounded DOM, and search reaches the oldest', async ({
  phone,
}) => {
  const { entries, backup } = await generateCampaign(2500, 5);
  await phone.restore(backup);
  await expect(phone.articles.first()).toBeVisible();
  const erased = entries.flatMap(({ kind, data }) => (kind === 'erase' ? data.entry : []));
  const expected = entries
    .filter((entry) => isListed(entry) && !entry.secrecy && !erased.includes(entry.id))
    .map(({ id }) => id);

  const { seen, mostAtOnce } = await scrollWholeLog(phone.page, expected[0]);
  expect(seen).toEqual(expected.toReversed());
  expect(mostAtOnce).toBeLessThan(200);
  await phone.page.evaluate(() => scrollTo(0, 0));
  await expect(phone.articles.first()).toHaveAttribute('data-entry', expected.at(-1));

  await phone.type('Search the log', OLD_WORD.toUpperCase());
  await expect(phone.articles.last()).toHaveAttribute(
    'data-entry',
    expected.find((id) => entries.find((entry) => entry.id === id).kind === 'note'),
  );
  await expect(phone.articles.filter({ hasNotText: OLD_WORD })).toHaveCount(0);
  await phone.type('Search the log', '');
  await phone.tap('Filters');
  await phone.select('Kind', 'Climbs');
  await phone.select('Character', 'Moth');
  await expect(phone.articles.first()).toContainText(/Climbs.*Moth/);
  await expect(phone.articles.filter({ hasNotText: /Climbs.*Moth/ })).toHaveCount(0);
});

test('notes stay text, are found without accents, and can be erased for good', async ({ phone }) => {
  await phone.tap('Log');
  await addNote(phone, '<b>Café</b> (3*4)');
  await addNote(phone, 'Something else');
  await phone.type('Search the log', 'cafe</b> (3*');
  await expect(phone.articles).toHaveText([/<b>Café<\/b>/]);
  await phone.tap(/Café/, 'Erase for good');
  await phone.sees('There is no undo');
  await phone.tap('Erase for good');
  await phone.sees('Nothing matches');
  expect(JSON.stringify(await phone.stored())).not.toContain('Café');
});

test('exports and copies follow the view’s secrecy', async ({ phone }) => {
  await phone.rollWith('Roll', 7, 4);
  await phone.tap('Take copper wire', 'Log');
  await addNote(phone, '=1+1');
  await phone.tap(/=1\+1/, 'Make public');
  await expect(phone.page.getByText('This phone only')).toHaveCount(0);
  await addNote(phone, 'my own scheme');
  await phone.tap(/dissected/, 'Copy');
  await phone.sees('Copied');
  expect(await phone.page.evaluate(() => navigator.clipboard.readText())).toMatch(/^\w+ dissected a machine: 11 slots/);
  await phone.tap('GM view');
  await addNote(phone, 'the butler did it');

  await phone.tap('Recap');
  const forGm = await phone.download('Markdown');
  expect(forGm.name).toContain('gm-secrets');
  expect(forGm.text).toContain('(GM only) the butler did it');
  await phone.tap('GM view');
  const [markdown, csv] = [await phone.download('Markdown'), await phone.download('Whole log as CSV')];
  expect(markdown.text).toContain('for 11 slots of copper wire');
  expect(csv.text).toContain(`"'=1+1"`);
  expect(markdown.text + csv.text).not.toMatch(/butler|scheme/);
  await phone.tap(/own notes/);
  expect((await phone.download('Markdown')).text).toContain('my own scheme');
});

test('campaigns are created, renamed, switched and deleted, each with its own log', async ({ lastingPhone: phone }) => {
  await phone.tap('Roll');
  await expect(phone.status).toContainText('slots');
  await phone.tap(/^Bismuth/, 'New campaign');
  await phone.type('Name', 'Second');
  await phone.submit();
  await expect(phone.button('Roll')).toBeVisible();
  await phone.tap('Log');
  await phone.sees('Nothing yet');
  await phone.tap(/^Bismuth/, 'Rename My campaign');
  await phone.type('Name', 'First');
  await phone.submit();
  await phone.tap('Open the example');
  await phone.sees('Welcome to the example');
  await phone.tap(/^Bismuth/, 'Delete Example: the Sump', 'Delete for good', 'First');
  await phone.restart();
  await phone.tap('Log');
  await expect(phone.articles).toHaveCount(1);
  expect(await phone.stored()).toHaveLength(2);
});
