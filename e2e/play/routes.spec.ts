import fc from 'fast-check';
import { rollAttempt } from '../../src/actions/climbing/climbing';
import { createRoute, editRoute } from '../../src/actions/climbing/routes';
import { addCharacter } from '../../src/actions/party/party';
import { BLANK_ROUTE } from '../../src/log/folds/climbing';
import { BLANK_CHARACTER } from '../../src/log/folds/party';
import { field, keystrokes } from '../support/fields';
import { setScene } from '../support/scene';
import { expect, test } from '../support/test';

/** Vex hangs 50 ft up an unnamed 100 ft climb, and Moth 25 ft up it on the way down. Tarn has not set out. */
async function twoHanging(phone) {
  await setScene(phone, async (played) => {
    played.view = 'player';
    const add = (name) => played.act((journal) => addCharacter(journal, { ...BLANK_CHARACTER, name }));
    const [vex, moth] = [await add('Vex'), await add('Moth'), await add('Tarn')];
    const route = await played.act(async (journal) =>
      createRoute(journal, { ...BLANK_ROUTE, length: 100, roped: true }),
    );
    const slip = (who, quarters) =>
      played.act((journal) => rollAttempt(journal, { who, route, overrides: {} }), { check: 6, quarters });
    await slip(vex, 3);
    await played.act((journal) => editRoute(journal, route, { set: { direction: 'down' } }));
    await slip(moth, 2);
  });
  await phone.tap('Climb', /^Vex hanging/, 'Try again');
  await phone.sees('Vex, hanging 50 ft up');
}

const expectPressed = (phone, name, is = true) => expect(phone.button(name)).toHaveAttribute('aria-pressed', `${is}`);

test('a sketch that the GM keys stays hidden, and is resized with its keys under its own edit', async ({ phone }) => {
  await phone.tap('Climb', 'GM view', 'Add a secret key', 'Hungry gears');
  await phone.submit();
  await expect(phone.button('Reveal route')).toBeVisible();
  await phone.tap('Tunnel');
  await expect(phone.button('Edit Hungry gears')).toHaveCount(0);
  await phone.tap('Back to it', 'Edit route');
  await phone.type('Name', 'The way to the vault');
  await phone.type('Feet', '50');
  await phone.submit();
  await phone.sees('50 ft climb, one check');
  await expect(phone.button('Edit Hungry gears')).toBeVisible();
  expect((await phone.stored()).filter(({ secrecy }) => secrecy !== 'gm')).toEqual([]);
  await phone.tap('GM view', 'Routes');
  await phone.sees('is kept here');
  expect(await phone.page.content()).not.toContain('vault');
});

test('players may light the GM’s route and set a line on it, but not change what it is', async ({ phone }) => {
  await phone.tap('Climb', 'GM view', /^Poor/, /^Dark/, 'Name and save route');
  await phone.submit();
  await phone.tap('Reveal route', 'GM view', /^Dark/, /^Line set/, /^Studied/, 'Roped', 'Climb down');
  await phone.sees('need 4 or less');
  await expectPressed(phone, 'Climb down');
  for (const name of [/^Poor/, /^Hostile/]) await expect(phone.button(name)).toBeDisabled();
  await expect(phone.button('Edit route')).toHaveCount(0);
});

test('a hanging climber turns round alone, and the route’s edit names whoever it would move', async ({ phone }) => {
  await twoHanging(phone);
  await phone.tap('Moth', 'Climb up');
  await expectPressed(phone, 'Climb up');
  await phone.sees('Moth, hanging 25 ft up');
  await phone.tap('Tarn');
  await expectPressed(phone, 'Climb down');
  await phone.tap('Edit route');
  await keystrokes(phone, 'Feet', '40');
  await expect(phone.front.locator('.callout')).toHaveText('Vex is hanging 50 ft up, and would be at the top.');
  await phone.submit();
  await phone.sees('Moth is hanging 25 ft up on 40 ft climb');
});

test('another length is a new route, which keeps what was just ticked but no override', async ({ phone }) => {
  await phone.tap('Climb', /^Line set/);
  await phone.rollWith('Roll', 1);
  await expect(phone.status).toContainText('Made it up');
  await phone.tap('50');
  await phone.sees('The 30 ft climb is kept under Routes');
  await expectPressed(phone, /^Line set/, false);

  await phone.rollWith('Roll', 1);
  await expect(phone.status).toContainText('on 50 ft climb');
  await phone.tap('Override', 'Increase Slots filled');
  await phone.submit('Done');
  const ticked = [/^Hand full/, /^Studied/, /^Line set/];
  await phone.tap(...ticked, '20');
  await expect(field(phone, 'Feet')).toHaveValue('20');
  for (const name of ticked) await expectPressed(phone, name);
  await expect(phone.button('Override')).toBeVisible();
});

/** Taps one of the Climb screen's buttons, other than those that say whom they would move. Returns who was chosen. */
async function tapAny(pick) {
  const outspoken = /^(Undo|Redo|Edit route|Situation changed|Got out another way|Real dice)/;
  const within = document.querySelector('dialog[open]') ?? document.querySelector('main');
  const buttons = [...within.querySelectorAll('button:enabled:not(article *, .odds)')].filter(
    (button) => !outspoken.test(button.ariaLabel ?? button.textContent.trim()),
  );
  const chosen = [...document.querySelectorAll('.who-goes [aria-pressed=true]')].map((chip) => chip.textContent);
  // Half the time, a route that someone is on is brought back, since the quick buttons soon leave it.
  const isAway = !document.querySelector('main article') && pick % 2 === 0;
  const button = (isAway && buttons.find((each) => each.textContent === 'Try again')) || buttons[pick % buttons.length];
  button.click();
  do await new Promise((done) => setTimeout(done, 40));
  while (button.isConnected && button.ariaDisabled === 'true');
  return { tapped: button.textContent, chosen: chosen.map((text) => text.split(' ')[0]) };
}

test('no tap on the Climb screen moves or changes another climber', async ({ phone }) => {
  await twoHanging(phone);
  const seen = await phone.stored();
  const names = new Map(seen.filter(({ kind }) => kind === 'character').map(({ data }) => [data.id, data.name]));
  const opening = seen.length;
  for (const pick of fc.sample(fc.noBias(fc.nat(9999)), { seed: Number(process.env.SEED ?? 83), numRuns: 150 })) {
    const { tapped, chosen } = await phone.page.evaluate(tapAny, pick);
    for (const entry of (await phone.stored()).slice(seen.length)) {
      seen.push(entry);
      const { who, created, set, studied, ropes, handsFull } = entry.data;
      if (created) continue;
      const touched = who ? [who.id] : Object.keys({ ...studied, ...ropes, ...handsFull });
      expect(chosen, tapped).toEqual(expect.arrayContaining(touched.map((id) => names.get(id))));
      for (const shape of ['kind', 'length', 'legs', 'removed']) expect(set ?? {}, tapped).not.toHaveProperty(shape);
    }
  }
  expect(seen.length - opening).toBeGreaterThan(10);
});

test('a route removed in another tab is no longer selected', async ({ phone }) => {
  await phone.tap('Climb', 'Name and save route');
  await phone.type('Name', 'The stair');
  await phone.submit();
  const other = await phone.newTab('climb');
  await other.tap('Edit route', 'Remove');
  await expect(phone.find('heading', '30 ft climb')).toBeVisible();
  await phone.rollWith('Roll', 1);
  await expect(phone.status).toContainText('on 30 ft climb');
});
