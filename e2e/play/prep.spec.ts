import { readFileSync } from 'node:fs';
import { expect, test } from '../support/test';

const LEVEL = `# The Drowned Works
1. Gatehouse: empty but for a smell of oil.
2. Old Rattler (gun drone) HD 3, AC as chain. Purpose: guards the lift. Major: rivet gun
3. Lift shaft: 120ft up, dark. Live wires: 1d6 on every check.
4. Barracks: nine bunks.
Its twin (gun drone)
Frog squeezer (Health 2)
5. Overflow: 60' tunnel, poor.
6. Water wheel -> trip engine -> axe forge (Health 3)
7. Pipe eel HD 2, AC 13
8. Chimney: pipe, 110 ft down
9. Tally loom
10. Outfall: daylight, and a drowned surveyor.`;

const card = (phone, name) => phone.page.getByRole('article', { name, exact: true });

async function paste(phone, text) {
  await phone.tap('Paste notes');
  await phone.type('Notes', text);
  await phone.tap('Add to prep');
  await phone.page.waitForURL(/#\/prep$/);
}

async function prepare(phone) {
  await phone.tap('GM view', 'Prep');
  await paste(phone, LEVEL);
}

test('a pasted ten-room level has its first carcass cut within 8 taps', async ({ phone }) => {
  const taps = await phone.tapsFor(async () => {
    await prepare(phone);
    await phone.tap('Reveal Old Rattler', 'Cut Old Rattler');
    await phone.rollWith('Roll', 7, 4);
  });
  await phone.sees('11 slots');
  expect(taps).toBeLessThanOrEqual(8);
  const cut = (await phone.stored()).find(({ kind }) => kind === 'dissection');
  expect(cut.data.carcass).toMatchObject({ name: 'Old Rattler', type: 'gun drone' });
  await phone.tap('Prep');
  await expect(card(phone, 'Old Rattler')).toContainText('Done');
  await expect(phone.articles).toHaveCount(1);
  await phone.tap(/^Room 4 Barracks/);
  await expect(card(phone, 'Its twin')).toContainText('guards the lift');
});

test('players see no Prep, and of a revealed room only its things', async ({ phone }) => {
  await expect(phone.find('link', 'Prep')).toHaveCount(0);
  await prepare(phone);
  await phone.tap('Reveal room 4');
  await expect(card(phone, 'Frog squeezer')).toContainText('Revealed');
  await phone.tap('GM view');
  await expect(phone.page.locator('body')).not.toContainText(/Drowned|Rattler|Prep/);
  await phone.tap('Log');
  await phone.sees('Its twin');
  await expect(phone.page.locator('body')).not.toContainText(/Drowned|Rattler|Barracks|bunks|guards/);
});

test('the preview changes a kind, and one Undo takes back a paste or a room’s reveal', async ({ phone }) => {
  await phone.tap('GM view', 'Prep', 'Paste notes');
  await phone.upload('Open a file', Buffer.from('Caf\xe9', 'latin1'));
  await phone.sees('not UTF-8');
  await phone.upload('Open a file', Array.from({ length: 2001 }, (_, at) => `${at + 1}. Hall`).join('\n'));
  await phone.sees('up to 2,000 things');
  await expect(phone.button('Add to prep')).toBeDisabled();

  await phone.upload('Open a file', LEVEL);
  await expect(card(phone, 'Pipe eel')).toContainText('7. Pipe eel HD 2, AC 13');
  await expect(card(phone, 'Pipe eel')).toContainText('its name is its type');
  await card(phone, 'Tally loom').getByRole('button', { name: 'Machine' }).click();
  await phone.tap('Add to prep', 'Reveal room 4', 'Undo');
  await expect(card(phone, 'Its twin')).toContainText('Hidden');
  await expect(card(phone, 'Frog squeezer')).toContainText('Hidden');
  await expect(card(phone, 'Tally loom')).toContainText('Health');

  await paste(phone, '# Attic\n1. Dust: lots.');
  await phone.sees('Added 1 thing');
  await phone.tap('Undo');
  await expect(card(phone, 'Dust')).toHaveCount(0);
});

test('a level moves to another phone as text, and a correction keeps what was played', async ({ phone, newPhone }) => {
  await prepare(phone);
  await phone.tap(/^Copy, save or finish/);
  const file = await phone.download('Save as a file');
  expect(file.name).toContain('gm-secrets');

  const other = await newPhone();
  await other.tap('GM view', 'Prep');
  await paste(other, file.text);
  await other.tap('Paste notes');
  await other.type('Notes', '1. Unsent');
  await other.tap('Prep', 'Reveal Lift shaft', /^Copy, save or finish/);
  expect((await other.download('Save as a file')).text).toBe(file.text);
  await other.tap('Edit as text');
  await other.type('Notes', file.text.replace('120 ft', '90 ft'));
  await other.sees('1 change');
  await other.tap('Add to prep');
  await expect(card(other, 'Lift shaft')).toContainText(/90 ft climb up.*Revealed/);
  await other.tap('Paste notes');
  await expect(other.find('textbox', 'Notes')).toHaveValue('1. Unsent');
});

test('a long paste is previewed without filling the box, and lands where the caret was', async ({ phone }) => {
  const long = `2. Cistern: ${'Water drips from the vault.\n'.repeat(4000)}`;
  await phone.tap('GM view', 'Prep', 'Paste notes');
  await phone.type('Notes', '1. Gatehouse\nTYPO3. Outfall');
  const box = phone.find('textbox', 'Notes');
  await box.evaluate((element, text) => {
    element.setSelectionRange(13, 17);
    return navigator.clipboard.writeText(text);
  }, long);
  await phone.page.keyboard.press('ControlOrMeta+v');
  await expect(phone.articles).toHaveCount(3);
  await expect(box).toHaveValue('');
  await phone.page.keyboard.type('x');
  await box.click();
  await expect(box).toHaveValue(`1. Gatehouse\n${long}3. Outfall`);
});

test('a corrected heading renames the level, and the preview can decline that', async ({ phone }) => {
  await prepare(phone);
  await phone.tap('Reveal Old Rattler', 'Paste notes');
  await phone.type('Notes', LEVEL.replace('Drowned', 'Sunken'));
  await phone.sees('Updates your level The Drowned Works');
  await phone.tap('Rename and update it');
  await phone.sees('A new level');
  await phone.tap('Rename and update it', 'Add to prep');
  await expect(phone.button('The Sunken Works')).toBeVisible();
  await expect(card(phone, 'Old Rattler')).toHaveText([/Revealed/]);
});

test('a hanging climber heads the page, finished levels fold away, and search still finds them', async ({ phone }) => {
  await prepare(phone);
  await phone.tap('Reveal Overflow', 'Climb Overflow');
  await phone.rollWith('Roll', 6, 2);
  await phone.tap('Prep');
  await expect(phone.button(/is stuck 30 ft in/)).toBeVisible();
  await phone.tap(/^Copy, save or finish/);
  await phone.submit('Finish this level');
  await expect(phone.articles).toHaveCount(0);
  await phone.type('Search prep', 'SURVEYOR');
  await expect(phone.articles).toHaveText([/Outfall/]);
});

test('a second carcass starts as its type, and one named on the spot answers from it', async ({ phone }) => {
  await prepare(phone);
  await phone.tap('Edit Its twin', 'Name, type and statblock');
  await expect(phone.front.getByLabel('AC', { exact: true })).toHaveValue('as chain');
  await phone.type('HD', '5');
  await phone.submit();
  await phone.submit('Close');
  await phone.tap('Types', 'Edit every gun drone');
  await phone.type('Purpose', 'counts the rivets');
  await phone.submit();
  await expect(card(phone, 'Its twin')).toContainText(/HD 5.*counts the rivets/);
  await expect(card(phone, 'Old Rattler')).toContainText(/HD 3.*counts the rivets/);

  await phone.tap('Dissect', 'GM view', 'Add a die to Questions');
  await phone.type('Type', 'Gun Drone');
  await phone.tap('Roll', 'Ask and note an answer', 'Purpose');
  await phone.sees('counts the rivets');
});

test('Prep opens at the level that was just pasted, however many rooms lie above it', async ({ phone }) => {
  await prepare(phone);
  await paste(phone, LEVEL.replace('Drowned Works', 'Dry Works').replaceAll(/^(\d+\.) .*/gm, '$1 Dry hall $1'));
  await expect(card(phone, 'Pipe eel')).toBeVisible();
  await expect(phone.button('The Dry Works')).toBeInViewport();
});

test('Undo of Clear brings back the notes as corrected, and keeps what was typed since', async ({ phone }) => {
  await phone.tap('GM view', 'Prep', 'Paste notes');
  await phone.type('Notes', '# Sump\n1. Tally loom');
  await phone.tap('Machine', 'Clear');
  await phone.type('Notes', '2. Flue: 90 ft up');
  await phone.tap('Undo');
  await expect(phone.find('textbox', 'Notes')).toHaveValue('# Sump\n1. Tally loom\n\n2. Flue: 90 ft up');
  await expect(card(phone, 'Flue')).toBeVisible();
  await expect(card(phone, 'Tally loom').getByRole('button', { name: 'Machine', pressed: true })).toBeVisible();
});

test('prose is corrected by taps, played, and pasted again with nothing lost', async ({ phone }) => {
  const prose = readFileSync('tests/fixtures/prep/storyteller.txt', 'utf8');
  const hints = phone.page.locator('.prep-hint');
  await phone.tap('GM view', 'Prep', 'Paste notes');
  await phone.type('Notes', prose);
  await expect(card(phone, 'Tally clerk')).toContainText(
    'Players see “Tally clerk”. A question unlocks one of: HD, AC.',
  );
  const taps = await phone.tapsFor(async () => {
    await phone.tap(/^A fact of Tally clerk/, /^A key of the ore hoist/, /^A demon-core/, /^A demon core powers/);
    await phone.tap(/^The old boiler powers/, /^The great press has Health 2/, 'Add to prep');
    await phone.page.waitForURL(/#\/prep$/);
    await phone.tap(/^A key of the drain/);
    await expect(hints).toHaveCount(0);
    await phone.tap('It turns raw salt into coins.', 'The purpose of the great press');
  });
  expect(taps).toBeLessThanOrEqual(12);
  await expect(card(phone, 'The great press')).toContainText(/Health 2.*Fed by The old boiler.*Purpose It turns/);

  await phone.tap('Reveal The ore hoist', 'Climb The ore hoist');
  await phone.rollWith('Roll', 6, 1, 2, 2, 2);
  await expect(phone.status).toContainText('Frayed cables');
  await phone.tap('Prep', 'Paste notes');
  await phone.type('Notes', prose.replace('heron', 'stork').replace('for 1d6 damage', 'for 1d8 damage'));
  await expect(phone.page.getByRole('listitem').filter({ hasText: 'The drain' })).toContainText(/heron.*stork/);
  await expect(phone.button('Keep mine')).toHaveAttribute('aria-pressed', 'true');
  await phone.tap('Add to prep');
  await expect(card(phone, 'The ore hoist')).toContainText(/Revealed.*Frayed cables.*1d6/);
  await phone.tap(/^Room 6/);
  await expect(card(phone, 'The drain')).toContainText(/Scalding water.*2d6.*stork/);
});

test('a monster made up on the spot is ready to cut after one line and two taps', async ({ phone }) => {
  await phone.tap('GM view', 'Prep');
  await phone.find('textbox', 'A monster, on the spot').click();
  await phone.page.keyboard.type('Two rust mites HD 1, AC 12');
  await phone.tap('Reveal and cut');
  await expect(phone.button(/^Two rust mites.*× 2/)).toHaveAttribute('aria-pressed', 'true');
  await phone.tap('Roll', 'Prep');
  await expect(card(phone, 'Two rust mites')).toContainText(/1 of 2 cut.*Revealed.*HD 1/);
});

test('carcasses of one name are told apart on Dissect by their rooms', async ({ phone }) => {
  await phone.tap('GM view', 'Prep');
  await paste(phone, '# Barracks\n1. Dormitory\nGun drone HD 3\n2. Mess\nGun drone');
  await expect(phone.button('Reveal Dormitory')).toHaveCount(0);
  await phone.tap('Reveal room 1', 'Reveal room 2', 'Dissect', 'Gun drone Room 2');
  await expect(phone.button('Gun drone Room 1')).toHaveAttribute('aria-pressed', 'false');
});
