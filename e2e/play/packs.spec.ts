import { expect, test } from '../support/test';

const row = (phone, name) => phone.button(new RegExp(`^${name}`));
const card = (phone, name) => phone.page.locator('section', { has: phone.page.getByRole('heading', { name }) });

/** Vex, who is active, and Moth. */
async function partyOfTwo(phone) {
  await phone.tap(/^Rename or switch/);
  await phone.type('Name', 'Vex');
  await phone.submit('Rename');
  await phone.tap('Party', 'Add character');
  await phone.type('Name', 'Moth');
  await phone.submit();
  await phone.tap('Dissect');
}

async function haul(phone, option, ...faces) {
  await phone.rollWith('Roll', ...faces);
  await phone.tap(`Take ${option}`);
  await expect(phone.status).toContainText('pack');
}

test('like salvage is one row, which says where it came from, and sorts', async ({ phone }) => {
  await phone.type('Type', 'gun drone');
  await haul(phone, 'copper wire', 7, 4);
  await phone.type('Type', 'lift winch');
  await haul(phone, 'solder', 2, 2);
  await haul(phone, 'copper wire', 7, 4);
  await haul(phone, 'batteries', 1, 1);
  await phone.tap('Party');
  const rows = phone.page.locator('.pile strong');
  await expect(rows).toHaveText(['Batteries', 'Copper wire', 'Solder']);
  await phone.tap('By size');
  await expect(rows).toHaveText(['Copper wire', 'Solder', 'Batteries']);
  await expect(row(phone, 'Copper wire')).toContainText('22 slots');
  await phone.tap(/^Copper wire/);
  await expect(phone.front).toContainText(/hold a knot.*11 from lift winch.*11 from gun drone/);
  await phone.tap('Rename or describe');
  await phone.type('Name', 'tripwire');
  await phone.submit();
  await phone.tap('By name');
  await expect(rows).toHaveText(['Batteries', 'Solder', 'Tripwire']);
  await expect(row(phone, 'Tripwire')).toContainText('hold a knot');
});

test('handing over 4 of 14 takes 4 taps, the typed digit included', async ({ phone }) => {
  await partyOfTwo(phone);
  await haul(phone, 'solder', 7, 7);
  await phone.tap('Party');
  const taps = await phone.tapsFor(async () => {
    await phone.tap(/^Solder/);
    await phone.keyNumber('Slots', 4);
    await phone.tap('Hand to Moth');
  });
  expect(taps).toBe(4);
  await expect(card(phone, 'Vex')).toContainText('10 slots filled');
  await expect(card(phone, 'Moth')).toContainText('4 slots filled');

  await phone.tap(/^Solder/);
  await phone.keyNumber('Slots', 11);
  await expect(phone.front).toContainText('from 1 to 10');
  await expect(phone.button('Hand to Moth')).toBeDisabled();
  await phone.tap(/^Get under 5 slots/, 'Stash');
  await phone.type('New place', 'Pump room');
  await phone.tap('Leave it there');
  await expect(card(phone, 'Vex')).toContainText('4 slots filled');
  await expect(card(phone, 'Left behind')).toContainText(/Pump room.*Solder.*6 slots/);
});

test('what fits, and what keeps a climber light, are each one tap', async ({ phone }) => {
  await partyOfTwo(phone);
  await phone.tap('Party', 'Edit Moth');
  await phone.keyNumber('Capacity', 12);
  await phone.submit();
  await phone.tap('Dissect');
  await phone.rollWith('Roll', 10, 10);
  await expect(phone.status).toContainText('Sell it to the Vault');
  await phone.tap('Party', /^Mechanical eye or bismuth brain/, 'Moth', /^Stay under 5 slots/, 'Take bismuth brain');
  await expect(card(phone, 'Moth')).toContainText('4 of 12 slots filled');
  await card(phone, 'Left behind').getByRole('listitem').click();
  await phone.tap(/^Take what fits/, 'Moth picks up');
  await expect(card(phone, 'Moth')).toContainText('12 of 12 slots filled');
  await expect(card(phone, 'Left behind')).toContainText('8 slots');
});

test('a trade brings items back, and one can be added by hand', async ({ phone }) => {
  await haul(phone, 'copper wire', 7, 4);
  await phone.tap('Party', /^Copper wire/);
  await phone.type('For', '200 sp, a favour and a rope');
  await phone.tap('Favour');
  await phone.submit('Trade');
  await expect(phone.page.locator('.pile li')).toHaveText([/^Rope.*1 slot$/, /^200 sp.*0 slots$/]);

  await phone.tap(/^Add an item/);
  await phone.type('Name', 'brass key');
  await phone.type('Description', 'Warm to the touch');
  await phone.tap('Decrease Slots each');
  await phone.submit('Add');
  await expect(row(phone, 'Brass key')).toContainText(/Warm to the touch.*0 slots/);
  await phone.sees('1 slot filled');
});

test('a stash is picked up in one tap, and the whole party’s salvage sold in four', async ({ phone }) => {
  await partyOfTwo(phone);
  await haul(phone, 'copper wire', 7, 4);
  await haul(phone, 'solder', 2, 2);
  await phone.tap('Party', /^Solder/, 'Stash');
  await phone.type('New place', 'the pump room');
  await phone.submit('Leave it there');
  await phone.tap('Moth', 'Moth takes all from the pump room');
  await expect(card(phone, 'Moth')).toContainText('4 slots filled');
  await expect(phone.button('Undo')).toBeVisible();

  await phone.tap('Sell', 'All salvage');
  await expect(phone.button('Undo')).toHaveCount(0);
  await phone.type('For', '£200');
  await phone.tap('Vex');
  await phone.submit('Sell');
  await phone.sees('The party traded 11 slots of copper wire and 4 slots of solder for £200.');
  await expect(card(phone, 'Vex')).toContainText(/0 slots filled.*£200/);
  await expect(card(phone, 'Moth')).toContainText('0 slots filled');
});

test('a good run offers its product, once', async ({ phone }) => {
  await phone.tap('Machines', 'New machine');
  await phone.rollWith(/Frog squeezer/, 4, 2);
  await phone.tap('Feed');
  await phone.rollWith('Operate', 6, 6, 6, 1);
  await phone.tap('Keep what it made');
  await phone.submit('Keep');
  await expect(phone.status).toContainText('Flask of antidote: kept');
  await phone.tap('Party');
  await expect(row(phone, 'Flask of antidote')).toContainText('The frogs hop off');
});

test('harm stays on a card, across a restart, until it is ticked off', async ({ lastingPhone: phone }) => {
  await phone.tap('Climb');
  await phone.rollWith('Roll', 6, 4, 1, 2, 4);
  await expect(phone.status).toContainText(/Fell almost 30 ft.*almost at the top, 29\.9 ft up/);
  await phone.restart();
  await phone.tap('Party');
  await phone.sees('7 damage from a fall on the 30 ft climb');
  await phone.tap('Tick off');
  await expect(phone.page.locator('.wounds')).toHaveCount(0);
  await phone.tap('Undo');
  await expect(phone.button('Tick off')).toBeVisible();
});
