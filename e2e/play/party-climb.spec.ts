import 'fake-indexeddb/auto';
import { rollAttempt } from '../../src/actions/climbing/climbing';
import { createRoute, revealRoute, saveHazard } from '../../src/actions/climbing/routes';
import { confirmWaiting, readWaiting } from '../../src/actions/game/waiting';
import { addCharacter, editCharacter } from '../../src/actions/party/party';
import { BLANK_ROUTE } from '../../src/log/folds/climbing';
import { BLANK_CHARACTER } from '../../src/log/folds/party';
import { BLANK_HAZARD } from '../../src/rules/climbing/hazards';
import { newTable, sync } from '../../tests/support/game';
import { faultsOn } from '../support/audit';
import { copyOnto, setScene } from '../support/scene';
import { expect, test } from '../support/test';

const NAMES = ['Vex', 'Moth', 'Tarn', 'Ione'];
const SHAFT = { ...BLANK_ROUTE, name: 'The shaft', direction: 'down', length: 80, legs: 2 };
const WIRES = { ...BLANK_HAZARD, name: 'Live wires', bites: 'always', damage: '1d4', modifier: -1, place: [20, 20] };

async function shaftWith(played, ...keys) {
  const id = await played.act(async (journal) => createRoute(journal, SHAFT, { hidden: true }));
  for (const key of keys) await played.act((journal) => saveHazard(journal, id, undefined, key));
  await played.act((journal) => revealRoute(journal, id));
  return id;
}

async function climbDownTogether(phone) {
  const cards = phone.page.locator('.company');
  const firstLeg = await phone.tapsFor(async () => {
    await phone.tap('Everyone climbs');
    await expect(cards).toContainText(/Vex 4-in-6.*Moth 4-in-6.*Tarn 4-in-6.*Ione 4-in-6/);
    await phone.rollWith('Roll', 1, 2, 3, 4);
  });
  await expect(phone.status.getByText('40 ft up, with 40 ft to go')).toHaveCount(4);
  await expect(cards).toContainText(/Vex 3-in-6.*Ione 3-in-6/);
  await expect(phone.page.locator('.dock')).toContainText(/each at 3-in-6\s+Worst fall: 30 ft, 3d6/);
  expect(await phone.page.content()).not.toMatch(/Live wires|class="key/);

  // Each has a check and the wires' d4. Tarn slips below them, and has a d4 and a fall between.
  const nextLeg = await phone.tapsFor(() => phone.rollWith('Roll', 1, 2, 2, 3, 4, 3, 5, 1, 3, 4));
  expect([firstLeg, nextLeg]).toEqual([2, 1]);
  await expect(phone.status).toContainText(
    /Vex made it down.*2 damage.*Moth made it down.*3 damage.*Tarn fell 10 ft.*6 damage.*Ione made it down.*4 damage/,
  );
  await expect(phone.status.locator('.cross-section .climber')).toHaveCount(4);
  await expect(phone.status.locator('.cross-section .key')).toHaveText('Live wires');
}

test('a party of four goes down a keyed shaft on one phone, and one undo takes back a leg', async ({ phone }) => {
  await setScene(phone, async (played) => {
    await played.act((journal) => editCharacter(journal, played.me, { name: NAMES[0] }));
    for (const name of NAMES.slice(1))
      await played.act((journal) => addCharacter(journal, { ...BLANK_CHARACTER, name }));
    await shaftWith(played);
  });
  await phone.tap('Climb', 'GM view', 'Routes', /^The shaft/, 'Add a secret key', 'Live wires', 'At one spot');
  await phone.type('Feet up', '20');
  await phone.tap('Decrease Modifier');
  await phone.submit();
  await expect(phone.page.locator('.cross-section .key')).toHaveText('Live wires');
  await phone.tap('GM view');
  await climbDownTogether(phone);
  await phone.page.setViewportSize({ width: 320, height: 568 });
  expect(await faultsOn(phone, { axe: true })).toEqual([]);

  await phone.tap('GM view', 'Undo');
  await expect(phone.find('link', 'Climb')).toHaveAttribute('title', '4 still on a route');
  await phone.tap(/^Tarn 3-in-6/, /^Ione 3-in-6/, 'Real dice', 'Roll');
  await phone.keyIn('Vex’s check: 1d6', 1);
  await phone.keyIn('Vex’s hazard damage: 1d4', 1);
  await phone.keyIn('Moth’s check: 1d6', 2, 'App does the rest');
  await expect(phone.status).toContainText(/2 climbers.*Moth made it down/);
});

test('of a party that turns back, the first one down waits for the rest', async ({ phone }) => {
  await setScene(phone, async (played) => {
    await played.act((journal) => editCharacter(journal, played.me, { name: 'Vex' }));
    const moth = await played.act((journal) => addCharacter(journal, { ...BLANK_CHARACTER, name: 'Moth' }));
    const route = await played.act(async (journal) => createRoute(journal, { ...SHAFT, direction: 'up', legs: 4 }));
    for (const who of [played.me, moth, moth])
      await played.act((journal) => rollAttempt(journal, { who, route, overrides: {} }), { check: 1 });
  });
  await phone.tap('Climb', 'Routes', /^The shaft/, 'Everyone climbs', 'Climb down');
  await phone.sees('Turned back down');
  await phone.rollWith('Roll', 1, 1);
  await expect(phone.page.locator('.company')).toContainText(/Vex 4-in-6 at the bottom/);
  await phone.rollWith('Roll', 1);
  await expect(phone.status).toContainText(/Moth on the shaft.*Made it down/);
});

test('a party of four goes down a keyed shaft under seal', async ({ phone }) => {
  const [gm, ...players] = await newTable(NAMES, { sealing: true });
  await shaftWith(gm, WIRES);
  await sync(gm, ...players);
  await copyOnto(phone, players[0]);
  await phone.tap('Climb', 'Routes', /^The shaft/);
  await climbDownTogether(phone);
});

test('the GM corrects a climb that was confirmed', async ({ phone }) => {
  const [gm, vex] = await newTable(['Vex']);
  const route = await shaftWith(gm, { ...WIRES, place: [60, 60], modifier: 0 });
  await sync(gm, vex);
  await vex.act((journal) => rollAttempt(journal, { who: vex.me, route, overrides: {} }), { check: 1 });
  await sync(gm, vex);
  await gm.act(async (journal) => confirmWaiting(journal, await readWaiting(journal)));
  await copyOnto(phone, gm);
  await phone.tap('GM view', /Vex made headway/, 'Open', 'Correct');
  await phone.type('Damage from Live wires', '9');
  await phone.submit();
  await expect(phone.status).toContainText('Live wires: 9 damage');
  await phone.tap('Correct', 'Live wires');
  await phone.submit();
  await expect(phone.status).not.toContainText('damage');
});
