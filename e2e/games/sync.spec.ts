import encodeQR from 'qr';
import { oldShareText, withoutAuthors } from '../../tests/support/old-share';
import { cut, readyMachine } from '../../tests/support/scenes';
import { film, fitCamera, pointAt } from '../support/camera';
import { generateCampaign } from '../support/campaign';
import {
  copyCode,
  copyInvite,
  joinAsNew,
  joinByText,
  operate,
  pasteCode,
  startAsGm,
  strangersInvite,
  syncByText,
  visitFrom,
  wordsOn,
} from '../support/game';
import { setScene } from '../support/scene';
import { expect, test } from '../support/test';

const kinds = async (phone) => (await phone.stored()).map(({ kind }) => kind);

async function publishNote(phone, text) {
  await phone.tap('Log');
  await phone.type('Note', text);
  await phone.tap('Save note', new RegExp(text), 'Make public');
  await phone.sees('The note is public');
}

test('real QR frames, a third of them dropped, carry the example to a phone that joins as one of its party', async ({
  phone: gm,
  newPhone,
}) => {
  await gm.visit('campaigns');
  await gm.tap('Open the example');
  await gm.sees('Welcome to the example');
  await startAsGm(gm);
  await gm.tap('Invite');
  await expect(gm.find('img', 'The app’s address')).toBeVisible();
  const pictures = (await film(gm, 54)).filter((_, index) => index % 3 !== 0);

  const player = await newPhone({ lasting: true });
  await fitCamera(player, pictures.length);
  pointAt(player, pictures);
  await player.page.evaluate(() => {
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.getUserMedia = async (wish) => {
      window.camera = await open(wish);
      return window.camera;
    };
  });
  await player.tap('Sync', 'Join a game');
  await expect(player.button('Moth')).toBeVisible({ timeout: 60_000 });
  expect(await player.page.evaluate(() => window.camera.active)).toBe(false);
  await player.tap('Moth', 'Join');
  await player.sees('You are in');
  await expect(player.button('Vex')).toBeVisible();
  await expect(player.button('Moth')).toHaveAttribute('aria-pressed', 'true');
  expect((await player.stored()).filter(({ secrecy }) => secrecy)).toEqual([]);

  await test.step('a player’s seat offers nothing of the GM’s', async () => {
    await expect(player.find('switch', 'GM view')).toHaveCount(0);
    await player.tap('Machines');
    await player.sees('Kerogenator');
    await expect(player.button(/^New|Next round/)).toHaveCount(0);
    await player.tap(/^Pharmaceutical/);
    await player.sees('run from the GM’s phone');
    await expect(player.button(/Operate|Connect|Switch|^Edit/)).toHaveCount(0);
    await player.visit('house');
    await player.sees(/The GM sets these.*Never/);
    await expect(player.button('By tens')).toHaveCount(0);
    await player.visit('tables');
    await player.tap(/^Noises in the dark/);
    await player.sees('Fans winding down');
    await expect(player.page.getByRole('textbox')).toHaveCount(0);
    await player.tap('Log', /Moth would like it known/);
    await player.sees('another seat’s entry');
    await expect(player.button(/Erase|^Edit|^Undo/)).toHaveCount(0);
  });

  await test.step('until the seat is changed', async () => {
    await player.tap(/^More/, /^Game/, 'Change seat', 'I am the GM', 'Keep secrets on my phone');
    await player.submit('Take this seat');
    await player.tap('GM view', 'Log');
    await player.sees('A phone moved from Moth’s seat to the GM’s');
  });
});

test('the controls for starting, joining and syncing have their roles and names', async ({ phone: gm, newPhone }) => {
  const player = await newPhone();
  const byRole = (phone, role, name) => phone.page.getByRole(role, { name, exact: true });
  async function press(phone, ...names) {
    for (const name of names) await phone.press(byRole(phone, 'button', name));
  }
  async function expectCode(phone) {
    await expect(byRole(phone, 'img', 'Sync code')).toBeVisible();
    await expect(wordsOn(phone)).toHaveText(/^[a-z]+ [a-z]+$/);
    await expect(byRole(phone, 'textbox', 'Paste a code')).toHaveCount(0);
    await press(phone, 'No camera');
    await expect(byRole(phone, 'textbox', 'Paste a code')).toBeVisible();
    for (const name of ['Copy as text', 'Read code']) await expect(byRole(phone, 'button', name)).toBeEnabled();
  }

  await press(gm, 'Sync', 'Start a game', 'I am the GM', 'Allow sealed prep', 'Start');
  await expectCode(gm);
  await press(gm, 'Invite');
  await gm.sees('No Bismuth yet?');
  await expectCode(gm);
  await press(player, 'Sync', 'Join a game');
  await player.sees('This device has no camera');
  await press(player, 'No camera');
  await byRole(player, 'textbox', 'Paste a code').fill(await copyCode(gm));
  await press(player, 'Read code', 'New character');
  await byRole(player, 'textbox', 'Name').fill('Vex');
  await press(player, 'Join');
  await player.sees('You are in');
  await press(player, 'Sync');
  await expectCode(player);
});

