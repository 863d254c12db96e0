import { cpus } from 'node:os';
import { test as base } from '@playwright/test';
import { generateCampaign } from '../support/campaign';
import { newRig } from './rig';

const SEED = Number(process.env.SEED ?? Math.floor(Math.random() * 1e9));
const SIZES = (process.env.SIZES ?? '100,10000,100000').split(',').map(Number);

/** The `dist` of another release, to be timed in turns with this one. */
const { AGAINST } = process.env;

export const runs = (usual) => Number(process.env.RUNS ?? usual);

const median = (values) => values?.toSorted((first, second) => first - second)[Math.floor(values.length / 2)];

const shown = (value, digits) =>
  Number.isFinite(value) ? value.toLocaleString('en', { maximumFractionDigits: digits }) : '';

/** Samples by label and size of campaign, printed as a Markdown table of medians. */
class Figures {
  samples = new Map();

  /** A function that notes a sample at one size. */
  at(size) {
    return (label, value) => {
      const bySize = this.samples.get(label) ?? {};
      this.samples.set(label, { ...bySize, [size]: [...(bySize[size] ?? []), value] });
      if (process.env.VERBOSE) console.log(size, label, shown(value, 2));
    };
  }

  print() {
    const rows = [...this.samples].map(([label, bySize]) => {
      const medians = SIZES.map((size) => median(bySize[size]));
      const digits = label.endsWith('(ms)') ? 0 : 2;
      return [label, ...medians.map((value) => shown(value, digits)), shown(medians.at(-1) / medians[0], 2)];
    });
    const header = ['Median', ...SIZES.map((size) => shown(size, 0)), 'Largest / smallest'];
    console.log([header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n'));
  }
}

/** A campaign of each size, and a phone that holds it. Both are made once, for all the files that use them. */
export const test = base.extend({
  campaigns: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      console.log(`Seed ${SEED}, on ${cpus().length} x ${cpus()[0].model}`);
      const campaigns = [];
      for (const size of SIZES) campaigns.push({ size, ...(await generateCampaign(size, SEED)) });
      await use(campaigns);
    },
    { scope: 'worker', timeout: 0 },
  ],
  phones: [
    async ({ campaigns }, use) => {
      const phones = [];
      for (const { size, backup } of campaigns) {
        phones.push(Object.assign(await newRig(backup), { size, prefix: '' }));
        if (AGAINST) phones.push(Object.assign(await newRig(backup, AGAINST), { size, prefix: 'The other build: ' }));
      }
      await use(phones);
      for (const phone of phones) await phone.remove();
    },
    { scope: 'worker', timeout: 0 },
  ],
  // biome-ignore lint/correctness/noEmptyPattern: as above
  figures: async ({}, use) => {
    const figures = new Figures();
    await use(figures);
    figures.print();
  },
  /** Sizes take turns, so that a slow spell of the computer falls on all of them. */
  inTurns: ({ phones, figures }, use) =>
    use(async (count, measure) => {
      for (let run = 0; run < count; run++) {
        for (const phone of phones) {
          await measure(phone, (label, value) => figures.at(phone.size)(phone.prefix + label, value), run);
        }
      }
    }),
});
