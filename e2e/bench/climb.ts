import { inNewTab, newRig, timeTap } from './rig';
import { runs, test } from './sizes';

const CLIMBERS = 6;

test('everyone climbs', async ({ campaigns, figures }) => {
  for (const { size, backup } of campaigns) {
    // A phone of its own, since the other figures are for a smaller party.
    const phone = await newRig(backup);
    await inNewTab(phone, phone.site.url, async (tab) => {
      await tab.tap('Climb', 'Everyone climbs');
      await tab.button('One at a time').waitFor();
      for (let count = await tab.page.locator('.company > *').count(); count < CLIMBERS; count++) {
        await tab.tap('Party', 'Add character');
        await tab.type('Name', `Climber ${count + 1}`);
        await tab.submit();
      }
    });
    for (let run = 0; run < runs(9); run++) {
      await inNewTab(phone, phone.site.url, async (tab) => {
        await tab.tap('Climb', 'Routes', 'New route', '100', 'Everyone climbs');
        const elapsed = await timeTap(tab, tab.button('Roll'), '.result');
        await tab.sees(`${CLIMBERS} climbers`);
        figures.at(size)('Roll: everyone climbs, six climbers (ms)', elapsed);
      });
    }
    await phone.remove();
  }
});
