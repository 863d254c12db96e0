import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatShareText, packShare } from '../../src/exchange/share';
import { STORES } from '../../src/storage/schema';
import { film, pointCameraAt } from '../support/camera';
import { generateEvening } from '../support/campaign';
import { inNewTab, newRig, slowDown, timeTap, withDexie } from './rig';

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
    await tab.tap('Log');
    note('Open Share (ms)', await timeTap(tab, tab.button('Share'), '.share-code'));
  });
}

export async function measureMerge({ entries, campaign }, note) {
  const phone = await newRig();
  note(
    'Merge the whole campaign (ms)',
    await timeImport(phone, 'scan', formatShareText(await packShare({ from: campaign, entries })), /^Add to/),
  );
  await phone.remove();
}

/** From the tap on Scan to the preview, for a share of at least 50 public entries. */
export async function measureCamera(seed, runs, note) {
  const { backup, entries } = await generateEvening(50, seed);
  const [sender, receiver] = [await newRig(backup), await newRig()];
  await sender.page.goto(sender.site.url);
  await sender.tap('Log', 'Share');
  await sender.select('What to share', 'This evening');
  await pointCameraAt(receiver, await film(sender, 60));
  await sender.remove();
  await slowDown(receiver.page);
  note('QR: entries in the share', entries.filter(({ secrecy }) => !secrecy).length);
  for (let run = 0; run < runs; run++) {
    await receiver.page.reload();
    await receiver.tap('Log');
    note('QR: Scan to preview (ms)', await timeTap(receiver, receiver.button('Scan'), '.share-accept'));
  }
  await receiver.remove();
}
