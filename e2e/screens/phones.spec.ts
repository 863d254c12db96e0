import { startAsGm } from '../support/game';
import {
  droppableConnection,
  FAKE_CAMERA,
  INSTALLED_IPHONE,
  IPHONE_TAB,
  oldestBrowser,
  sharedFiles,
  shareSheetWill,
  showKeyboard,
  standingIn,
  watchedCamera,
  withShareSheet,
} from '../support/stand-ins';
import { expect, test } from '../support/test';

async function rollOnce(phone) {
  await phone.type('Name', 'Old Rattler');
  await phone.rollWith('Roll', 7, 4);
  await expect(phone.status).toContainText('11 slots');
}

test('in Safari, it says that the installed app needs a first start of its own', async ({ newPhone }) => {
  const phone = await newPhone({ ...IPHONE_TAB, offline: true });
  await phone.sees('open the new icon once with a signal');
  await phone.visit('more');
  await phone.sees('Offline useReady in Safari only');
});

test('the installed iPhone app saves a backup by the share sheet, and counts it only then', async ({ newPhone }) => {
  const phone = await newPhone(INSTALLED_IPHONE);
  await rollOnce(phone);
  await phone.visit('backup');
  await phone.tap('Save a backup');
  await shareSheetWill(phone, 'AbortError');
  await phone.tap('Save the file');
  await phone.page.waitForFunction(() => !window.shareSheet.next);
  await phone.sees(/not saved yet.*Last backupNever/s);
  await phone.tap('Save the file');
  await phone.sees(/The backup is saved.*Last backup\w+day \d/s);
  const [backup] = await sharedFiles(phone);
  expect(JSON.parse(backup.text).campaigns[0].entries).toEqual(await phone.stored());
});

test('the installed iPhone app saves Markdown and CSV by the share sheet, however long they take', async ({
  newPhone,
}) => {
  const phone = await newPhone(INSTALLED_IPHONE);
  await rollOnce(phone);
  await phone.visit('recap');
  await phone.tap('Markdown');
  await expect.poll(() => sharedFiles(phone)).toHaveLength(1);
  await shareSheetWill(phone, 'NotAllowedError');
  await phone.tap('Whole log as CSV', 'Save it');
  await expect(phone.button('Save it')).toHaveCount(0);
  expect(await sharedFiles(phone)).toEqual(
    [/\.md$/, /\.csv$/].map((name) => ({
      name: expect.stringMatching(name),
      text: expect.stringContaining('Old Rattler'),
    })),
  );

  // A file made in GM view is not left on offer to whoever holds the phone next.
  await phone.tap('GM view');
  await shareSheetWill(phone, 'NotAllowedError');
  await phone.tap('Whole log as CSV');
  await phone.sees('The file is ready');
  await phone.tap('GM view');
  await expect(phone.button('Save it')).toHaveCount(0);
});

test('where the share sheet takes no files, a backup is downloaded', async ({ newPhone }) => {
  const phone = await newPhone(
    standingIn(() => Object.assign(navigator, { share() {}, canShare: ({ files }) => !files })),
  );
  await rollOnce(phone);
  await phone.visit('backup');
  expect((await phone.download('Save a backup')).text).toContain('Old Rattler');
  await expect(phone.button('Send to…')).toHaveCount(0);
});

test('without a storage estimate, Backup still knows that storage is persistent', async ({ newPhone }) => {
  const phone = await newPhone(
    standingIn(oldestBrowser, () => Object.assign(navigator.storage, { persisted: async () => true })),
  );
  await phone.visit('backup');
  await phone.sees('Persistent storageGranted');
});

test('when a dropped database will not reopen, Roll offers a reload that cures it', async ({ newPhone }) => {
  const phone = await newPhone(standingIn(droppableConnection));
  await rollOnce(phone);
  await phone.page.evaluate(() => window.dropConnection(false));
  await phone.tap('Roll');
  await expect(phone.page.getByRole('alert')).toContainText('nothing was changed');
  await expect(phone.front).not.toContainText('UnknownError');
  await Promise.all([phone.page.waitForEvent('load'), phone.tap('Reload')]);
  await phone.rollWith('Roll', 1, 2);
  await phone.tap('Log');
  await expect(phone.articles).toHaveText([/3 slots/, /11 slots/]);
});

