import type { ComponentType } from 'preact';
import { afterStart } from '../state/after-start';
import { lazy } from '../ui/lazy';

/** For what the first screen can do without. It comes with the tabs, and is left out if they cannot be fetched. */
export function extra<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return lazy(() => afterStart.then(load).catch(() => () => null));
}

export const SalvageIcon = extra(async () => (await import('../ui/pictures/Emblems')).SalvageIcon);

export const MajorEmblem = extra(async () => (await import('../ui/pictures/Emblems')).MajorEmblem);

export const LeftOffLink = extra(async () => (await import('./LeftOffLink')).LeftOffLink);
