import 'fake-indexeddb/auto';
import { expect } from '@playwright/test';
import { revealCarcass, saveCarcass } from '../../src/actions/dissection/carcasses';
import { BLANK_STATBLOCK } from '../../src/log/folds/dissection';
import { newTable, sync } from '../../tests/support/game';
import { syncByText } from '../support/game';
import { copyOnto } from '../support/scene';
import { test } from '../support/test';

const clashesOn = (phone) => phone.page.getByRole('region', { name: 'Clashes' });

test('two players cut one carcass: both are told who was first, until there were two', async ({
  phone: vex,
  newPhone,
}) => {
  const moth = await newPhone();
  const [gm, ...players] = await newTable(['Vex', 'Moth']);
  const names = { name: 'Rattler', type: 'drone' };
  await gm.act(async (journal) =>
    revealCarcass(journal, await saveCarcass(journal, undefined, names, BLANK_STATBLOCK)),
  );
  await sync(gm, ...players);
  for (const [place, phone] of [vex, moth].entries()) {
    await copyOnto(phone, players[place]);
    await phone.tap('Dissect', /Rattler/);
    await phone.rollWith('Roll', 7, 4);
    await phone.tap(/^Take/);
  }

  await syncByText(vex, moth);
  for (const phone of [vex, moth]) {
    await expect(clashesOn(phone)).toContainText(/Vex cut Rattler \(drone\) first\..*Moth loses 11 slots/);
  }
  await moth.tap('Log');
  await expect(moth.page.locator('.entry.void', { hasText: 'Moth dissected' })).toContainText(/Void.*Vex cut .* first/);
  await moth.tap('Accept');
  await expect(clashesOn(moth)).toHaveCount(0);

  await vex.tap('There were two');
  await expect(clashesOn(vex)).toHaveCount(0);
  await syncByText(vex, moth);
  await moth.tap('Log');
  await moth.sees('There were two of Rattler (drone), so both cuts stand');
  await expect(moth.page.locator('.entry.void')).toHaveCount(0);
});
