import { oldShareText, withoutAuthors } from '../tests/support/old-share';
import { generateCampaign, OLD_WORD } from './support/campaign';
import { searchPageKeys, untilPagesAreStored } from './support/search-pages';
import { expect, test } from './support/test';

test('search pages are stored on any screen but Sync, however the entries came, and again after a rename', async ({
  phone,
}) => {
  const { campaign, entries } = await generateCampaign(1400, 1);
  const keys = () => phone.page.evaluate(searchPageKeys);
  await phone.tap('Sync');
  await phone.upload('Open a file', oldShareText(campaign, withoutAuthors(entries.filter(({ secrecy }) => !secrecy))));
  await phone.page.evaluate(() => addEventListener('hashchange', () => location.assign('#/sync'), { once: true }));
  await phone.tap(/^Add to/);
  await phone.sees('Added to');
  await untilPagesAreStored(phone);
  expect(await keys()).toEqual([]);

  await phone.tap('Dissect');
  // The oldest page comes last, and has no id to begin from.
  await expect.poll(keys).toContainEqual(expect.stringContaining('//'));
  const first = await keys();

  await phone.tap('Party', /^Edit/);
  await phone.type('Name', 'Renamed');
  await phone.submit();
  await expect.poll(async () => (await keys()).filter((key) => first.includes(key))).toEqual([]);
  await phone.tap('Log');
  await phone.type('Search the log', OLD_WORD);
  await expect(phone.articles).toHaveCount(3);
});
