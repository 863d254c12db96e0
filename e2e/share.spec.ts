import encodeQR from 'qr';
import { film, pasteShare, pointCameraAt } from './support/camera';
import { expect, test } from './support/test';

test('real QR frames, a third of them dropped, carry a haul to a second phone’s log', async ({ phone, newPhone }) => {
  await phone.visit('campaigns');
  await phone.tap('Open the example');
  await phone.sees('Welcome to the example');
  await phone.tap('Share');
  const pictures = (await film(phone, 48)).filter((_, index) => index % 3 !== 0);

  const other = await newPhone();
  await pointCameraAt(other, pictures);
  await other.rollWith('Roll', 1, 2);
  await expect(other.status).toContainText('3 slots');
  await other.page.evaluate(() => {
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.getUserMedia = async (wish) => {
      window.camera = await open(wish);
      return window.camera;
    };
  });
  await other.tap('Log', 'Scan');
  await expect(other.button('Add to My campaign')).toBeVisible({ timeout: 60_000 });
  expect(await other.page.evaluate(() => window.camera.active)).toBe(false);
  await other.tap('Add to My campaign');
  await other.type('Search the log', 'dissected');
  await expect(other.articles).toHaveText([/a machine: 3 slots/, /Old Rattler.*11 slots/]);
  expect((await other.stored()).filter(({ secrecy, kind }) => secrecy || kind === 'house')).toEqual([]);

  await other.tap('Machines', /^Pharmaceutical/);
  await other.sees(/It is slow to stir, an.*made or last run on another phone/);
  await expect(other.button('Operate')).toHaveCount(0);
  await other.tap(/^Bismuth/, 'Take back');
  await other.sees('Taken back');
  expect(await other.stored()).toHaveLength(2);
});

test('another QR code is ignored, with a hint', async ({ phone }) => {
  const modules = encodeQR('https://example.org/menu', 'raw', { scale: 10, border: 4 });
  await pointCameraAt(phone, [
    Buffer.from(
      Array.from({ length: 640 * 480 }, (_, pixel) => (modules[Math.floor(pixel / 640)]?.[pixel % 640] ? 0 : 255)),
    ),
  ]);
  await phone.tap('Log', 'Scan');
  await phone.sees('not a Bismuth share');
});

test('without a camera a share goes as text, and the GM’s word is asked for where secrets could matter', async ({
  phone: gm,
  newPhone,
}) => {
  await gm.tap('GM view');
  await gm.visit('table/major');
  await gm.type('Text of row 2', 'A swarm of clockwork bees');
  await gm.tap('Save table');
  await gm.sees('Your own');
  await gm.visit('house');
  await gm.tap('By tens', 'Climb', 'Name and save route', 'Keep it hidden for now');
  await gm.type('Name', 'The flue');
  await gm.submit();

  const player = await newPhone();
  await pasteShare(gm, player);
  await player.sees(/House rules and tables.*By tens/);
  await player.select('Campaign', 'A new campaign');
  await player.tap('Use these too', 'Add to a new campaign');
  await player.sees('Added to');
  expect(JSON.stringify(await player.stored())).not.toContain('bees');

  await player.tap('Dissect', 'Add a die to Major');
  await player.rollWith('Roll', 9, 7);
  await expect(player.status).toContainText(/1 slot.*Tell the GM your best die was 7/);
  await player.tap('Note what the GM says');
  await player.type('What happens', 'Bees!');
  await player.submit();
  await expect(player.status).toContainText('Bees!');

  await player.tap('Climb', 'Routes', /The flue/);
  await player.sees('The flue');
  await player.rollWith('Roll', 1);
  await player.tap('Add the GM’s word', 'Stuck');
  await player.type('Feet up', '20');
  await player.submit();
  await player.sees('is stuck 20 ft up');

  await player.tap('Log', 'Scan');
  await player.sees('as a file or as text instead');
  await player.upload('Open a share file', 'BISMUTH-SHARE-1:H4sI');
  await expect(player.page.getByRole('alert')).toContainText('cut off or damaged');
});
