import { editMachine } from '../../src/actions/machines/machines';
import { addCharacter } from '../../src/actions/party/party';
import { saveTable } from '../../src/actions/tables/tables';
import { BLANK_CHARACTER } from '../../src/log/folds/party';
import { listTable } from '../../src/rules/tables/table';
import { cut, readyMachine, take } from '../../tests/support/scenes';
import { setScene } from '../support/scene';
import { expect, test } from '../support/test';

const SMALL = { viewport: { width: 320, height: 568 } };
const WEEK = 7 * 86_400_000;

/** Whether all of the headline shows, with neither the header nor the dock over it. */
function isHeadlineInView() {
  const headline = document.querySelector('.result .headline');
  const { left, top, bottom } = headline.getBoundingClientRect();
  return [top + 2, bottom - 2].every((y) => headline.contains(document.elementFromPoint(left + 4, y)));
}

async function rollFrom({ page }, share, throwDice) {
  const previous = await page.evaluateHandle(() => document.querySelector('.result'));
  await page.evaluate((down) => scrollTo(0, down * (document.body.scrollHeight - innerHeight)), share);
  await throwDice();
  await page.waitForFunction((old) => !old?.isConnected && document.querySelector('.result .headline'), previous);
  // The keypad's history entry goes last, and a browser may scroll when it does.
  await page.waitForFunction(() => !history.state?.sheets?.length);
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  expect(await page.evaluate(isHeadlineInView)).toBe(true);
}

for (const real of [false, true]) {
  test(`the headline is in view after every kind of roll, with ${real ? 'real' : 'the app’s'} dice`, async ({
    newPhone,
  }) => {
    const phone = await newPhone(SMALL);
    const machine = await setScene(phone, async (played) => {
      await played.act((journal) => saveTable(journal, undefined, { name: 'Omens', ...listTable(['Rain', 'Rats']) }));
      await played.act((journal) => addCharacter(journal, { ...BLANK_CHARACTER, name: 'Moth' }));
      return readyMachine(played, { health: 2 });
    });
    await phone.tap('GM view', 'Dissect', /^Skilled/, 'Increase INT bonus', 'Increase INT bonus', 'Add a die to Major');
    if (real) await phone.tap('Real dice');
    const roll = (button, faces) => async () => {
      if (!real) return phone.rollWith(button, ...faces);
      await phone.tap(button);
      for (const face of faces)
        await phone.press(phone.page.locator('dialog[open]').getByRole('button', { name: `${face}`, exact: true }));
    };
    for (const [route, button, faces] of [
      ['dissect', 'Roll', [1, 2, 3, 4, 5, 9]],
      ['climb', /^(Roll|Climb again)/, [1]],
      ['dice', 'Roll', [17]],
      ['dice', /^Omens/, [2]],
      [`machine/${machine}`, 'Operate', [6, 6, 6, 1]],
      [`machine/${machine}`, 'Operate', [6, 6, 6, 5, 5, 3]],
    ]) {
      await phone.visit(route);
      await expect(phone.button(button)).toBeVisible();
      for (const share of [0, 1, 0.5]) await rollFrom(phone, share, roll(button, faces));
    }
    await rollFrom(phone, 1, async () => {
      await phone.tap('Repair');
      await roll('Check passed', [7])();
    });
    await phone.tap('Climb', 'Routes', 'New route', 'Everyone climbs');
    await rollFrom(phone, 1, roll('Roll', [1, 1]));
  });
}

const motions = (phone) =>
  phone.page.evaluate(() => document.querySelector('.result').getAnimations({ subtree: true }).length);

test('dice tumble once a result is stored, the major die longest, and a tap skips it', async ({ newPhone }) => {
  const phone = await newPhone({ reducedMotion: 'no-preference' });
  const devtools = await phone.context.newCDPSession(phone.page);
  await phone.tap('Add a die to Major');
  await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await phone.rollWith('Roll', 4, 2);
  await expect(phone.status).toContainText(/hand is crushed.*4 slots/);
  expect((await phone.stored()).map(({ kind }) => kind)).toContain('dissection');
  const [all, minor, major] = await phone.page.evaluate(() =>
    ['.result', '.result .tone-gold .die', '.result .tone-rose .die'].map((selector) => {
      const running = document.querySelector(selector).getAnimations({ subtree: true });
      return Math.max(...running.map(({ effect }) => effect.getComputedTiming().endTime));
    }),
  );
  expect(minor).toBeGreaterThan(0);
  expect(major).toBeGreaterThan(minor);
  expect(all).toBeLessThanOrEqual(600);
  // Any other property of an SVG is animated on the main thread.
  const animated = await phone.page.evaluate(() => {
    const running = document.querySelector('.result .die').getAnimations({ subtree: true });
    const frames = running.flatMap(({ effect }) => effect.getKeyframes());
    return frames.flatMap(({ offset, computedOffset, easing, composite, ...styles }) => Object.keys(styles));
  });
  expect(new Set(animated)).toEqual(new Set(['transform', 'opacity']));
  await phone.page.mouse.click(5, 300);
  await expect.poll(() => motions(phone)).toBe(0);

  await phone.tap('Log', 'Dissect');
  await expect(phone.status).toContainText('4 slots');
  expect(await motions(phone)).toBe(0);
  await phone.page.emulateMedia({ reducedMotion: 'reduce' });
  await phone.rollWith('Roll', 5, 10);
  await expect(phone.status).toContainText('A major component comes free');
  expect(await motions(phone)).toBe(0);
});

test('a machine’s picture shows what the table can see of it', async ({ phone }) => {
  await setScene(phone, async (played) => {
    await readyMachine(played, { health: 1 }, { name: 'Frog squeezer' });
    const loom = await readyMachine(played, { health: 6 }, { name: 'Loom' });
    await played.act((journal) => editMachine(journal, loom, { card: { on: false } }));
  });
  await phone.tap('Machines');
  await expect(phone.find('img', 'Loom, dead')).toBeVisible();
  await phone.tap(/^Frog squeezer/);
  await expect(phone.find('img', 'Frog squeezer, running and smoking')).toBeVisible();
  await phone.rollWith('Operate', 6, 6, 6, 6, 1, 1, 1, 1);
  await expect(phone.find('img', 'Frog squeezer, wrecked')).toBeVisible();
});

test('the first start of a new evening offers where we left off, until it is followed', async ({
  lastingPhone: phone,
}) => {
  await setScene(phone, async (played) => {
    played.clock -= WEEK;
    await take(played, await cut(played, { minor: [7, 4] }), 11);
  });
  await phone.restart();
  await phone.tap('Where we left off');
  await expect(phone.page.getByText('carries 11 slots of copper wire')).toBeInViewport();
  await phone.tap('Dissect');
  await expect(phone.find('combobox', 'Type')).toBeVisible();
  await expect(phone.button('Where we left off')).toBeHidden();
});
