import { changedFields, type Entry, isEmpty } from '../../log/entry';
import { BLANK_ROUTE } from '../../log/folds/climbing';
import { BLANK_CARD } from '../../log/folds/machines';
import { nameKey } from '../../log/text';
import type { MachinePlan, PlanKind, RoutePlan } from '../../log/things/plans';
import type { Thing } from '../../log/things/things';
import { rollTotal } from '../../rules/dice/dice';
import type { Journal } from '../../storage/journal';
import { createRoute, editRoute, writeHazard } from '../climbing/routes';
import { removeCarcass } from '../dissection/carcasses';
import { editMachine, writeMachine } from '../machines/machines';
import type { Prepared } from './prepared';

// Each of these makes a thing in hiding, or corrects the one that is there without resetting what has been played.

export async function storeRoute(journal: Journal, { name, shape }: RoutePlan, old?: Prepared): Promise<string> {
  if (old?.plan.kind !== 'route') return createRoute(journal, { ...BLANK_ROUTE, name, ...shape }, { hidden: true });
  // Players set lines, bring lights and turn back.
  const { line: _line, dark: _dark, direction: _direction, ...lasting } = shape;
  const set = changedFields({ name: old.plan.name, ...old.plan.shape }, { name, ...(old.hidden ? shape : lasting) });
  if (!isEmpty(set)) await editRoute(journal, old.id, { set });
  return old.id;
}

/** A key that the players know of stays, even if the notes no longer have it. */
export function storeKeys(journal: Journal, route: Thing<'route'>, { keys }: RoutePlan, old?: Prepared): void {
  const left = [...(old?.keys ?? [])];
  for (const key of keys) {
    const index = left.findIndex(({ name }) => nameKey(name) === nameKey(key.name));
    const [known] = index < 0 ? [] : left.splice(index, 1);
    if (!known || !isEmpty(changedFields(known, key))) writeHazard(journal, route, known, key);
  }
  for (const key of left) if (key.secrecy) writeHazard(journal, route, key, { ...key, removed: true });
}

export async function storeMachine(
  journal: Journal,
  { name, card, works, spiritHd, fedBy }: MachinePlan,
  supply: string | null,
  symptoms: Thing<'table'> | undefined,
  old?: Prepared,
): Promise<string> {
  if (old?.plan.kind !== 'machine') {
    return writeMachine(journal, { card: { name, ...card, supply }, works, spiritHd, hidden: true }, symptoms);
  }
  const before = old.plan;
  // Notes that say nothing of these leave what the GM has typed in since.
  const purpose = card.purpose || before.card.purpose;
  const size = card.size === BLANK_CARD.size ? before.card.size : card.size;
  // The players may know it by another name so far, and an edit to that would be public.
  const set = changedFields(
    { name: before.name, ...before.card },
    { name: old.partly ? before.name : name, ...card, purpose, size },
  );
  const rewired = old.hidden && nameKey(fedBy) !== nameKey(before.fedBy) && { supply };

  const { health: _health, needsSetUp: _needsSetUp, spiritHp: _spiritHp, ...lasting } = works;
  const secrets = changedFields<MachinePlan['works']>(before.works, old.hidden ? works : lasting);
  const hp = before.works.spiritHp ?? 0;
  if (old.hidden && spiritHd && (hp < spiritHd || hp > spiritHd * 8)) {
    secrets.spiritHp = journal.roll(rollTotal('spirit', spiritHd, 8), 'app').outcome;
  }
  if (rewired || !isEmpty(set) || !isEmpty(secrets)) {
    await editMachine(journal, old.id, { card: { ...set, ...rewired }, works: secrets });
  }
  return old.id;
}

/** A note has nothing to remove but its place in a room. */
export async function removeThing(journal: Journal, kind: PlanKind, id: string): Promise<Entry | undefined> {
  if (kind === 'carcass') return removeCarcass(journal, id);
  if (kind === 'route') return editRoute(journal, id, { set: { removed: true } });
  return kind === 'machine' ? editMachine(journal, id, { card: { removed: true } }) : undefined;
}
