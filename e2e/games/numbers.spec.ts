import 'fake-indexeddb/auto';
import { editRoute } from '../../src/actions/climbing/routes';
import { pasteNotes } from '../../src/actions/prep/paste';
import { editLevel } from '../../src/actions/prep/rooms';
import { readNotes } from '../../src/exchange/prep/read';
import { newTable, sync } from '../../tests/support/game';
import { faultsOn } from '../support/audit';
import { copyCode, pasteCode } from '../support/game';
import { copyOnto } from '../support/scene';
import { expect, test } from '../support/test';

const NOTES = `# The Belfry
1. Old Rattler (gun drone) HD 3, AC 15
2. Bell shaft: 60ft climb down`;

test('a wrong number changes nothing, and what has changed since it was sent goes by code', async ({ newPhone }) => {
  const [master, player] = await newTable(['Vex'], { sealing: true });
  const { levelIds } = await master.act((journal) => pasteNotes(journal, readNotes(NOTES).levels));
  await master.act((journal) => editLevel(journal, levelIds[0], { sendAhead: true }));
  await sync(master, player);
  const [shaft] = await master.read((reader) => reader.list('route'));
  await master.act((journal) => editRoute(journal, shaft.id, { set: { length: 90 } }));
  const [gm, vex] = [await newPhone(), await newPhone({ viewport: { width: 320, height: 640 } })];
  await Promise.all([copyOnto(gm, master), copyOnto(vex, player)]);

  await gm.visit('game');
  await gm.tap('Allow sealed prep');
  if ((await gm.find('switch', 'GM view').getAttribute('aria-checked')) === 'false') await gm.tap('GM view');
  await gm.tap('Prep', /^Reveal Old Rattler/);
  const notice = gm.page.locator('.notice');
  const number = await notice.getByLabel('Number to say').innerText();

  const before = await vex.stored();
  const misheard = `${(Number(number[0]) + 1) % 10}${number.slice(1)}`;
  await vex.tap('Climb', 'Enter a number', ...misheard);
  await expect(vex.front.getByRole('alert')).toContainText(`${misheard} opens nothing`);
  expect(await faultsOn(vex, { axe: true })).toEqual([]);
  expect(await vex.stored()).toEqual(before);
  await vex.tap(...number);
  await expect(vex.page).toHaveURL(/dissect$/);
  await vex.rollWith('Roll', 1, 2);
  await expect(vex.status).toContainText('Old Rattler');

  await gm.tap(/^Reveal Bell shaft/);
  await expect(notice).toContainText('changed since it was sent');
  await expect(notice.getByLabel('Number to say')).toBeHidden();
  await gm.tap('Show code');
  await vex.tap('Sync');
  await pasteCode(vex, await copyCode(gm));
  await vex.sees('Climb Bell shaft');
  await vex.tap('Climb', 'Routes');
  await vex.sees(/Bell shaft.*90 ft/);
});
