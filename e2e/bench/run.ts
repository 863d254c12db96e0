import { cpus } from 'node:os';
import { test } from '@playwright/test';
import { generateCampaign } from '../support/campaign';
import { measureSearch, measureStart, measureTaps } from './play';
import { newRig } from './rig';
import { measureExports, measureMerge, measureRestore } from './transfer';

const SEED = Number(process.env.SEED ?? Math.floor(Math.random() * 1e9));
const SIZES = (process.env.SIZES ?? '100,10000,100000').split(',').map(Number);
const PARTS = process.env.PARTS ?? 'restore,start,taps,search,exports,merge';
const RUNS = { start: 15, taps: 5, search: 3, exports: 1 };

const RATIOS = [
  ['Start: until Roll works (ms)', 'Start: blank page (ms)', 'Start / blank page'],
  ['Start: until the dice and stakes are in (ms)', 'Start: blank page (ms)', 'Whole screen / blank page'],
  [
    'Search: Dexie .filter() scan (ms)',
    'Search: first use, the instant the Log opens (ms)',
    'Scan / first search, at once',
  ],
  [
    'Search: Dexie .filter() scan (ms)',
    'Search: first use, 1.5 s after it opens (ms)',
    'Scan / first search, after 1.5 s',
  ],
  ['Search: Dexie .filter() scan (ms)', 'Search: again (ms)', 'Scan / later search'],
  ['Restore (ms)', 'Restore: bulkAdd of the same rows (ms)', 'Restore / same rows'],
  ['Restore (ms)', 'Restore: bulkAdd of the entries alone, unindexed (ms)', 'Restore / entries alone'],
];

const median = (values) => values?.toSorted((first, second) => first - second)[Math.floor(values.length / 2)];

function print(samples) {
  const shown = (value, digits) =>
    Number.isFinite(value) ? value.toLocaleString('en', { maximumFractionDigits: digits }) : '';
  const medians = (label) => SIZES.map((size) => median(samples.get(label)?.[size]));
  const rows = [...samples.keys()].map((label) => {
    const values = medians(label);
    return [
      label,
      ...values.map((value) => shown(value, /\((kB|MB)\)/.test(label) ? 1 : 0)),
      shown(values.at(-1) / values[0], 2),
    ];
  });
  for (const [top, bottom, label] of RATIOS.filter(([needed]) => samples.has(needed))) {
    rows.push([label, ...medians(top).map((value, index) => `${shown(value / medians(bottom)[index], 2)}x`), '']);
  }
  const header = ['Median', ...SIZES.map((size) => shown(size, 0)), 'Largest / smallest'];
  console.log([header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n'));
}

test('benchmark', async () => {
  console.log(`Seed ${SEED}, on ${cpus().length} x ${cpus()[0].model}`);
  const samples = new Map();
  const noteFor = (size) => (label, value) => {
    if (!samples.has(label)) samples.set(label, Object.fromEntries(SIZES.map((each) => [each, []])));
    samples.get(label)[size].push(value);
    if (process.env.VERBOSE) console.log(size, label, Math.round(value));
  };

  const phones = [];
  for (const size of SIZES) {
    const campaign = await generateCampaign(size, SEED);
    phones.push(await newRig(campaign.backup));
    if (PARTS.includes('restore')) await measureRestore(campaign, noteFor(size));
    if (PARTS.includes('merge')) await measureMerge(campaign, noteFor(size));
  }
  for (const [part, measure] of Object.entries({
    start: measureStart,
    taps: measureTaps,
    search: measureSearch,
    exports: measureExports,
  })) {
    // Sizes take turns, so that a slow spell of the computer falls on all of them.
    for (let run = 0; PARTS.includes(part) && run < RUNS[part]; run++) {
      for (const [index, size] of SIZES.entries()) await measure(phones[index], noteFor(size));
    }
  }
  for (const phone of phones) await phone.remove();
  print(samples);
});
