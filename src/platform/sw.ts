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

// Other sites may share this origin, so the worker answers for the app's own files alone and deletes no other cache.
const precache = new PrecacheController();
precache.precache(self.__WB_MANIFEST);
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));

async function refetch(url: string, key: string, cache: Cache): Promise<void> {
  const response = await fetch(url, { cache: 'reload' });
  if (!response.ok) throw new Error(`${response.status} for ${url}`);
  // Some hosts redirect index.html to its folder, and a page cannot be opened from a redirected response.
  await cache.put(key, response.redirected ? await copyResponse(response) : response);
}

/** Those other sites often delete every cache that they do not know. True once nothing is missing. */
async function refill(): Promise<boolean> {
  const cache = await caches.open(cacheNames.precache);
  const held = new Set((await cache.keys()).map((request) => request.url));
  const missing = [...precache.getURLsToCacheKeys()].filter(([, key]) => !held.has(key));
  const refetched = await Promise.allSettled(missing.map(([url, key]) => refetch(url, key, cache)));
  return refetched.every(({ status }) => status === 'fulfilled');
}

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) => {
  const reply = (complete: boolean): void => event.ports[0]?.postMessage(complete);
  if (event.data?.type === 'SKIP_WAITING') void self.skipWaiting();
  if (event.data?.type === 'REFILL') event.waitUntil(refill().then(reply, () => reply(false)));
});
