import { signal } from '@preact/signals';

const RETRY_MS = 10_000;
const PATIENCE_MS = 60_000;

const workers = import.meta.env.DEV ? undefined : (navigator.serviceWorker as ServiceWorkerContainer | undefined);
const script = new URL('sw.js', location.href).href;

/** A site higher up the same origin may have a worker of its own in charge of this page. */
export const startedFromCache: boolean = workers?.controller?.scriptURL === script;

/** `ready` means that the worker has just found every file in its cache. */
export const offline = signal<'unavailable' | 'preparing' | 'incomplete' | 'ready'>(
  workers ? 'preparing' : 'unavailable',
);

/** Set while a new version waits. Calling it lets that version take over. */
export const acceptUpdate = signal<(() => void) | undefined>(undefined);

/** This page should reload: a new version has taken over, or code that it failed to load has arrived. */
export const superseded = signal(false);

let hadWorker = startedFromCache;
let neededNetwork = !startedFromCache;
let missedCode = false;
let retry: ReturnType<typeof setTimeout> | undefined;

let noteLoaded: (loading: Promise<unknown>) => void;
/** A request that reaches the old worker just as it stops makes Chrome put the takeover off for minutes. */
const screensLoaded = new Promise((resolve) => (noteLoaded = resolve));

/** Waits for a worker to get somewhere, and has it fetch whatever its cache has lost. True if it then has it all. */
async function isComplete(worker: ServiceWorker | null, once: 'installed' | 'activated'): Promise<boolean> {
  while (worker && worker.state !== once && worker.state !== 'redundant') {
    await new Promise((changed) => worker.addEventListener('statechange', changed, { once: true }));
  }
  if (worker?.state !== once) return false;
  return new Promise((answer) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => {
      if (data !== 'fetching') answer(data);
      else if (once === 'activated' && offline.value === 'ready') offline.value = 'preparing';
    };
    worker.postMessage({ type: 'REFILL' }, [port2]);
    setTimeout(answer, PATIENCE_MS, false);
  });
}

async function offerUpdate({ active, installing, waiting }: ServiceWorkerRegistration): Promise<void> {
  const next = installing ?? waiting;
  const isWhole = active && (await isComplete(next, 'installed'));
  acceptUpdate.value = isWhole
    ? () => screensLoaded.then(() => next?.postMessage({ type: 'SKIP_WAITING' }))
    : undefined;
}

/** With no signal this fails, which is no news. */
async function lookForUpdate(): Promise<void> {
  await (await workers?.getRegistration())?.update().catch(() => undefined);
}

/** Installs the app for offline use, or repairs it, and keeps trying until that has worked. */
export async function checkOffline(): Promise<void> {
  if (!workers) return;
  try {
    // A failed first install drops the registration, and so can another site.
    const registration = await workers.register(script);
    registration.onupdatefound = () => offerUpdate(registration);
    void offerUpdate(registration);
    const worker = registration.active ?? registration.waiting ?? registration.installing;
    offline.value = (await isComplete(worker, 'activated')) ? 'ready' : 'incomplete';
    hadWorker ||= !!registration.active;
  } catch (error) {
    // A TypeError is the network's. Anything else is the browser saying no.
    offline.value = error instanceof TypeError ? 'incomplete' : 'unavailable';
  }
  clearTimeout(retry);
  if (offline.value === 'incomplete') {
    neededNetwork = true;
    // Once the host has a new version, the files that this one lacks are gone for good.
    if (acceptUpdate.value) acceptUpdate.value();
    else void lookForUpdate();
    retry = setTimeout(checkOffline, RETRY_MS);
  }
  if (isNewlyReady() && missedCode) superseded.value = true;
}

/** Ready, which this page has not been all along. */
export function isNewlyReady(): boolean {
  return offline.value === 'ready' && neededNetwork;
}

/** No new version takes over until the page has finished `loading` its screens. */
export function watchOffline(loading: Promise<unknown>): Promise<void> {
  noteLoaded(loading);
  workers?.addEventListener('controllerchange', () => {
    if (hadWorker) superseded.value = true;
  });
  addEventListener('online', checkOffline);
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) return;
    void checkOffline();
    // An installed app may stay open for weeks.
    void lookForUpdate();
  });
  return checkOffline();
}

// A browser remembers a failed import for as long as the page lives.
addEventListener('vite:preloadError', () => {
  missedCode = true;
  void checkOffline();
});
