import { fitCamera, pointAt } from './support/camera';
import { expectInStep, operate, show, startAsGm, visitFrom } from './support/game';
import { expect, test } from './support/test';

const LEVEL = `# The Drowned Belfry
1. Old Rattler (gun drone) HD 3, AC 15. Major: rivet gun
2. Bell shaft: 60ft climb down. Live wires: 1d6 on every check
3. Sexton (gun drone) HD 3, AC 16
Bell rope: 40ft climb up
4. Frog squeezer (Health 6)
Mud crab (dredger) HD 2, AC 17
5. Kerogenator (Health 6)
Sluice: 30ft tunnel
6. Verger (censer drone) HD 4, AC 12
7. Vestry: empty pegs, and a smell of wax.
8. Choir (singing drone) HD 1, AC 10
9. Drain: 50ft pipe down
10. Great Tom (bell golem) HD 9, AC 19`;

/** Counts each time that play stops for cameras, and each phone that is pointed at another meanwhile. */
function cameras() {
  const stops = [];
  return {
    stops,
    stop: () => stops.push(0),
    point(shower, ...readers) {
      stops[stops.length - 1] += readers.length;
      return show(shower, ...readers);
    },
  };
}

/** The GM taps Reveal, and reads the number off the notice. */
async function reveal(gm, name) {
  const before = await gm.page.locator('.notice').allTextContents();
  await gm.tap(new RegExp(`^Reveal ${name}`));
  await expect(gm.page.locator('.notice')).not.toHaveText(before);
  return gm.page.locator('.notice').getByLabel('Number to say').innerText();
}

async function enter(player, number) {
  await player.tap('Enter a number', ...number);
  await expect(player.page.getByRole('dialog')).toBeHidden();
}

async function cut(player, carcass) {
  await player.rollWith('Roll', 1, 2);
  await expect(player.status).toContainText(carcass);
  await player.tap(/^Take propylene/);
  await expect(player.status).toContainText('pack');
}

async function check(player, route, ...faces) {
  await player.rollWith('Roll', ...faces);
  await expect(player.status).toContainText(route);
}

test('an evening on four phones stops twice for cameras, and takes at most 150 taps', async ({ newPhone }) => {
  const phones = [
    await newPhone({ lasting: true }),
    await newPhone({ lasting: true }),
    await newPhone({ lasting: true }),
    await newPhone({ lasting: true }),
  ];
  for (const phone of phones) await fitCamera(phone, 44);
  const [gm, vex, moth, tarn] = phones;
  const players = Object.entries({ Vex: vex, Moth: moth, Tarn: tarn });
  const { stops, stop, point } = cameras();

  await test.step('the GM pastes a level, names the party and sends it all ahead', async () => {
    await startAsGm(gm, 'Allow sealed prep');
    await gm.tap('Party');
    for (const [name] of players) {
      await gm.tap('Add character');
      await gm.type('Name', name);
      await gm.submit();
    }
    if ((await gm.find('switch', 'GM view').getAttribute('aria-checked')) === 'false') await gm.tap('GM view');
    await gm.tap('Prep', 'Paste notes');
    await gm.type('Notes', LEVEL);
    await gm.tap('Add to prep', 'Send ahead');
    await expect(gm.find('switch', 'Send ahead')).toBeChecked();
  });

  await test.step('they join', async () => {
    await gm.tap('Sync', 'Invite');
    await gm.sees('No Bismuth yet?');
    stop();
    await point(gm, vex, moth, tarn);
    for (const [name, player] of players) {
      expect(await player.tapsFor(() => player.tap('Sync', 'Join a game', name, 'Join'))).toBe(4);
      await player.sees('You are in');
      pointAt(player);
      expect(JSON.stringify(await player.stored())).not.toMatch(/Belfry|Rattler|Live wires/);
    }
    await gm.tap('Prep');
  });

  await test.step('room 1: a carcass, with its component', async () => {
    await enter(vex, await reveal(gm, 'Old Rattler'));
    await vex.tap('Add a die to Major');
    await vex.rollWith('Roll', 3, 10);
    await expect(vex.status).toContainText(/Old Rattler.*rivet gun/);
    await vex.tap(/^Take propylene/);
  });

  await test.step('room 2: a keyed shaft bites on each of their phones', async () => {
    const number = await reveal(gm, 'Bell shaft');
    for (const [, player] of players) {
      await enter(player, number);
      await check(player, /Bell shaft.*Live wires/, 1, 4);
    }
  });

  await test.step('room 3: one number for a rope and a carcass', async () => {
    await gm.tap(/^Room 3/);
    await enter(moth, await reveal(gm, 'room 3'));
    await moth.tap('Everyone climbs');
    await check(moth, 'Bell rope', 1, 1, 1);
    await moth.tap('Dissect');
    await cut(moth, 'Sexton');
  });

  async function runThrice(machine) {
    await gm.tap(`Open ${machine}`, 'Set up', 'Feed');
    for (let runs = 0; runs < 3; runs++) {
      expect(await gm.tapsFor(() => operate(gm, 6, 1))).toBe(2);
      await expect(gm.page.getByRole('dialog')).toBeHidden();
      await expect(gm.status).toContainText('It works');
    }
    await gm.tap('Prep');
  }

  await test.step('room 4: a machine and a carcass', async () => {
    await enter(tarn, await reveal(gm, 'room 4'));
    await cut(tarn, 'Mud crab');
    await runThrice('Frog squeezer');
  });

  await test.step('room 5: a machine, and a scout in a tunnel', async () => {
    await enter(vex, await reveal(gm, 'room 5'));
    await check(vex, /stuck/i, 6, 2);
    await check(vex, 'Got through', 1);
    await runThrice('Kerogenator');
  });

  await test.step('room 6: a carcass, and a monster made up on the spot', async () => {
    await gm.tap(/^Room 6/);
    await enter(tarn, await reveal(gm, 'Verger'));
    await cut(tarn, 'Verger');
    await gm.type('A monster, on the spot', 'Rust mite HD 1, AC 12');
    await gm.tap('Reveal and cut');
    await cut(gm, /rust mite/i);
  });

  await test.step('loot is passed round and sold', async () => {
    await moth.tap('Party', /^Propylene/, 'Hand to Tarn');
    await tarn.tap('Party', 'Sell', /^propylene/i);
    await tarn.type('For', '40 sp');
    await tarn.submit('Sell');
    await tarn.sees('40 sp');
  });

  await test.step('they sync, and copy the recap', async () => {
    stop();
    for (const phone of phones) expect(await phone.tapsFor(() => phone.tap('Sync'))).toBe(1);
    for (const [name, player] of players) {
      await point(player, gm);
      await expect(visitFrom(gm, name)).toBeVisible({ timeout: 60_000 });
    }
    await point(gm, vex, moth, tarn);
    for (const [, player] of players) await expect(visitFrom(player, 'the GM')).toBeVisible({ timeout: 60_000 });
    await expectInStep(...phones);
    await expect(gm.page.locator('main')).not.toContainText('had not revealed');
    await vex.tap('Log', 'Recap', /^Copy/);
    const recap = await vex.page.evaluate(() => navigator.clipboard.readText());
    expect(recap).toMatch(/5 dissections.*8 climbing checks.*6 machine runs/);
    expect(recap).not.toMatch(/Choir|Drain|Great Tom/);
  });

  const taps = phones.reduce((total, phone) => total + phone.taps, 0);
  console.log(`The evening took ${taps} taps.`);
  expect(stops).toEqual([3, 6]);
  expect(taps).toBeLessThanOrEqual(150);
});
