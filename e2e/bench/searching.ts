// These run inside the page.

export async function timeSearch(word) {
  const box = document.querySelector('[type=search]');
  const type = (text) => {
    box.focus();
    box.value = text;
    box.dispatchEvent(new Event('input'));
  };
  const found = () => document.querySelector('article')?.textContent.includes(word);
  let longestTask = 0;
  new PerformanceObserver((tasks) => {
    longestTask = Math.max(longestTask, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });

  const isWhole = () => document.querySelector('.log').textContent.includes('Matching entries') && found();
  const [whole, first] = await Promise.all([window.timed(() => {}, isWhole), window.timed(() => type(word), found)]);
  await window.timed(
    () => type('no-such-word'),
    () => document.body.textContent.includes('Nothing matches'),
  );
  const again = await window.timed(() => type(word), found);
  type('');
  return { first, whole, again, longestTask };
}

export async function filterScan(word) {
  const database = await new Dexie('bismuth').open();
  const began = performance.now();
  await database
    .table('entries')
    .reverse()
    .filter(({ entry }) => JSON.stringify(entry.data).toLowerCase().includes(word))
    .limit(16)
    .toArray();
  return performance.now() - began;
}

/** As a share or an upgrade from 1.0 leaves them. */
export async function dropPages() {
  await (await new Dexie('bismuth').open()).table('searchPages').clear();
}

/** Gives every page another edition, which is what a new release or a character's new name comes to. */
export async function outdatePages() {
  const table = (await new Dexie('bismuth').open()).table('searchPages');
  const pages = await table.toArray();
  await table.clear();
  await table.bulkPut(pages.map((page) => ({ ...page, key: page.key.split('/').with(-2, 'outdated').join('/') })));
}
