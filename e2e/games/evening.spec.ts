import { joinByText, operate, startAsGm, syncByText, visitFrom } from '../support/game';
import { expect, test } from '../support/test';

test('an evening with no prep ends in one recap on four phones, within the taps promised', async ({ newPhone }) => {
  const phones = await Promise.all(Array.from({ length: 4 }, () => newPhone({ offline: true })));
  const [gm, vex, moth, tarn] = phones;
  const players = { Vex: vex, Moth: moth, Tarn: tarn };

  await test.step('a practice roll, and the table sits down', async () => {
    await vex.rollWith('Roll', 10, 10);
    const starting = await gm.tapsFor(async () => {
      await startAsGm(gm);
      await gm.tap('Invite');
    });
    expect(starting).toBe(6);
    for (const [name, player] of Object.entries(players)) await joinByText(player, gm, name);
  });

  await test.step('two dissections', async () => {
    const firstCut = await vex.tapsFor(async () => {
      await vex.tap('Dissect');
      await vex.rollWith('Roll', 7, 4);
      await vex.tap('Take copper wire');
    });
    expect(firstCut).toBeLessThanOrEqual(4);
    await expect(vex.status).toContainText('11 in Vex’s pack');

    await moth.tap('Dissect', /^Skilled/, 'Add a die to Major', 'Add a die to Major');
    await moth.rollWith('Roll', 1, 2, 4, 10);
    await moth.tap(/^Take propylene/);
    await expect(moth.status).toContainText(/comes free.*3 in Moth’s pack/);
  });

  await test.step('a trade, and a break', async () => {
    await vex.tap('Party', /^Copper wire/, ...Array(4).fill('Decrease Slots'));
    await vex.type('Trade to', 'the Vault');
    await vex.type('For', 'a rope');
    await vex.tap('Decrease slots for rope');
    await vex.submit('Trade');
    await vex.sees('4 slots filled');
    await tarn.tap('Dice tray');
    await tarn.rollWith('Roll', 17);
    await expect(vex.button('Sync')).toHaveText('Sync4');
    await syncByText(...phones);
    await expect(visitFrom(gm, 'Vex')).toContainText('Vex traded 7 slots');
    await expect(vex.button('Sync')).toHaveText('Sync');
  });

  await test.step('a roped shaft, a tunnel and a pipe', async () => {
    const quickAttempt = await gm.tapsFor(async () => {
      await gm.tap('Climb', 'Climb down', '100', 'Roped');
      await gm.rollWith('Roll', 5, 1, 2, 2, 2);
    });
    expect(quickAttempt).toBeLessThanOrEqual(4 + 1);
    await expect(gm.status).toContainText(/Vex.*Fell 25 ft.*hanging 50 ft up/);
    const nextClimber = await gm.tapsFor(async () => {
      await gm.tap('Moth');
      await gm.rollWith('Roll', 2);
    });
    expect(nextClimber).toBe(2);
    await expect(gm.status).toContainText(/Moth on 100 ft climb.*Made it down/);
    await gm.tap('Try again');
    await gm.rollWith('Roll', 1);
    await expect(gm.status).toContainText(/Vex.*at the bottom/);

    await vex.tap('Climb', 'Tunnel', '50');
    await vex.rollWith('Roll', 3);
    await expect(vex.status).toContainText('Got through');
    await moth.tap('Climb', 'Pipe up');
    await moth.type('Feet', '110');
    await moth.rollWith('Roll', 5, 4, 1, 1, 1);
    await expect(moth.status).toContainText('stuck 82.4 ft up');
  });

  await test.step('a forge with a delayed catastrophe, and a repair', async () => {
    const finding = await gm.tapsFor(async () => {
      await gm.tap('Machines', 'New machine');
      await gm.rollWith('Roll the d12', 1, 2, 1);
    });
    const firstRun = await gm.tapsFor(async () => {
      await gm.tap('Set up', 'Feed');
      await operate(gm, 6, 1);
    });
    await expect(gm.status).toContainText('star-steel');
    await gm.tap('Mark Vex as accustomed');
    const repeat = await gm.tapsFor(() => operate(gm, 6, 5, 8, 3));
    expect([finding, firstRun, repeat]).toEqual([3, 4, 2]);

    await gm.tap('GM view');
    await gm.sees('rolls again in 3 rounds');
    await gm.rollWith('Skip to the next fuse', 2, 4, 2);
    await expect(gm.status).toContainText('Pieces shear off');
    await gm.tap('GM view', 'Repair');
    await gm.select('Supplies from their pack', 'copper wire (4)');
    await gm.rollWith('Check passed', 5);
    await expect(gm.status).toContainText('Vex repaired Star-concentrator forge in 5 hours');
  });

  await test.step('a sync, and the same recap on every phone', async () => {
    await tarn.tap('Dice tray');
    await tarn.rollWith('Roll', 3);
    await syncByText(...phones);
    await moth.tap('Party');
    await expect(moth.page.getByRole('heading', { level: 2 })).toContainText(['Moth', 'Vex', 'Tarn']);
    await expect(moth.page.getByRole('button', { name: /^Edit / })).toHaveCount(3);
    await moth.sees(/Vex’s numbers are as of \d\d:\d\d/);
    await moth.tap('Dissect');
    await expect(moth.button('Moth')).toHaveAttribute('aria-pressed', 'true');
    const recaps = [];
    for (const phone of phones) {
      await phone.tap('Log', 'Recap');
      recaps.push((await phone.download('Markdown')).text);
    }
    expect(new Set(recaps).size).toBe(1);
    expect(recaps[0]).toContain(
      '2 dissections for 14 slots, 5 climbing checks, 2 falls of about 53 ft in all, 2 machine runs, 1 catastrophe.',
    );
    expect(recaps[0]).toContain('Vex trades 7 slots of copper wire to the Vault for a rope');
    expect(recaps[0]).not.toMatch(/Health|Breakdown|fuse/);
  });
});
