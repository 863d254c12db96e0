import { type Body, type Footwork, isHandFull } from '../../actions/climbing/climbing';
import { editRoute, type RouteEdit } from '../../actions/climbing/routes';
import type { Member } from '../../actions/party/party';
import { BLANK_ROUTE } from '../../log/folds/climbing';
import type { Route } from '../../log/things/states';
import type { Identity } from '../../log/things/things';
import { type Draft, draftIn, lastChoice } from '../../state/choices/drafts';
import { sketchedRoute } from '../../state/choices/route';
import { act } from '../../state/writing/act';

/** A stored route, or the sketch of one that the first roll will store. */
export type Selected = Route & Partial<Identity>;

export function sketch(): Draft<Route> {
  return draftIn(sketchedRoute(), BLANK_ROUTE);
}

/** An overridden load is held as a difference, so that it follows what is dropped, picked up or undone. */
export function overridesFor(member: Member, route: Selected, { body }: Footwork): Draft<Body> {
  const held = lastChoice<Partial<Body>>('tab', `overrides.${member.id}`);
  const withSlots = (changes: Partial<Body> | undefined, convert: (slots: number) => number): typeof changes =>
    changes?.slots === undefined ? changes : { ...changes, slots: convert(changes.slots) };
  const absolute = {
    get value() {
      return withSlots(held.value, (extra) => Math.max(0, body.slots + extra));
    },
    set value(changes) {
      held.value = withSlots(changes, (slots) => slots - body.slots);
    },
  };
  return draftIn(absolute, { ...body, handFull: isHandFull(member, route) });
}

export function changeRoute(route: Selected, edit: RouteEdit): unknown {
  const { id } = route;
  if (id) return act((journal) => editRoute(journal, id, edit));
  return sketch().set({
    ...edit.set,
    studied: { ...route.studied, ...edit.studied },
    ropes: { ...route.ropes, ...edit.ropes },
    handsFull: { ...route.handsFull, ...edit.handsFull },
  });
}
