import { cacheNames, copyResponse } from 'workbox-core';
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

// TypeScript cannot hold a worker's globals and a page's in one project, so these are the few that are used.
declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: string,
    listen: (event: MessageEvent & { waitUntil(work: Promise<void>): void }) => void,
  ): void;
};

/** A host may have another version's page, midway through an upload or after it, and may send a page for a file it lacks. */
async function isOfThisVersion(url: string, response: Response): Promise<boolean> {
  if (!response.ok) return false;
  if (!url.endsWith('.html')) return !response.headers.get('content-type')?.startsWith('text/html');
  const linked = (await response.clone().text()).match(/\.\/assets\/[\w.-]+/g);
  return !!linked?.every((path) => precache.getCacheKeyForURL(path));
}

// Other sites may share this origin, so the worker answers for the app's own files alone and deletes no other cache.
const precache: PrecacheController = new PrecacheController({
  plugins: [
    {
      cacheWillUpdate: async ({ request, response }) =>
        (await isOfThisVersion(request.url, response)) ? response : null,
    },
  ],
});
precache.precache(self.__WB_MANIFEST);
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));

async function refetch(url: string, key: string): Promise<void> {
  const response = await fetch(url, { cache: 'reload' });
  if (!(await isOfThisVersion(url, response))) throw new Error(`The host no longer has ${url}`);
  const cache = await caches.open(cacheNames.precache);
  // Some hosts redirect index.html to its folder, and a page cannot be opened from a redirected response.
  await cache.put(key, response.redirected ? await copyResponse(response) : response);
}

/** Those other sites often delete every cache that they do not know. */
async function missingFiles(): Promise<[url: string, key: string][]> {
  const cache = await caches.open(cacheNames.precache);
  const held = new Set((await cache.keys()).map((request) => request.url));
  return [...precache.getURLsToCacheKeys()].filter(([, key]) => !held.has(key));
}

/** True once nothing is missing. */
async function refill(): Promise<boolean> {
  const refetched = await Promise.allSettled((await missingFiles()).map(([url, key]) => refetch(url, key)));
  return refetched.every(({ status }) => status === 'fulfilled');
}

/** Taking over reloads every tab, and with files missing and no signal they would not come back. */
async function takeOver(): Promise<void> {
  if (await refill()) void self.skipWaiting();
}

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) => {
  const reply = (isWhole: Promise<boolean>): void =>
    event.waitUntil(isWhole.catch(() => false).then((answer) => event.ports[0]?.postMessage(answer)));
  // The pages of earlier releases send the first two to a waiting worker.
  if (event.data?.type === 'SKIP_WAITING') event.waitUntil(takeOver());
  if (event.data?.type === 'REFILL') reply(refill());
  if (event.data?.type === 'CHECK') reply(missingFiles().then(({ length }) => length === 0));
});
