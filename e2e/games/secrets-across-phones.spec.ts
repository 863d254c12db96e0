import 'fake-indexeddb/auto';
import { newTable, sync } from '../../tests/support/game';
import { paste } from '../../tests/support/prep';
import { faultsOn } from '../support/audit';
import { copyCode, expectInStep, pasteCode, syncByText, visitFrom } from '../support/game';
import { copyOnto } from '../support/scene';
import { expect, test } from '../support/test';

const SECRET = 'Quicksilver';

const NOTES = `# The Sump

1. Rattler (gun drone) HD 3, AC as chain. Purpose: ${SECRET}. Major: rivet gun
2. The shaft: 60 ft up. Live wires: 1d4 on every check. ${SECRET} gears: 1d8 on failure.
3. Clanker (gun drone)
`;

/** These screens need several phones, so the accessibility tour cannot reach them. */
async function audit(phone) {
  await phone.page.setViewportSize({ width: 320, height: 568 });
  expect.soft(await faultsOn(phone, { axe: true })).toEqual([]);
}

/** A GM with a level prepared, and the players, in step. */
async function table(gm, newPhone, { sealing, names = ['Vex', 'Moth'] }) {
  const [playedGm, ...played] = await newTable(names, { sealing });
  await paste(playedGm, NOTES);
  await sync(playedGm, ...played);
  await copyOnto(gm, playedGm);
  await gm.tap('GM view');
  const players = [];
  for (const player of played) {
    players.push(await newPhone({ colorScheme: 'dark' }));
    await copyOnto(players.at(-1), player);
  }
  await syncByText(gm, ...players);
  return players;
}

/** Reveals two rooms, and shows the one code that Reveal offers. */
async function reveal(gm, players) {
  await gm.tap('Prep', /^Reveal .*Rattler/);
  await expect(gm.button(/^Reveal .*Rattler/)).toHaveCount(0);
  await gm.tap(/^Reveal .*shaft/);
  await expect(gm.button(/^Reveal .*shaft/)).toHaveCount(0);
  await audit(gm);
  await gm.tap('Show code');
  const code = await copyCode(gm);
  for (const player of players) await pasteCode(player, code);
  await expectInStep(gm, ...players);
}

/** With no typing. */
function cutUp(phone, carcass) {
  return phone.tapsFor(async () => {
    await phone.tap(new RegExp(`^Cut ${carcass}`), 'Add a die to Major', 'Add a die to Questions');
    await phone.rollWith('Roll', 10);
    await phone.tap('Ask and note an answer');
    await phone.submit('AC');
  });
}

function climbShaft(phone, ...faces) {
  return phone.tapsFor(async () => {
    await phone.tap('Climb');
    await phone.sees('The shaft');
    await phone.rollWith('Roll', ...faces);
  });
}

async function expectNoSecret(phone) {
  expect(JSON.stringify(await phone.stored())).not.toContain(SECRET);
  await phone.visit('backup');
  const backup = await phone.download('Save a backup');
  await phone.visit('recap');
  const csv = await phone.download(/CSV/);
  expect(backup.text + csv.text + (await phone.page.content())).not.toContain(SECRET);
}

/** Vex rolls on her own phone, and the GM taps in the faces in player view. */
async function runForge(gm, vex, moth) {
  await gm.tap('Machines', 'New machine', /Star-concentrator forge/i);
  await gm.type('What they call it until then', 'A brass drum');
  await audit(gm);
  await gm.tap('Reveal its look', 'Vex', 'Feed');
  await audit(gm);
  await gm.tap('Wrong', 'GM view');
  await syncByText(gm, vex, moth);
  await vex.tap('Machines', /^A brass drum/);
  await vex.sees('Vex calls out the lowest of 3d6');
  await expect(vex.page.locator('main')).not.toContainText(/forge/i);
  await vex.rollWith('Roll', 5, 6, 4);
  await expect(vex.status).toContainText('Call out 4');
  await audit(vex);

  await gm.tap('Machines', /^A brass drum/);
  await gm.sees('Vex calls out the lowest of 3d6');
  await gm.tap('Operate');
  expect(await gm.tapsFor(() => gm.keyIn('Operator: the lowest of 3d6', 4))).toBe(1);
  await expect(gm.status).toContainText('Vex’s roll had to beat');
  await syncByText(gm, vex, moth);
  const run = (await moth.stored()).find(({ kind }) => kind === 'run');
  expect(run.data).toMatchObject({ called: [4], operator: 4 });
}

