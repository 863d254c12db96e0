import { expect, test } from '../support/test';

test('no screen asks for anything outside the app’s origin, and the policy would stop it', async ({ newPhone }) => {
  const phone = await newPhone({
    online: true,
    args: ['--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream'],
  });
  const decoderLoaded = phone.page.waitForResponse(/\.wasm$/);
  for (const [route, title] of Object.entries({
    climb: 'Climb',
    machines: 'Machines',
    party: 'Party',
    log: 'Log',
    dice: 'Dice tray',
    rules: 'Rules',
    more: 'More',
    game: 'Start a game',
    'sync/join': 'Join a game',
  })) {
    await phone.visit(route);
    await expect(phone.page.getByRole('heading', { level: 1 })).toHaveText(title);
  }
  await decoderLoaded;
  const { origin } = new URL(phone.site.url);
  expect(new Set(phone.requests.map((url) => new URL(url).origin))).toEqual(new Set([origin]));
  expect(phone.faults).toEqual([]);

  // The same server under its other name is another origin.
  const attempt = (url) =>
    fetch(url, { mode: 'no-cors' }).then(
      () => 'sent',
      () => 'stopped',
    );
  expect(await phone.page.evaluate(attempt, phone.site.url.replace('localhost', '127.0.0.1'))).toBe('stopped');
  await expect.poll(() => phone.faults.join()).toContain('connect-src');
  phone.faults.length = 0;
});
