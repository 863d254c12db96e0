import { BLANK_STATBLOCK } from '../../log/folds/dissection';
import { nameKey } from '../../log/text';
import type { CarcassPlan, LevelPlan, Plan } from '../../log/things/plans';
import type { States } from '../../log/things/states';
import type { Reader } from '../../storage/reading/reader';
import { isSame } from '../dissection/statblock-edits';
import { overlaid } from '../dissection/statblocks';
import type { Prepared } from './prepared';

export type CarcassType = States['carcassType'];

/** By `nameKey`. A type forgets the carcass that it came from once that is gone. */
export async function readTypes(reader: Reader): Promise<Map<string, CarcassType>> {
  const types = (await reader.list('carcassType')).map(async ({ id, name, statblock, from }) => {
    const source = from ? await reader.thing('carcass', from) : undefined;
    const isOrphan = !!from && (!source || source.removed);
    return [id, { name, statblock, from: isOrphan ? ORPHANED : from }] as const;
  });
  return new Map(await Promise.all(types));
}

const ORPHANED = 'gone';

export interface TypeChange extends Omit<CarcassType, 'from'> {
  /** The carcass in the notes that gives it, unless they give it apart. */
  source?: CarcassPlan;
}

/**
 * The types that some notes add or change. A type's first statblock is the type's, and a correction to those same
 * lines corrects the type. Any other statblock of that type only says how one carcass differs.
 */
export function typeChanges(
  levels: readonly LevelPlan[],
  stored: ReadonlyMap<string, CarcassType>,
  oldOf: (plan: Plan) => Prepared | undefined,
  leaving: ReadonlySet<string>,
): Map<string, TypeChange> {
  const given = new Map<string, TypeChange>();
  for (const type of levels.flatMap(({ types }) => types)) {
    given.set(nameKey(type.name), { name: type.name, statblock: overlaid(type.statblock) });
  }
  for (const plan of levels.flatMap(({ rooms }) => rooms.flatMap(({ things }) => things))) {
    if (plan.kind !== 'carcass' || plan.apart || isSame(plan.statblock, BLANK_STATBLOCK)) continue;
    const key = nameKey(plan.type);
    const { from = ORPHANED, statblock: known } = stored.get(key) ?? {};
    if (!given.has(key) && (from === ORPHANED || from === oldOf(plan)?.id || leaving.has(from))) {
      const rows = plan.statblock.rows ?? known?.rows ?? null;
      given.set(key, { name: plan.type, statblock: { ...plan.statblock, rows }, source: plan });
    }
  }
  return new Map([...given].filter(([key, type]) => key && !isSame(type.statblock, stored.get(key)?.statblock)));
}
