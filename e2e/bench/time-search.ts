/** It runs inside the page. */
export async function timeSearch(word) {
  const box = document.querySelector('[type=search]');
  const type = (text) => {
    box.focus();
    box.value = text;
    box.dispatchEvent(new Event('input'));
  };
  const says = (words) => document.querySelector('.log').textContent.includes(words);
  const found = () =>
    !document.querySelector('.log textarea') && document.querySelector('article')?.textContent.includes(word);
  let longestTask = 0;
  new PerformanceObserver((tasks) => {
    longestTask = Math.max(longestTask, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });

  const isWhole = () => says('Matching entries') && found();
  const [whole, first] = await Promise.all([window.timed(() => {}, isWhole), window.timed(() => type(word), found)]);
  await window.timed(
    () => type('no-such-word'),
    () => says('Nothing matches'),
  );
  const again = await window.timed(() => type(word), found);
  type('');
  return { first, whole, again, longestTask };
}
