import { changedFields, type Entry, isEmpty } from '../../log/entry';
import { BLANK_ROUTE } from '../../log/folds/climbing';
import type { CarcassPlan, MachinePlan, PlanKind, RoutePlan } from '../../log/things/plans';
import type { Thing } from '../../log/things/things';
import { rollTotal } from '../../rules/dice/dice';
import type { Journal } from '../../storage/journal';
import { createRoute, editRoute, writeHazard } from '../climbing/routes';
import { removeCarcass, saveCarcass } from '../dissection/carcasses';
import { existing } from '../lookup';
import { revealLook } from '../machines/discovery';
import { editMachine, isWithheld, writeMachine } from '../machines/machines';
import type { Prepared } from './prepared';
import { isEqual } from './three-way';

// Each of these makes a thing in hiding, or changes the one that is there to match its plan. It returns the thing's id.

export async function storeCarcass(
  journal: Journal,
  { name, type, count, statblock }: CarcassPlan,
  old?: Prepared,
): Promise<string> {
  const wasGroup = old?.plan.kind === 'carcass' && old.plan.count;
  const names = { name, type, ...((count || wasGroup) && { count: count ?? 1 }) };
  return saveCarcass(journal, old?.id, names, statblock);
}

export async function storeRoute(journal: Journal, { name, shape, keys }: RoutePlan, old?: Prepared): Promise<string> {
  const id = old?.id ?? createRoute(journal, { ...BLANK_ROUTE, name, ...shape }, { hidden: true });
  // The routes of a paste are all written before any is read, so that they are stored together.
  await Promise.resolve();
  if (old) await editRoute(journal, id, { set: { name, ...shape } });
  const left = new Map(old?.keys?.map((key) => [key.id, key]));
  if (keys.length + left.size === 0) return id;
  const route = await existing(journal, 'route', id);
  for (const { id: keyId = '', ...key } of keys) {
    const known = left.get(keyId);
    left.delete(keyId);
    if (!known || !isEmpty(changedFields(known, key))) writeHazard(journal, route, known, key);
  }
  for (const key of left.values()) writeHazard(journal, route, key, { ...key, removed: true });
  return id;
}

export async function storeMachine(
  journal: Journal,
  { name, card, works, spiritHd }: MachinePlan,
  supply: string | null,
  symptoms: Thing<'table'> | undefined,
  old?: Prepared,
): Promise<string> {
  if (old?.plan.kind !== 'machine') {
    return writeMachine(journal, { card: { name, ...card, supply }, works, spiritHd, hidden: true }, symptoms);
  }
  const { id, plan: before } = old;
  const stored = await existing(journal, 'machine', id);
  // The players know it by its look so far, so its name is on the secret card alone.
  const isNameSecret = isWithheld(stored, 'purpose');
  if (isNameSecret && name !== before.name) {
    journal.write('machine', { id, name: before.name, set: { name } }, { needs: [stored], secrecy: 'gm' });
  }
  const isRewired = !isEqual(supply, old.supply);
  if (isRewired && !old.hidden && !old.isUntraced && supply && (await journal.thing('machine', supply)))
    await revealLook(journal, supply);

  const set = { ...changedFields(before.card, card), ...(!isNameSecret && { name }), ...(isRewired && { supply }) };
  const stated = Object.fromEntries(Object.entries(works).filter(([, value]) => value !== undefined));
  const secrets = changedFields<MachinePlan['works']>(before.works, stated);
  if (spiritHd && !secrets.spiritHp) secrets.spiritHp = journal.roll(rollTotal('spirit', spiritHd, 8), 'app').outcome;
  await editMachine(journal, id, { card: set, works: secrets });
  return id;
}

/** A note has nothing to remove but its place in a room. */
export async function removeThing(journal: Journal, kind: PlanKind, id: string): Promise<Entry | undefined> {
  if (kind === 'carcass') return removeCarcass(journal, id);
  if (kind === 'route') return editRoute(journal, id, { set: { removed: true } });
  return kind === 'machine' ? editMachine(journal, id, { card: { removed: true } }) : undefined;
}
