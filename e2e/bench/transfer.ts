import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { STORES } from '../../src/storage/schema';
import { inNewTab, newRig, timeTap, withDexie } from './rig';
import { test } from './sizes';

/** Past this the baselines take minutes, and are run only with `SLOW=1`. */
const LARGEST_COMPARED = process.env.SLOW ? Infinity : 10_000;

/** From choosing the file until the log is painted, less the time that the preview waits for a tap. */
async function timeImport(tab, route, text, accept) {
  const file = join(tab.site.root, 'import.txt');
  writeFileSync(file, text);
  await tab.visit(route);
  await tab.page.evaluate((label) => {
    const isOffered = () =>
      [...document.querySelectorAll('button')].some((button) => button.textContent.startsWith(label));
    window.checked = new Promise((done) =>
      addEventListener('change', () => done(window.timed(() => {}, isOffered)), true),
    );
  }, accept);
  await tab.page.locator('[type=file]').setInputFiles(file);
  return (
    (await tab.page.evaluate(() => window.checked)) +
    (await timeTap(tab, tab.button(new RegExp(`^${accept}`)), 'article'))
  );
}

/** Copies the rows that the restore wrote into an empty database, with the app's indexes or with none. */
async function bulkAddSameRows({ stores, indexed }) {
  const source = await new Dexie('bismuth').open();
  const names = indexed ? ['entries', 'things'] : ['entries'];
  const rows = await Promise.all(names.map((name) => source.table(name).toArray()));
  const copy = new Dexie('copy', { chromeTransactionDurability: 'strict' });
  copy.version(1).stores(indexed ? stores : { entries: 'id' });
  await copy.open();
  const began = performance.now();
  await copy.transaction('rw', names, () =>
    names.map((name, index) => copy.table(name).bulkAdd(indexed ? rows[index] : rows[index].map(({ entry }) => entry))),
  );
  const took = performance.now() - began;
  await copy.delete();
  return took;
}

async function measureRestore({ size, backup }, note) {
  const phone = await newRig();
  const restore = await inNewTab(phone, phone.site.url, (tab) => timeImport(tab, 'backup', backup, 'Restore'));
  note('Restore (ms)', restore);
  const baselines = size > LARGEST_COMPARED ? {} : { 'the same rows': true, 'the entries alone, unindexed': false };
  for (const [rows, indexed] of Object.entries(baselines)) {
    const baseline = await withDexie(phone, bulkAddSameRows, { stores: STORES, indexed });
    note(`bulkAdd of ${rows} (ms)`, baseline);
    note(`Restore / bulkAdd of ${rows}`, restore / baseline);
  }
  await phone.remove();
}

async function elapsed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** A download is the browser's to show, so these are timed from outside the page, driver's delays and all. */
function measureExports(phone, note) {
  return inNewTab(phone, phone.site.url, async (tab) => {
    const timeDownload = async (name) => {
      await tab.button(name).waitFor();
      return elapsed(() => Promise.all([tab.page.waitForEvent('download'), tab.button(name).dispatchEvent('click')]));
    };
    await tab.tap('GM view');
    await tab.visit('backup');
    note(
      'Backup, until it is ready to save (ms)',
      await timeTap(tab, tab.button('Save a backup'), '.callout [role=status]'),
    );
    await tab.tap('Log');
    note('Open Recap (ms)', await timeTap(tab, tab.find('link', 'Recap'), '.recap-totals'));
    note('Export CSV (ms)', await timeDownload('Whole log as CSV'));
    const markdown = await elapsed(async () => {
      await tab.select('Of', 'The whole campaign');
      await timeDownload('Markdown');
    });
    note('Export the campaign as Markdown (ms)', markdown);
  });
}

test('backups and exports', ({ inTurns }) => inTurns(1, measureExports));

test('restoring', async ({ campaigns, figures }) => {
  for (const campaign of campaigns) {
    await measureRestore(campaign, figures.at(campaign.size));
  }
});
