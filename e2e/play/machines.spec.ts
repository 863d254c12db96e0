import { expect, test } from '../support/test';

const SECRETS = /Health|Breakdown \d|[Ff]use|row \d|hush|ingots|\bhp\b|%|GM only|d6, (lowest|highest)/;

/** Everything in the page that is not a drawing: text, labels, values and states. */
async function expectNoSecret(phone) {
  await expect(phone.page.getByRole('heading', { level: 1 })).toBeAttached();
  const html = await phone.page.locator('body').evaluate((body) => {
    const values = [...body.querySelectorAll('input, textarea')].map((field) => field.value);
    return `${body.innerHTML.replace(/<svg(?![^>]*aria-label).*?<\/svg>/g, '')} ${values}`;
  });
  expect(html).not.toMatch(SECRETS);
}

test('a demon-core forge, from discovery through wear, rows 8, 7 and 3, a breach and a repair', async ({
  lastingPhone: phone,
}) => {
  await phone.tap('Machines', 'GM view', 'New machine');
  // Health 2 + 2, and it needs setting up.
  await phone.rollWith(/Star-concentrator forge/, 2, 1);
  await phone.tap('Connect');
  await phone.rollWith(/Its own demon-core/, 5, 5, 5);
  await phone.sees('Core of Star-concentrator forge');
  await phone.tap('Edit');
  await phone.type('Notes', 'hush');
  await phone.submit();
  await phone.tap('Reveal', 'GM view', 'Set up', 'Feed');
  await phone.sees('showing its age');

  await phone.rollWith('Operate', 6, 5, 6, 4);
  await expect(phone.status).toContainText('It works');
  await expect(phone.status.getByRole('img')).toHaveAccessibleName('5 on a d6');
  await phone.sees('It rattles badly');
  await expect(phone.button('Keep what it made')).toBeVisible();
  const cleanRun = await phone.status.innerText();

  await phone.rollWith('Operate', 6, 5, 6, 4, 8, 1);
  await expect(phone.articles.filter({ hasText: 'it works' })).toHaveCount(2);
  await expect.poll(() => phone.status.innerText()).toBe(cleanRun);
  await expectNoSecret(phone);

  await phone.restart();
  await phone.tap('Machines');
  await phone.rollWith('Next round', 7, 3, 2);
  await expect(phone.status).toContainText('groan');
  await phone.tap(/^Star-concentrator forge/, 'Next round');
  await phone.sees('Round 3');
  await phone.rollWith('Next round', 3, 4, 5, 1, 1);
  await expect(phone.status).toContainText(/9 damage \(4 with a save\) to \w+.*Breach!.*15 damage \(7 with a save\)/);
  await phone.sees('Core of Star-concentrator forge is breached');
  await phone.sees('sheds bolts');
  await expect(phone.button('Operate')).toBeDisabled();

  await phone.tap('Repair');
  await phone.rollWith('Check passed', 7);
  await expect(phone.status).toContainText(/repaired .* in 7 hours.*It rattles badly/);

  await phone.tap('Show more');
  await expect(phone.articles.last()).toContainText('Found');
  await expectNoSecret(phone);
  await expect(phone.page.locator(':disabled')).toHaveText(['Is set up', 'Operate']);
  for (const name of ['Edit', 'Connect']) await expect(phone.button(name)).toBeHidden();
  await phone.tap('Core of Star-concentrator forge');
  await phone.sees('Demon-core');
  await expectNoSecret(phone);
  await phone.tap('Log', /Catastrophe at/, /it works/);
  await expectNoSecret(phone);
  await phone.type('Search the log', 'health');
  await phone.sees('Nothing matches');
});

test('real dice work in GM view, an explosion leaves a wreck to dissect, and undo mends it', async ({ phone }) => {
  await phone.tap('Real dice', 'Machines', 'New machine', 'Roll the d12');
  await phone.loadDice(1, 2);
  await phone.keyIn('Which machine: 1d12', 5);
  await phone.sees('The d12 shows 5');
  await phone.tap('Feed', 'Skilled', 'Accustomed', 'GM view');
  await phone.tap('Wear 19.4%', 'Catastrophe 25%');
  await phone.sees(/Works .*Wear 19.4% \(7\/36\).*Catastrophe 25% \(1\/4\)/);
  await phone.tap('Operate');
  await phone.keyIn('Operator: 2d6', 2, 6);
  await phone.keyIn('Breakdown: 2d6', 4, 5);
  await phone.keyIn('Catastrophe: 1d8', 1);
  await phone.keyIn('Damage: 3d6', 1, 2, 3);
  await expect(phone.status).toContainText('6 damage to everything within 28 ft');
  await phone.tap('Dissect the wreck');
  await expect(phone.button(/wreck.*Car/i)).toHaveAttribute('aria-pressed', 'true');
  await phone.page.goBack();
  await phone.tap('Undo');
  await expect(phone.button('Operate')).toBeEnabled();
});

test('a power loop is refused, and a dead link is named', async ({ phone }) => {
  for (const name of ['Pump', 'Wheel']) {
    await phone.tap('Machines', 'New machine', 'By hand', 'Engine');
    await phone.type('Name', name);
    await phone.submit();
  }
  await phone.tap('Connect', /^Pump/, 'Pump', 'Connect', /^Wheel/);
  await expect(phone.page.getByRole('alert')).toContainText('That would make a loop');
  await phone.tap('Close', 'Switch off', 'Machines', /^Wheel/);
  await phone.sees('Pump is switched off.');
});

test('with a GM who keeps to paper, a run is a roll and one tap for their word', async ({ phone }) => {
  await phone.tap('Machines', 'New machine', 'The GM runs this one', /Frog squeezer/);
  await phone.sees('calls out the lowest of 3d6');
  const taps = await phone.tapsFor(async () => {
    await phone.rollWith('Roll', 5, 2, 6);
    await expect(phone.status).toContainText('Call out 2');
    await phone.tap('It goes wrong');
  });
  expect(taps).toBe(2);
  await expect(phone.status).toContainText('What comes out is bad');
  await phone.status.getByRole('button', { name: 'Undo' }).click();
  await expect(phone.status).toContainText('Call out 2');
  await phone.rollWith('Roll', 1, 1, 1);
  await phone.tap('Add words or damage first');
  await phone.type('What happens', 'The press snaps shut');
  await phone.tap('A catastrophe');
  await expect(phone.status).toContainText('The press snaps shut');
});