test('with sealed prep, a carcass answers and a shaft bites on the players’ own phones', async ({
  phone: gm,
  newPhone,
}) => {
  test.slow();
  const players = await table(gm, newPhone, { sealing: true, names: ['Vex', 'Moth', 'Ash', 'Wren'] });
  const [vex, moth] = players;
  await reveal(gm, players);

  await gm.tap('Prep', /^Room 3/, /^Reveal .*Clanker/);
  const onGmsPhone = await cutUp(gm, 'Clanker');
  expect(await cutUp(vex, 'Rattler')).toBeLessThanOrEqual(onGmsPhone);
  await expect(vex.status).toContainText(/rivet gun.*as chain/);
  for (const player of players) {
    expect(await climbShaft(player, 1, 3)).toBe(2);
    await expect(player.status).toContainText('Live wires: 3 damage');
  }

  await syncByText(gm, vex, moth);
  await expect(visitFrom(gm, 'Vex')).toContainText(/rivet gun.*as chain.*Live wires: 3 damage/);
  await expect(visitFrom(gm, 'Moth')).toContainText('Live wires: 3 damage');
  await expect(gm.button(/^Confirm all/)).toHaveCount(0);
  await runForge(gm, vex, moth);
  await expectNoSecret(vex);
});

test('without it, results wait, and one tap of the GM’s settles them all', async ({ phone: gm, newPhone }) => {
  test.slow();
  const [vex, moth] = await table(gm, newPhone, { sealing: false });
  await reveal(gm, [vex, moth]);

  await audit(vex);
  await cutUp(vex, 'Rattler');
  await expect(vex.status).toContainText(/Tell the GM your best die was 10.*Ask the GM aloud/);
  await audit(vex);
  for (const player of [vex, moth]) {
    await climbShaft(player, 1);
    await expect(player.status).toContainText('Call out “1, a pass”');
  }
  await audit(vex);
  expect(JSON.stringify(await vex.stored())).not.toMatch(/"seal"|Live wires|as chain/);

  await syncByText(gm, vex, moth);
  await gm.sees('4 results wait for you');
  await audit(gm);
  await gm.tap('Prep', /^Change: Moth rolled/);
  await gm.type('Damage from Live wires', '9');
  await audit(gm);
  await gm.submit();
  await gm.sees(/3 results wait for you.*rivet gun.*as chain.*Live wires/);
  await gm.tap('Confirm all');
  await gm.sees('Confirmed 3 results');
  await expect(gm.button('Show code')).toBeVisible();
  await expect(gm.page.locator('main')).not.toContainText('wait for you');

  await syncByText(gm, vex, moth);
  await moth.tap('Climb');
  await expect(moth.status).toContainText('Live wires: 9 damage');
  await vex.tap('Dissect');
  await expect(vex.status).toContainText(/rivet gun.*as chain/);
  await vex.visit('recap');
  await vex.sees(/[Ll]ive wires/);
  await expect(vex.page.locator('main')).not.toContainText(/GM says otherwise|Waits for the GM/);
  await runForge(gm, vex, moth);
  await expectNoSecret(vex);
});

test('a machine revealed by its look, with no name typed, does not give away its real one', async ({ phone }) => {
  await phone.tap('GM view', 'Prep', 'Paste notes');
  await phone.type('Notes', '1. Star-concentrator forge (Health 4)');
  await phone.tap('Add to prep');
  await expect(phone.button(/^Open .*forge/)).toBeVisible();
  await audit(phone);
  await phone.tap(/^Open .*forge/, 'Reveal its look only');
  await phone.sees('Not yet found');
  await phone.tap('Dismiss', 'GM view');
  for (const place of ['machines', 'log', 'recap']) {
    await phone.visit(place);
    await phone.sees(/strange star contraption/i);
    await expect(phone.page.locator('main')).not.toContainText(/forge|anvil/i);
  }
});