test('another QR code is ignored, with a hint, and the camera can be turned round', async ({ lastingPhone: phone }) => {
  const modules = encodeQR('https://example.org/menu', 'raw', { scale: 10, border: 4 });
  const pixels = Array.from({ length: 640 * 480 }, (_, pixel) =>
    modules[Math.floor(pixel / 640)]?.[(pixel % 640) - 150] ? 0 : 255,
  );
  await fitCamera(phone);
  pointAt(phone, [Buffer.from(pixels)]);
  await startAsGm(phone);
  await phone.sees('not a Bismuth code');
  await phone.tap('Use the front camera');
  await expect(phone.button('Use the back camera')).toBeVisible();
});

test('by text, a game’s rules reach everyone, and a phone that is behind says so', async ({ phone: gm, newPhone }) => {
  const [vex, moth] = [await newPhone(), await newPhone()];
  await gm.tap('GM view');
  await gm.visit('table/major');
  await gm.type('Text of row 2', 'A swarm of clockwork bees');
  await gm.tap('Save table');
  await gm.sees('Your own');
  await startAsGm(gm);
  await gm.sees('as text or as a file, tap No camera');
  await joinByText(vex, gm, 'Vex');
  await joinByText(moth, gm, 'Moth');
  await gm.visit('house');
  await gm.tap('By tens');
  await syncByText(gm, vex);
  expect(JSON.stringify(await vex.stored())).not.toContain('bees');

  await vex.tap('Dissect', 'Add a die to Major');
  await vex.rollWith('Roll', 9, 7);
  await expect(vex.status).toContainText(/best die was 7.*1 slot/);
  await vex.tap('Sync');
  await moth.tap('Sync');
  const before = await moth.stored();
  await pasteCode(moth, await copyCode(vex));
  await expect(visitFrom(moth, 'Vex')).toContainText('Let Vex’s phone read your code first');
  expect(await moth.stored()).toEqual(before);
  await expect(wordsOn(moth)).not.toHaveText(await wordsOn(vex).innerText());
  await syncByText(vex, moth);

  await test.step('two codes pasted together are both read, and a damaged or foreign one is not', async () => {
    await moth.tap('Dice tray');
    await moth.rollWith('Roll', 13);
    await moth.tap('Sync');
    await gm.tap('Log', 'Sync');
    const held = await kinds(gm);
    await pasteCode(gm, (await copyCode(vex)).slice(0, 80));
    await expect(gm.page.getByRole('alert')).toContainText('cut off or damaged');
    await pasteCode(gm, await strangersInvite());
    await expect(gm.button('Join a game')).toBeVisible();
    expect(await kinds(gm)).toEqual(held);
    // Moth's code assumes what Vex's brings.
    await pasteCode(gm, `${await copyCode(moth)} and ${await copyInvite(vex)}`);
    await expect(visitFrom(gm, 'Moth')).toContainText(/In step.*d20: 13/);
    await expect(visitFrom(gm, 'Vex')).toContainText('dissected');
  });
});

test('an undo of another seat’s entry is named on arrival', async ({ phone: gm, newPhone }) => {
  const vex = await newPhone();
  await startAsGm(gm);
  await joinByText(vex, gm, 'Vex');
  await vex.rollWith('Roll', 7, 4);
  await syncByText(gm, vex);
  await gm.tap('Log', /dissected/, 'Undo');
  await gm.sees('Undone');
  await syncByText(gm, vex);
  await expect(visitFrom(vex, 'the GM')).toContainText(/1 undone.*Undone: Vex dissected/);
});

test('what making a code changes reaches a second window', async ({ phone: gm }) => {
  await startAsGm(gm);
  await gm.tap('GM view');
  await publishNote(gm, 'The lift is rigged');
  const other = await gm.newTab('log');
  await other.tap('GM view', /The lift is rigged/);
  await expect(other.button('Undo')).toBeEnabled();
  await gm.tap('Sync');
  await other.sees('A sync code has carried this');
});

test('a GM who restores an older backup on a new phone is asked how a machine stands', async ({
  phone: gm,
  newPhone,
}) => {
  const [vex, spare] = [await newPhone(), await newPhone()];
  await startAsGm(gm);
  await joinByText(vex, gm, 'Vex');
  await syncByText(gm, vex);
  await gm.tap('Machines', 'New machine');
  await gm.rollWith('Roll the d12', 1, 2, 2);
  await gm.tap('Feed', 'GM view');
  await gm.visit('backup');
  const backup = await gm.download('Save a backup');
  await gm.tap('Machines', /^Star/);
  await operate(gm, 6, 4);
  await syncByText(gm, vex);

  await spare.restore(backup.text);
  await syncByText(vex, spare);
  await expect(visitFrom(spare, 'Vex')).toContainText('ran on another phone');
  await spare.tap(/^Star/);
  await spare.sees('switch to GM view and say how it stands');
  await expect(spare.button('Operate')).toHaveCount(0);
  await spare.tap('GM view', 'Run it from this phone');
  await expect(spare.button('Operate')).toBeEnabled();
  expect((await spare.stored()).findLast(({ kind }) => kind === 'works').data.set).toEqual({ health: 3 });
});

