/** Scrolls down the log until the oldest entry shows. Returns the ids in the order that they came into the page. */
export function scrollWholeLog(page, oldestId) {
  return page.evaluate(async (oldest) => {
    const seen = [];
    let mostAtOnce = 0;
    while (seen.at(-1) !== oldest) {
      const ids = [...document.querySelectorAll('article')].map((article) => article.dataset.entry);
      seen.push(...ids.slice(ids.indexOf(seen.at(-1)) + 1));
      mostAtOnce = Math.max(mostAtOnce, ids.length);
      scrollBy(0, 2000);
      await new Promise(requestAnimationFrame);
    }
    return { seen, mostAtOnce };
  }, oldestId);
}
