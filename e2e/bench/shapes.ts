import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from '@playwright/test';
import { OLD_WORD } from '../support/campaign';
import { inNewTab, newRig, timeTap } from './rig';
import { longNotes, withChain, withRuns, withTable } from './shaped-campaigns';
import { runs } from './sizes';
import { timeSearch } from './time-search';

const SEED = Number(process.env.SEED ?? Math.floor(Math.random() * 1e9));

/** Runs `measure` on a phone that holds the backup, and prints a Markdown row for each label that it notes. */
async function onPhone(backup, count, measure) {
  const [phone, samples] = [await newRig(backup), new Map()];
  const note = (label, value) => samples.set(label, [...(samples.get(label) ?? []), value]);
  for (let run = 0; run < count; run++) await measure(phone, note, run);
  await phone.remove();
  for (const [label, values] of samples) {
    const sorted = values
      .toSorted((first, second) => first - second)
      .map((value) => +value.toFixed(value < 50 ? 1 : 0));
    console.log(`| ${label} | ${sorted[Math.floor(sorted.length / 2)]} | ${sorted.join(', ')} |`);
  }
}

/** In a fresh, slowed tab, which has been open for as long as people take to reach for a button. */
function afterLaunch(phone, work) {
  return inNewTab(phone, phone.site.url, async (tab) => {
    await tab.page.waitForTimeout(1000);
    return work(tab);
  });
}

async function heapOf({ devtools }) {
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize = 0 } = await devtools.send('Runtime.getHeapUsage');
  return (usedSize + backingStorageSize) / 1e6;
}

/** The most memory that any tab's process has held. Only Linux tells. */
async function peakOf({ context }) {
  const devtools = await context.browser().newBrowserCDPSession();
  const tabs = (await devtools.send('SystemInfo.getProcessInfo')).processInfo.filter(({ type }) => type === 'renderer');
  const peaks = tabs.map(({ id }) => /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))[1]);
  return (Math.max(...peaks) * 1024) / 1e6;
}

async function chooseParts(tab, parts) {
  const files = parts.map((_, index) => join(tab.site.root, `part-${index}.txt`));
  for (const [index, part] of parts.entries()) writeFileSync(files[index], await part.bytes());
  await tab.visit('backup');
  await tab.page.locator('[type=file]').setInputFiles(files);
  await tab.button('Restore').waitFor();
}

async function searchAtOnce(tab) {
  await tab.tap('Log');
  await tab.page.locator('article').first().waitFor();
  return tab.page.evaluate(timeSearch, OLD_WORD);
}

test.beforeAll(() => console.log(`Seed ${SEED}\n| What | Median | Samples |\n| --- | --- | --- |`));

for (const length of [2, 50, 500]) {
  test(`a power chain of ${length}`, async () =>
    onPhone(await withChain(length, SEED), runs(3), (phone, note) =>
      afterLaunch(phone, async (tab) => {
        const time = async (label, control, selector) =>
          note(`Chain of ${length}: ${label} (ms)`, await timeTap(tab, control, selector));
        await tab.tap('GM view');
        await time('open Machines', tab.find('link', 'Machines'), '.rounds ~ .panel .item');
        await time('Next round', tab.button('Next round'), '.rounds p');
        await time('open its last link', tab.find('link', new RegExp(`^Link ${length - 1}\\b`)), '.chain');
        await time('Connect', tab.button('Connect'), 'dialog[open] ul:first-of-type li');
      }),
    ));
}

test('a machine with 5,000 runs', async () =>
  onPhone(await withRuns(5000, SEED), 1, (phone, note) =>
    afterLaunch(phone, async (tab) => {
      const time = async (label, control, selector, options) =>
        note(`5,000 runs: ${label} (ms)`, await timeTap(tab, control, selector, options));
      await tab.tap('GM view', 'Machines');
      await time('open the machine', tab.find('link', /^Forge/), 'article');
      await tab.tap('Log', 'Filters', 'Oldest first');
      const first = tab.articles.filter({ hasText: /Found.*Forge/ }).first();
      await time('open its first entry', first.getByRole('button'), '.entry-details .entry-wide');
      await tab.page.evaluate(() => {
        addEventListener('click', () => {
          const began = performance.now();
          window.progressShown = window.paintedWhen(() => document.querySelector('progress')).then((at) => at - began);
        });
      });
      await time('Undo', first.getByRole('button', { name: 'Undo', exact: true }), '.entry.void');
      note('5,000 runs: until Undo shows progress (ms)', await tab.page.evaluate(() => window.progressShown));
    }),
  ));

test('a table of 2,000 rows', async () =>
  onPhone(await withTable(2000, SEED), runs(3), (phone, note, run) =>
    afterLaunch(phone, async (tab) => {
      await tab.tap('GM view');
      await tab.visit('tables');
      note('2,000 rows: open (ms)', await timeTap(tab, tab.find('link', /^Long table/), '.table-row'));
      await tab.type('Text of row 1', `Edit ${run}`);
      note('2,000 rows: save an edit (ms)', await timeTap(tab, tab.button('Save table'), '.item'));
      note('2,000 rows: what the edit stores (kB)', JSON.stringify((await tab.stored()).at(-1)).length / 1000);
    }),
  ));

test('2,000 long notes', async () => {
  const [file] = await longNotes(2000, SEED);
  await onPhone(await file.text(), 1, (phone, note) =>
    inNewTab(phone, phone.site.url, async (tab) => {
      const { first, again } = await searchAtOnce(tab);
      note('2,000 long notes: first search (ms)', first);
      note('2,000 long notes: searching again (ms)', again);
      note('2,000 long notes: heap and buffers (MB)', await heapOf(tab));
    }),
  );
});

test('a backup of 100 MB', async () => {
  test.skip(process.platform !== 'linux', 'It reads memory from /proc');
  const parts = await longNotes(10_000, SEED);
  await onPhone(undefined, 1, async (phone, note) => {
    await inNewTab(phone, phone.site.url, async (tab) => {
      note('100 MB backup: peak memory before choosing it (MB)', await peakOf(tab));
      await chooseParts(tab, parts);
      note('100 MB backup: peak memory by the preview (MB)', await peakOf(tab));
      note('100 MB backup: restore (ms)', await timeTap(tab, tab.button('Restore'), 'article'));
      note('100 MB backup: peak memory by the end (MB)', await peakOf(tab));
    });
    await afterLaunch(phone, async (tab) => {
      await tab.visit('backup');
      const save = tab.button('Save a backup');
      note('100 MB backup: save (ms)', await timeTap(tab, save, '.callout [role=status]'));
      note('100 MB backup: parts', await tab.button(/^Part \d+$/).count());
    });
  });
});