test('a sheet’s Save and the field being typed in stay above the iPhone keyboard', async ({ newPhone }) => {
  const phone = await newPhone(INSTALLED_IPHONE);
  await phone.tap('Machines', 'New machine', 'By hand');
  const field = phone.front.getByRole('textbox').last();
  await field.focus();
  for (const pushedUp of [0, 200]) {
    await showKeyboard(phone, 400, pushedUp);
    for (const control of [phone.button('Close'), field, phone.button('Save')]) {
      const { y, height } = await control.boundingBox();
      expect(y).toBeGreaterThanOrEqual(pushedUp);
      expect(y + height).toBeLessThanOrEqual(844 - 400 + pushedUp);
    }
  }
  await showKeyboard(phone, 0);
  const { y, height } = await phone.front.boundingBox();
  expect(y + height).toBeCloseTo(844);
});

test('after a relaunch, the screen is kept awake from the first tap', async ({ newPhone }) => {
  const phone = await newPhone({
    lasting: true,
    ...standingIn(() => {
      let tapped = false;
      addEventListener('click', () => (tapped = true), true);
      window.locks = { refused: 0, held: 0 };
      navigator.wakeLock.request = async () => {
        window.locks[tapped ? 'held' : 'refused']++;
        if (!tapped) throw new DOMException('Needs a tap', 'NotAllowedError');
        return { released: false, release: () => window.locks.held-- };
      };
    }),
  });
  const locks = () => phone.page.evaluate(() => window.locks);
  await phone.visit('more');
  await phone.tap('Keep the screen awake');
  await phone.restart();
  await expect.poll(locks).toEqual({ refused: 1, held: 0 });
  await phone.tap('Party', 'Log');
  await expect.poll(locks).toEqual({ refused: 1, held: 1 });
  await phone.visit('more');
  await phone.tap('Keep the screen awake');
  await expect.poll(locks).toEqual({ refused: 1, held: 0 });
});

const cameras = (phone) => phone.page.evaluate(() => window.streams.map(({ active }) => active));
const reads = (phone, number) =>
  phone.page.waitForFunction((index) => window.lastRead && window.lastRead === window.streams[index], number);

test('the scanner opens the camera again when its track ends, and says so when that keeps happening', async ({
  newPhone,
}) => {
  const phone = await newPhone({ args: FAKE_CAMERA, ...standingIn(oldestBrowser, watchedCamera) });
  const endTrack = () =>
    phone.page.evaluate(() => {
      window.streams.at(-1).getTracks()[0].stop();
      window.stillBusy = 2;
    });
  await phone.visit('sync/join');
  await reads(phone, 0);
  await endTrack();
  await reads(phone, 1);
  await phone.page.evaluate(() => Object.assign(window, { tracksDie: true }));
  await endTrack();
  await phone.sees('The camera keeps stopping');
  await phone.page.evaluate(() => Object.assign(window, { tracksDie: false }));
  const opened = (await cameras(phone)).length;
  await phone.tap('Try the camera again');
  await reads(phone, opened);
  await phone.tap('Party');
  await expect.poll(() => cameras(phone)).not.toContain(true);
});

test('an iPhone with several rear lenses remembers the one chosen, and is warned of the camera’s prompt', async ({
  newPhone,
}) => {
  const args = ['--use-fake-device-for-media-stream=device-count=3', '--use-fake-ui-for-media-stream'];
  const phone = await newPhone({ ...INSTALLED_IPHONE, args, ...standingIn(watchedCamera) });
  const lens = () => phone.page.evaluate(() => window.lastRead?.getTracks()[0].label);
  await phone.visit('sync/join');
  await phone.sees('may ask for the camera at each launch');
  await phone.tap('Blurred? Try lens 2 of 3');
  await expect.poll(lens).toBe('fake_device_1');
  expect(await cameras(phone)).toEqual([false, true]);
  await phone.restart();
  await phone.visit('sync/join');
  await expect.poll(lens).toBe('fake_device_1');
  await phone.page.evaluate(() => {
    window.tracksDie = true;
    window.streams.at(-1).getTracks()[0].stop();
  });
  await phone.sees('The camera keeps stopping');
  await expect(phone.button('Blurred? Try lens 3 of 3')).toBeVisible();
});

