import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { test } from '@playwright/test';
import { inNewTab, newRig, timeTap } from './rig';

const RUNS = Number(process.env.RUNS ?? 3);
const THINGS = (process.env.THINGS ?? '40,500,2000').split(',').map(Number);
const PROSE = 'Condensation ticks off the ductwork, and the floor plates have been prised up and put back badly. ';

/** A room of four things. At 500 rooms, the prose brings the text to just under 1 MB. */
function room(number) {
  return `${number}. Hall ${number}: ${PROSE.repeat(8)}
${PROSE.repeat(9)}
Drone ${number} (type ${number % 40}) HD 3, AC as chain, Att rivet gun 1d8. Purpose: guards hall ${number}. Major: rivet gun
Shaft ${number}: 120ft up, dark. Live wires: 1d6 on failure.
Press ${number} (Health 3)
`;
}

const notesOf = (rooms) => `# The Stacks\n${Array.from({ length: rooms }, (_, at) => room(at + 1)).join('\n')}`;

/** Milliseconds from an input's event until an element matches `selector`, and that is painted. */
function timeInput(input, selector, value) {
  return input.evaluate(
    (element, [watched, text]) =>
      window.timed(
        () => {
          element.value = text;
          element.dispatchEvent(new Event('input', { bubbles: true }));
        },
        () => document.querySelector(watched),
      ),
    [selector, value],
  );
}

/** From the keys that paste it until an element matches `selector`, and that is painted. */
async function timePaste({ page }, box, text, selector = '.prep-passage') {
  await box.focus();
  await page.evaluate(
    ([copied, watched]) => {
      const isRead = () => document.querySelector(watched);
      window.pasteRead = new Promise((done) =>
        addEventListener('keydown', ({ key }) => key === 'v' && done(window.timed(() => {}, isRead)), true),
      );
      return navigator.clipboard.writeText(copied);
    },
    [text, selector],
  );
  await page.keyboard.press('ControlOrMeta+v');
  return page.evaluate(() => window.pasteRead);
}

async function timeFile(tab, text) {
  const file = join(tab.site.root, 'notes.md');
  writeFileSync(file, text);
  await tab.page.evaluate(() => {
    const isRead = () => document.querySelector('.prep-passage');
    window.fileRead = new Promise((done) =>
      addEventListener('change', () => done(window.timed(() => {}, isRead)), true),
    );
  });
  await tab.page.locator('input[type=file]').setInputFiles(file);
  return tab.page.evaluate(() => window.fileRead);
}

async function measure(tab, text, note) {
  const add = () => timeTap(tab, tab.button('Add to prep'), '.prep-thing');
  await tab.tap('GM view', 'Prep', 'Paste notes');
  note('Open the file, until the preview', await timeFile(tab, text));
  note('Add to prep', await add());
  note('Undo that', await timeTap(tab, tab.button('Undo'), '.prep-thing', { until: 'gone' }));

  await tab.tap('Paste notes');
  note('Paste, until the preview', await timePaste(tab, tab.find('textbox', 'Notes'), text));
  await add();
  await tab.tap('Dissect');
  note('Open Prep', await timeTap(tab, tab.find('link', 'Prep'), '.prep-thing'));
  note('Reveal a room', await timeTap(tab, tab.button('Reveal room 1'), '.prep-thing.revealed'));
  note(
    'First search',
    await timeInput(tab.find('searchbox', 'Search prep'), '[aria-label="Drone 9"]:only-child', 'drone 9 guards'),
  );
  await tab.tap('Paste notes');
  const corrected = text.replace('120ft', '110ft');
  note(
    'Paste it again, until its changes are listed (500 things: 1 s)',
    await timePaste(tab, tab.find('textbox', 'Notes'), corrected, '.prep-changes li'),
  );
  await tab.sees('1 change');
  note('Add it again, corrected', await add());
}

test('prep', async () => {
  console.log(`On ${cpus().length} x ${cpus()[0].model}, slowed 4x. Medians of ${RUNS}, in ms.`);
  const medians = {};
  for (const things of THINGS) {
    const text = notesOf(things / 4);
    const samples = new Map();
    for (let run = 0; run < RUNS; run++) {
      const phone = await newRig();
      const note = (label, value) => samples.set(label, [...(samples.get(label) ?? []), value]);
      await inNewTab(phone, phone.site.url, (tab) => measure(tab, text, note));
      await phone.remove();
    }
    for (const [label, values] of samples) {
      const median = values.toSorted((first, second) => first - second)[Math.floor(RUNS / 2)];
      medians[label] = {
        ...medians[label],
        [`${things} things, ${Math.round(text.length / 1000)} kB`]: Math.round(median),
      };
    }
  }
  console.table(medians);
});
