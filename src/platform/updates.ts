import { signal } from '@preact/signals';
import type { Workbox } from 'workbox-window';

const RETRY_MS = 10_000;
const PATIENCE_MS = 60_000;

const workers = import.meta.env.DEV ? undefined : (navigator.serviceWorker as ServiceWorkerContainer | undefined);
const script = new URL('sw.js', location.href).href;

/** A site higher up the same origin may have a worker of its own in charge of this page. */
const ours = (worker?: ServiceWorker | null) => (worker?.scriptURL === script ? worker : undefined);

/** The worker that holds this page's version. */
let ownWorker = ours(workers?.controller);

export const startedFromCache: boolean = !!ownWorker;

type OfflineState = 'unavailable' | 'preparing' | 'incomplete' | 'ready';

/** `ready` means that the worker has just found every file in its cache. */
export const offline = signal<OfflineState>(workers ? 'preparing' : 'unavailable');

/** Set while a new version waits. Calling it lets that version take over. */
export const acceptUpdate = signal<(() => void) | undefined>(undefined);

/** This page should reload: a new version has taken over, or code that it failed to load has arrived. */
export const superseded = signal(false);

let neededNetwork = !startedFromCache;
let missedCode = false;
let retry: ReturnType<typeof setTimeout> | undefined;

let noteLoaded: (loading: Promise<unknown>) => void;
/** A request that reaches the old worker just as it stops makes Chrome put the takeover off for minutes. */
const screensLoaded = new Promise((resolve) => (noteLoaded = resolve));

const loadLibrary = () => import('workbox-window');

interface Registered {
  workbox: Workbox;
  registration?: ServiceWorkerRegistration;
}

let registered: Promise<Registered> | undefined;

/** Whether a worker's cache holds every file: as it is, or once it has fetched what it lost. */
async function isWhole(worker: ServiceWorker, type: 'CHECK' | 'REFILL'): Promise<boolean> {
  const { messageSW } = await loadLibrary();
  const silence = new Promise((over) => setTimeout(over, PATIENCE_MS));
  return (await Promise.race([messageSW(worker, { type }), silence])) === true;
}

async function offerUpdate({ workbox, registration }: Registered): Promise<void> {
  const next = registration?.active && registration.waiting;
  const canTakeOver = next && (await isWhole(next, 'REFILL'));
  if (next && next !== registration.waiting) return;
  acceptUpdate.value = canTakeOver ? () => screensLoaded.then(() => workbox.messageSkipWaiting()) : undefined;
}

async function register(): Promise<Registered> {
  const workbox = new (await loadLibrary()).Workbox(script);
  const registration = await workbox.register({ immediate: true });
  workbox.addEventListener('waiting', () => offerUpdate({ workbox, registration }));
  workbox.addEventListener('controlling', () => {
    if (ownWorker && ownWorker !== workers?.controller) superseded.value = true;
    else void checkOffline();
  });
  workbox.addEventListener('redundant', () => registration?.active || settle('incomplete'));
  // A Workbox stops following a registration once it has seen a later version, so the next check makes another.
  for (const outcome of ['installed', 'redundant'] as const) {
    workbox.addEventListener(outcome, () => (registered = undefined));
  }
  return { workbox, registration };
}

/** With no signal this fails, which is no news. */
function lookForUpdate(): void {
  registered ??= register();
  registered.then(({ workbox }) => workbox.update()).catch(() => undefined);
}

function settle(state: OfflineState): void {
  offline.value = state;
  clearTimeout(retry);
  if (state === 'preparing' || state === 'incomplete') retry = setTimeout(checkOffline, RETRY_MS);
  if (state === 'incomplete') neededNetwork = true;
  if (isNewlyReady() && missedCode) superseded.value = true;
}

async function repair(worker: ServiceWorker): Promise<OfflineState> {
  if (offline.value === 'ready' && !(await isWhole(worker, 'CHECK'))) offline.value = 'preparing';
  if (await isWhole(worker, 'REFILL')) return 'ready';
  // Once the host has a new version, the files that this one lacks are gone for good.
  if (acceptUpdate.value) acceptUpdate.value();
  else lookForUpdate();
  return 'incomplete';
}

/** Installs the app for offline use, or repairs it, and keeps trying until that has worked. */
export async function checkOffline(): Promise<void> {
  if (!workers) return;
  try {
    const found = await workers.getRegistration();
    const worker = ours(found?.active);
    ownWorker ??= worker;
    // A failed first install drops the registration, and so can another site.
    if (!worker && !ours(found?.installing)) registered = undefined;
    registered ??= register();
    registered.then(offerUpdate, () => (registered = undefined));
    // Registering can stall on a weak signal, so only a first install waits for it.
    if (worker) return settle(await repair(worker));
    settle(offline.value === 'incomplete' ? 'incomplete' : 'preparing');
    await registered;
  } catch (error) {
    // A TypeError is the network's. Anything else is the browser saying no.
    settle(error instanceof TypeError ? 'incomplete' : 'unavailable');
  }
}

/** Ready, which this page has not been all along. */
export function isNewlyReady(): boolean {
  return offline.value === 'ready' && neededNetwork;
}

/** No new version takes over until the page has finished `loading` its screens. */
export function watchOffline(loading: Promise<unknown>): Promise<void> {
  noteLoaded(loading);
  addEventListener('online', checkOffline);
  document.addEventListener('visibilitychange', () => {
    if (document.hidden || !workers) return;
    void checkOffline();
    // An installed app may stay open for weeks.
    lookForUpdate();
  });
  return checkOffline();
}

// A browser remembers a failed import for as long as the page lives.
addEventListener('vite:preloadError', () => {
  missedCode = true;
  void checkOffline();
});