test('showing an invite or a reveal’s code leaves the camera off', async ({ newPhone }) => {
  const phone = await newPhone({ args: FAKE_CAMERA, ...standingIn(watchedCamera) });
  await phone.visit('campaigns');
  await phone.tap('Open the example');
  await phone.sees('Welcome to the example');
  await startAsGm(phone);
  await reads(phone, 0);
  await phone.tap('Invite');
  await phone.sees('No Bismuth yet?');
  await phone.tap('GM view', 'Prep', /^Reveal /, 'Show code');
  await expect(phone.find('img', 'Sync code')).toBeVisible();
  expect(await cameras(phone)).toEqual([false]);
  await phone.tap('Read their codes too');
  await reads(phone, 1);
});

const finding = (phone, name) => phone.page.locator('section', { has: phone.page.getByRole('heading', { name }) });

test('Check this phone tries everything, changes nothing, and reports no campaign data', async ({ newPhone }) => {
  const granting = () => {
    navigator.storage.persist = async () => true;
    navigator.wakeLock.request = async () => ({ release() {} });
  };
  const phone = await newPhone({ offline: true, args: FAKE_CAMERA, ...standingIn(withShareSheet, granting) });
  await rollOnce(phone);
  const before = await phone.stored();
  await phone.visit('more');
  await phone.tap(/^Check this phone/, 'Send a trial file', 'Try the camera', 'Try staying awake');
  await expect(phone.page.locator('main .tag')).toHaveText(Array(6).fill('Works'));
  expect(await sharedFiles(phone)).toHaveLength(1);
  await phone.tap('Copy report');
  await phone.sees('Copied');
  const report = await phone.page.evaluate(() => navigator.clipboard.readText());
  expect(report).toMatch(/Mozilla.*Camera: Works. Rear \d+×\d+/s);
  expect(report).not.toMatch(/Rattler|My campaign/);
  expect(await phone.stored()).toEqual(before);
});

test('Check this phone says what to do about each thing that fails', async ({ offlinePhone: phone }) => {
  await phone.visit('more');
  await phone.tap(/^Check this phone/);
  await phone.sees('A trial record');
  await phone.tap('Back');
  await phone.page.evaluate(async () => {
    const refusing = (name) => () => {
      throw new DOMException('No', name);
    };
    const cache = await caches.open((await caches.keys())[0]);
    await cache.delete((await cache.keys()).find(({ url }) => url.includes('icon-512')));
    IDBObjectStore.prototype.put = refusing('QuotaExceededError');
    navigator.mediaDevices.getUserMedia = refusing('NotAllowedError');
    navigator.wakeLock.request = refusing('NotAllowedError');
    Object.assign(navigator, { canShare: () => true, share: refusing('NotAllowedError') });
  });
  await phone.tap(/^Check this phone/, 'Send a trial file', 'Try the camera', 'Try staying awake');
  for (const [name, advice] of Object.entries({
    'Offline use': /Fails.*with a signal/,
    'Saving rolls': /Fails.*Free some space/s,
    'Keeping the log': /Take care.*Install/,
    'Sending files': /Fails.*as downloads/,
    Camera: /Fails.*allow it in the browser’s settings/,
    'Staying awake': /Fails.*battery saving/,
  })) {
    await expect(finding(phone, name)).toContainText(advice);
  }
});

test('Check this phone neither waits on an unanswered prompt nor trusts a lock that is taken back', async ({
  newPhone,
}) => {
  const phone = await newPhone(
    standingIn(() => {
      navigator.storage.persist = () => new Promise(() => {});
      navigator.wakeLock.request = async () => ({ released: true, release() {} });
    }),
  );
  await phone.visit('check');
  await phone.tap('Try staying awake');
  await expect(finding(phone, 'Keeping the log')).toContainText(/Take care.*choose Allow/);
  await expect(finding(phone, 'Staying awake')).toContainText(/Fails.*battery saving/);
});
