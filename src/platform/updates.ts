import { signal } from '@preact/signals';

const hasWorkers = 'serviceWorker' in navigator;

export const offline = signal<'unavailable' | 'preparing' | 'ready'>(
  hasWorkers ? (navigator.serviceWorker.controller ? 'ready' : 'preparing') : 'unavailable',
);

/** Set while a new version waits. Calling it lets that version take over. */
export const acceptUpdate = signal<(() => void) | undefined>(undefined);

/** A new version has taken over, at a tap in this tab or another, and this page should reload. */
export const superseded = signal(false);

export async function watchForUpdates(onFirstReady: () => void): Promise<void> {
  if (!hasWorkers || import.meta.env.DEV) return;
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    if (offline.value === 'ready') superseded.value = true;
    else onFirstReady();
    offline.value = 'ready';
  });
  const { Workbox } = await import('workbox-window');
  const workbox = new Workbox('./sw.js');
  workbox.addEventListener('waiting', () => {
    acceptUpdate.value = () => workbox.messageSkipWaiting();
  });
  const registration = await workbox.register().catch(() => undefined);
  // A hard reload bypasses a worker that is in place all the same.
  if (!registration) offline.value = 'unavailable';
  else if (registration.active?.state === 'activated') offline.value = 'ready';
  // An installed app may stay open for weeks. With no signal the check fails, which is no news.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration?.update().catch(() => undefined);
  });
}
