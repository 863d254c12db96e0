import type { Signal } from '@preact/signals';
import type { Route } from '../../log/things/states';
import { lastChoice } from './drafts';

/** The stored route that Climb shows. */
export function selectedRoute(): Signal<string | undefined> {
  return lastChoice('phone', 'route');
}

/** What has been chosen for a route that is not stored yet. */
export function sketchedRoute(): Signal<Partial<Route> | undefined> {
  return lastChoice('phone', 'sketch');
}

/** With no id, starts a clean sketch. */
export function selectRoute(id?: string): void {
  selectedRoute().value = id;
  sketchedRoute().value = undefined;
}
