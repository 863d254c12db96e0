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

  const first = await window.timed(() => type(word), found);
  await window.timed(
    () => type('no-such-word'),
    () => document.body.textContent.includes('Nothing matches'),
  );
  const again = await window.timed(() => type(word), found);
  type('');
  return { first, again, longestTask };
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
