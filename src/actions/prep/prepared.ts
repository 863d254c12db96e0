import { routeLabel } from '../../log/folds/climbing';
import { BLANK_STATBLOCK, carcassLabel } from '../../log/folds/dissection';
import { BLANK_WORKS } from '../../log/folds/machines';
import type { StatblockFields } from '../../log/schemas/dissection';
import type { SpotFields } from '../../log/schemas/prep';
import { nameKey, present } from '../../log/text';
import { type MachinePlan, type Plan, type PlanKind, planName } from '../../log/things/plans';
import type { Thing, ThingType } from '../../log/things/things';
import { withholds } from '../../log/things/twins';
import { BLANK_HAZARD } from '../../rules/climbing/hazards';
import { isOperable } from '../../rules/machines/power';
import type { Reader } from '../../storage/reading/reader';
import { readHazards } from '../climbing/routes';
import { overlaid } from '../dissection/statblocks';
import { fieldsOf } from '../lookup';
import { trueName } from '../machines/looks';
import { isWithheld } from '../machines/machines';

/** A carcass, route, machine or note as it stands now. */
export interface Prepared {
  id: string;
  plan: Plan;
  hidden: boolean;
  /** The players have yet to see all of a machine, or a note as it now reads. */
  partly?: boolean;
  /** A machine's, and whether the players have yet to trace it. */
  supply?: string | null;
  isUntraced?: boolean;
  /** How many of a group of carcasses have been cut. */
  cut?: number;
  /** Play has finished with it: it has been cut up or destroyed. */
  spent?: boolean;
  /** A carcass's, with what it inherits. */
  statblock?: StatblockFields;
  keys?: Thing<'hazard'>[];
}

const NAMED_BY_WORDS = 6;

export function planLabel(plan: Plan): string {
  if (plan.kind === 'route') return routeLabel({ name: plan.name, ...plan.shape });
  if (plan.kind === 'carcass') return planName(plan) || carcassLabel(plan);
  const words = (plan.note[0] ?? 'Note').split(' ', NAMED_BY_WORDS + 1);
  return (
    plan.name || words.slice(0, NAMED_BY_WORDS).join(' ').slice(0, 60) + (words.length > NAMED_BY_WORDS ? '…' : '')
  );
}

export function stateOf({ hidden, spent, spot }: Prepared & { spot?: SpotFields }): 'hidden' | 'revealed' | 'done' {
  if (spent || spot?.done) return 'done';
  return hidden ? 'hidden' : 'revealed';
}

/** Those that exist and have not been removed. */
async function readById<Type extends ThingType>(
  reader: Reader,
  type: Type,
  ids: Iterable<string>,
): Promise<Map<string, Thing<Type>>> {
  const things = present(await reader.things(type, [...new Set(ids)]));
  return new Map(things.filter((thing) => !('removed' in thing && thing.removed)).map((thing) => [thing.id, thing]));
}

async function readCarcasses(reader: Reader, ids: string[]): Promise<Prepared[]> {
  const [found, owns, cuts] = await Promise.all([
    readById(reader, 'carcass', ids),
    readById(reader, 'statblock', ids),
    readById(reader, 'cuts', ids),
  ]);
  const carcasses = [...found.values()];
  const types = await readById(
    reader,
    'carcassType',
    carcasses.map(({ type }) => nameKey(type)),
  );
  return carcasses.map(({ id, name, type, count = 1, secrecy }) => {
    const own = fieldsOf(BLANK_STATBLOCK, owns.get(id) ?? BLANK_STATBLOCK);
    const plan: Plan = {
      kind: 'carcass',
      name,
      type,
      statblock: own,
      apart: true,
      note: [],
      ...(count > 1 && { count }),
    };
    const statblock = overlaid(types.get(nameKey(type))?.statblock, own);
    const cut = cuts.get(id)?.times ?? 0;
    return { id, plan, hidden: !!secrecy, spent: cut >= count, cut, statblock };
  });
}

async function readRoutes(reader: Reader, ids: string[]): Promise<Prepared[]> {
  const routes = [...(await readById(reader, 'route', ids)).values()].map(async (route) => {
    const { id, name, kind, direction, length, legs, poor, line, dark, hostile } = route;
    const shape = { kind, direction, length, legs, poor, line, dark, hostile };
    const keys = await readHazards(reader, id);
    const plan: Plan = {
      kind: 'route',
      name,
      shape,
      keys: keys.map((key) => ({ ...fieldsOf(BLANK_HAZARD, key), id: key.id })),
      note: [],
    };
    return { id, plan, hidden: !!route.secrecy, keys };
  });
  return Promise.all(routes);
}

async function readMachines(reader: Reader, ids: string[]): Promise<Prepared[]> {
  const [found, secrets] = await Promise.all([readById(reader, 'machine', ids), readById(reader, 'works', ids)]);
  const cards = [...found.values()];
  const feeders = await readById(reader, 'machine', present(cards.map(({ supply }) => supply)));
  return cards.map((card) => {
    const { id, role, purpose, size, power, gives, unstoppable } = card;
    const stored = fieldsOf(BLANK_WORKS, secrets.get(id) ?? BLANK_WORKS);
    const { health, needsSetUp, spiritHp, wrongSupplies: _, ...texts } = stored;
    const feeder = feeders.get(card.supply ?? '');
    const plan: MachinePlan = {
      kind: 'machine',
      name: trueName(card),
      card: { role, purpose, size, power, gives, unstoppable },
      works: {
        ...texts,
        ...(isOperable(card) && { health, needsSetUp }),
        ...(role === 'core' && spiritHp > 0 && { spiritHp }),
      },
      fedBy: feeder ? trueName(feeder) : '',
      note: [],
    };
    return {
      id,
      plan,
      hidden: !!card.secrecy,
      partly: withholds(card),
      supply: card.supply,
      isUntraced: isWithheld(card, 'supply'),
      spent: card.destroyed,
    };
  });
}

/** Fills in each place with its thing, leaving out any that has been removed or undone. */
export async function readPrepared<Place extends { id: string; spot: SpotFields }>(
  reader: Reader,
  places: readonly Place[],
): Promise<(Prepared & Place)[]> {
  const idsOf = (kind: PlanKind): string[] => places.filter(({ spot }) => spot.kind === kind).map(({ id }) => id);
  const found = await Promise.all([
    readCarcasses(reader, idsOf('carcass')),
    readRoutes(reader, idsOf('route')),
    readMachines(reader, idsOf('machine')),
  ]);
  const byId = new Map(found.flat().map((thing) => [thing.id, thing]));
  return places.flatMap((place) => {
    const { kind, name, note, told, reworded } = place.spot;
    const thing: Omit<Prepared, 'id'> | undefined =
      kind === 'note' ? { plan: { kind, name, note }, hidden: !told, partly: reworded } : byId.get(place.id);
    return thing ? [{ ...place, ...thing, plan: { ...thing.plan, note } }] : [];
  });
}