test('a group that merged with 1.0 is offered its logs, and a sheet can come alone', async ({
  phone: gm,
  newPhone,
}) => {
  const [veteran, novice] = [await newPhone(), await newPhone()];
  await publishNote(gm, 'From the old days');
  await veteran.tap('Sync');
  await pasteCode(
    veteran,
    oldShareText(
      { id: 'abcdefghijkl', name: 'Old' },
      (await gm.stored()).filter(({ secrecy }) => !secrecy),
    ),
  );
  await veteran.sees('Opened as a new campaign');
  await publishNote(veteran, 'Never shared');
  await startAsGm(gm);
  await veteran.tap('Sync');
  await pasteCode(veteran, await copyInvite(gm));
  await expect(veteran.button('Bring my log too')).toHaveAttribute('aria-pressed', 'true');
  await joinAsNew(veteran, 'Vex');

  await novice.tap(/^Skilled/);
  await novice.rollWith('Roll', 1, 2, 3, 4);
  const practice = await novice.stored();
  await novice.tap('Sync');
  await pasteCode(novice, await copyInvite(gm));
  await expect(novice.button('Bring my log too')).toHaveAttribute('aria-pressed', 'false');
  await novice.tap(practice[0].data.name, 'Join');
  await novice.sees('You are in');
  expect(await novice.stored()).toEqual(expect.arrayContaining(practice));

  await syncByText(gm, veteran, novice);
  await gm.tap('Party');
  await gm.sees('Skills: dissection');
  await gm.tap('Log');
  await gm.sees('Never shared');
  expect(await kinds(gm)).not.toContain('dissection');
});

test('a share from 1.0 opens as a campaign of its own, and changes nothing of this phone’s', async ({ phone }) => {
  await publishNote(phone, 'The door is trapped');
  const before = await phone.stored();
  const entries = withoutAuthors(before.filter(({ secrecy }) => !secrecy));
  const { id, at } = entries.find(({ kind }) => kind === 'note');
  const erasure = { id: `${id.slice(0, 9)}zzzzzzzzzzz`, at, kind: 'erase', needs: [id], data: { entry: id } };
  await phone.tap('Sync');
  await pasteCode(phone, oldShareText({ id: 'abcdefghijkl', name: 'My campaign' }, [...entries, erasure]));
  await phone.sees('Opened as a new campaign, My campaign 2');
  await expect(phone.front).not.toContainText('The door is trapped');

  await phone.tap('Campaigns', 'Delete My campaign 2');
  await phone.submit('Delete for good');
  await expect.poll(() => phone.stored()).toEqual(before);
  await phone.tap('Log');
  await phone.sees('The door is trapped');
});

test('a join that brings the open campaign stays on its form until it is done', async ({ phone }) => {
  await phone.restore((await generateCampaign(1200, 1)).backup);
  await phone.tap('Sync');
  await pasteCode(phone, await strangersInvite());
  await phone.tap('Bring my log too');
  await phone.page.evaluate(() => {
    new MutationObserver(() => {
      window.sawCode ||= !!document.querySelector('.scanner');
    }).observe(document.body, { subtree: true, childList: true });
  });
  await joinAsNew(phone, 'Ash');
  expect(await phone.page.evaluate(() => window.sawCode)).toBe(false);
});

test('a join that has been stored no longer offers Cancel', async ({ phone }) => {
  await phone.tap('Sync');
  await pasteCode(phone, await strangersInvite());
  await phone.page.evaluate(() => {
    const watcher = new MutationObserver(() => {
      const cancel = [...document.querySelectorAll('button')].find((button) => button.textContent === 'Cancel');
      if (cancel) window.couldCancel = !cancel.disabled;
    });
    watcher.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
  });
  await joinAsNew(phone, 'Ash');
  expect(await phone.page.evaluate(() => window.couldCancel)).toBe(false);
});

test('a game starts without the practice, and asks who operates its machine', async ({ phone: gm }) => {
  const forge = await setScene(gm, async (played) => {
    await cut(played);
    return readyMachine(played);
  });
  await gm.tap('Sync', 'Start a game');
  await gm.sees('1 entry of practice');
  await gm.tap('I am the GM', 'Keep secrets on my phone', 'Start');
  await gm.sees('This phone’s words');
  await gm.visit(`machine/${forge}`);
  await gm.tap('Operate');
  await gm.type('Name', 'Vex');
  await gm.submit('Add to the party');
  await operate(gm, 1, 1);
  await gm.tap('Log');
  await expect(gm.articles.first()).toContainText('Vex');
  await expect(gm.articles.filter({ hasText: 'dissected' })).toHaveCount(0);
});
