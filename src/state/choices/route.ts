import type { Signal } from '@preact/signals';
import type { Body } from '../../actions/climbing/footwork';
import type { RouteEdit } from '../../actions/climbing/routes';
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

/** By climber, what is overridden for their next roll on the route in hand. */
export function climberOverrides(): Signal<Record<string, Partial<Body> | undefined> | undefined> {
  return lastChoice('tab', 'overrides');
}

/** The conditions ticked on the stored route since it was chosen or last rolled on. */
export function justTicked(): Signal<RouteEdit | undefined> {
  return lastChoice('tab', 'ticked');
}

/** With no id, starts a clean sketch. */
export function selectRoute(id?: string): void {
  if (!id || id !== selectedRoute().value) {
    climberOverrides().value = undefined;
    justTicked().value = undefined;
  }
  selectedRoute().value = id;
  sketchedRoute().value = undefined;
}
