/** Runs in the page. The keys of the search pages that are stored. */
export async function searchPageKeys() {
  const result = (request) => new Promise((done) => request.addEventListener('success', () => done(request.result)));
  const database = await result(indexedDB.open('bismuth'));
  const keys = await result(database.transaction('searchPages').objectStore('searchPages').getAllKeys());
  database.close();
  return keys;
}

/** Leaves the app alone until it has stopped storing search pages. Returns when it stored the last, by `Date.now`. */
export async function untilPagesAreStored({ page }) {
  const storedAt = (key) => Number(key.split('/').at(-1));
  for (let before = -1; ; await page.waitForTimeout(2500)) {
    const latest = Math.max(0, ...(await page.evaluate(searchPageKeys)).map(storedAt));
    if (latest === before) return latest;
    before = latest;
  }
}
