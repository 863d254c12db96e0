import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { STORES } from '../../src/storage/schema';
import { oldShareText } from '../../tests/support/old-share';
import { inNewTab, newRig, timeTap, withDexie } from './rig';

async function elapsed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** From choosing the file to the log on screen, preview included. */
function timeImport(phone, route, text, accept) {
  const file = join(phone.site.root, 'import.txt');
  writeFileSync(file, text);
  return inNewTab(phone, phone.site.url, async (tab) => {
    await tab.visit(route);
    const picker = tab.page.locator('[type=file]');
    await picker.waitFor({ state: 'attached' });
    const button = tab.page.locator('button', { hasText: accept });
    const reading = await elapsed(async () => {
      await picker.setInputFiles(file);
      await button.waitFor();
    });
    return reading + (await timeTap(tab, button, 'article'));
  });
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

export async function measureRestore({ backup }, note) {
  const phone = await newRig();
  note('Restore (ms)', await timeImport(phone, 'backup', backup, /^Restore$/));
  note(
    'Restore: bulkAdd of the same rows (ms)',
    await withDexie(phone, bulkAddSameRows, { stores: STORES, indexed: true }),
  );
  note(
    'Restore: bulkAdd of the entries alone, unindexed (ms)',
    await withDexie(phone, bulkAddSameRows, { indexed: false }),
  );
  await phone.remove();
}

export function measureExports(phone, note) {
  return inNewTab(phone, phone.site.url, async (tab) => {
    const timeDownload = async (name) => {
      await tab.button(name).waitFor();
      return elapsed(() => Promise.all([tab.page.waitForEvent('download'), tab.button(name).dispatchEvent('click')]));
    };
    await tab.tap('GM view');
    await tab.visit('backup');
    note('Backup (ms)', await timeDownload('Save a backup'));
    await tab.tap('Log');
    note('Open Recap (ms)', await timeTap(tab, tab.find('link', 'Recap'), '.log .subhead'));
    note('Export CSV (ms)', await timeDownload('Whole log as CSV'));
    note(
      'Export the campaign as Markdown (ms)',
      await elapsed(async () => {
        await tab.select('Of', 'The whole campaign');
        await timeDownload('Markdown');
      }),
    );
  });
}

export async function measureMerge({ entries, campaign }, note) {
  const phone = await newRig();
  note(
    'Merge a 1.0 share of the whole campaign (ms)',
    await timeImport(
      phone,
      'sync',
      oldShareText(
        campaign,
        entries.filter(({ secrecy }) => !secrecy),
      ),
      /^Add to/,
    ),
  );
  await inNewTab(phone, phone.site.url, async (tab) => {
    const last = entries.at(-1);
    const id = `${last.id.slice(0, 9)}zzz${last.id.slice(12)}`;
    await tab.visit('sync');
    await tab.upload(
      'Open a file',
      oldShareText(campaign, [{ id, at: last.at, kind: 'note', needs: [], data: { text: 'Stray' } }]),
    );
    await tab.tap(/^Add to/);
    await tab.visit('campaigns');
    await tab.sees('Shares added');
    const takeBack = tab.page.locator('.panel').getByRole('button', { name: 'Take back' }).first();
    note('Take back a share of one note (ms)', await timeTap(tab, takeBack, '.panel:has(h2)'));
  });
  await phone.remove();
}
