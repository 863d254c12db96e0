import { type Body, isHandFull } from '../../actions/climbing/footwork';
import { turnClimber } from '../../actions/climbing/perches';
import { editRoute, type RouteEdit } from '../../actions/climbing/routes';
import type { Member } from '../../actions/party/party';
import type { Entry } from '../../log/entry';
import { BLANK_ROUTE, routeLabel } from '../../log/folds/climbing';
import type { RouteFields } from '../../log/schemas/climbing';
import { present } from '../../log/text';
import type { Route } from '../../log/things/states';
import type { Identity, Thing } from '../../log/things/things';
import type { Direction } from '../../rules/climbing/climbing';
import { type Draft, draftIn } from '../../state/choices/drafts';
import { climberOverrides, justTicked, selectRoute, sketchedRoute } from '../../state/choices/route';
import { notify } from '../../state/notices';
import { act } from '../../state/writing/act';
import { offerUndo } from '../../state/writing/undo';
import type { Journal } from '../../storage/journal';

/** A stored route, or the sketch of one that the first roll will store. */
export type Selected = Route & Partial<Identity>;

export function sketch(): Draft<Route> {
  return draftIn(sketchedRoute(), BLANK_ROUTE);
}

/** An overridden load is held as a difference, so that it follows what is dropped, picked up or undone. */
export function overridesFor(member: Member, route: Selected, body: Body): Draft<Body> {
  const held = climberOverrides();
  const withSlots = (changes: Partial<Body> | undefined, convert: (slots: number) => number): typeof changes =>
    changes?.slots === undefined ? changes : { ...changes, slots: convert(changes.slots) };
  const absolute = {
    get value() {
      return withSlots(held.value?.[member.id], (extra) => Math.max(0, body.slots + extra));
    },
    set value(changes) {
      held.value = { ...held.value, [member.id]: withSlots(changes, (slots) => slots - body.slots) };
    },
  };
  return draftIn(absolute, { ...body, handFull: isHandFull(member, route) });
}

function marksAfter(before: RouteEdit, edit: RouteEdit): Pick<Route, 'studied' | 'ropes' | 'handsFull'> {
  return {
    studied: { ...before.studied, ...edit.studied },
    ropes: { ...before.ropes, ...edit.ropes },
    handsFull: { ...before.handsFull, ...edit.handsFull },
  };
}

export function changeConditions(route: Selected, edit: RouteEdit): unknown {
  const { id } = route;
  if (!id) return sketch().set({ ...edit.set, ...marksAfter(route, edit) });
  const earlier = justTicked().value ?? {};
  justTicked().value = { set: { ...earlier.set, ...edit.set }, ...marksAfter(earlier, edit) };
  return act((journal) => editRoute(journal, id, edit));
}

/** Another kind or size is always another route. A line, study or a full hand goes with it only if just ticked. */
export function reshape(
  route: Selected,
  shape: Partial<Pick<RouteFields, 'kind' | 'direction' | 'length' | 'legs'>>,
): void {
  const { id } = route;
  const { kind, direction, length, legs, poor, dark, hostile, roped, ropes } = { ...route, ...shape };
  if (!id) {
    sketch().set(shape);
  } else if (kind !== route.kind || length !== route.length || legs !== route.legs) {
    const { set, studied = {}, handsFull = {} } = justTicked().value ?? {};
    const line = route.line && !!set?.line;
    selectRoute();
    sketch().set({ kind, direction, length, legs, poor, dark, hostile, roped, ropes, line, studied, handsFull });
    notify({
      text: `New route. The ${routeLabel(route)} is kept under Routes.`,
      action: { label: 'Back to it', run: () => selectRoute(id) },
    });
  }
}

/** Those of the chosen climbers who are on the route turn round where they are. The others set out this way. */
export function headFor(route: Selected, direction: Direction, chosen: readonly { perch?: Thing<'perch'> }[]): unknown {
  const { id } = route;
  if (!id) return sketch().set({ direction });
  const perches = present(chosen.map(({ perch }) => perch));
  const turning = perches.filter(({ stance }) => stance.direction !== direction);
  const someSetOut = perches.length === 0 || perches.length < chosen.length;
  async function turn(journal: Journal, routeId: string): Promise<Entry | undefined> {
    if (someSetOut) await editRoute(journal, routeId, { set: { direction } });
    let first: Entry | undefined;
    for (const perch of turning) {
      const turned = await turnClimber(journal, perch, first);
      first ??= turned;
    }
    return first;
  }
  return act(
    (journal) => turn(journal, id),
    (entry) => offerUndo(`Turned back ${direction}: ${turning.map(({ who }) => who.name).join(', ')}.`, entry),
  );
}
