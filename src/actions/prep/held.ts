import { nameKey, present } from '../../log/text';
import { isCommonHeading } from '../../log/things/headings';
import { type Layout, type LevelPlan, machineKey } from '../../log/things/plans';
import type { Reader } from '../../storage/reading/reader';
import { type HeldLevel, type Reading, readHeldLevel } from './held-level';
import { sharesOf } from './match';
import { countPlaces, readLevels, readRooms } from './prep';

/** What the campaign holds that some notes may touch. */
export interface Held {
  /** By the `nameKey` of the heading that updates each. */
  levels: Map<string, HeldLevel>;
  /** Those of the `levels` that were found by what they hold, and not by their heading. */
  retitled: string[];
  names: Set<string>;
  types: Layout['types'];
  /** Ids by `machineKey`, for a supply that is not on the level. */
  machines: Map<string, string>;
  /** The ids of those that are hidden. */
  hidden: Set<string>;
}

/** Fewer things than this can be alike by chance. */
const FEWEST_ALIKE = 3;

/** A type forgets the carcass that it came from once that is gone. */
export const ORPHANED = 'gone';

export async function readTypes(reader: Reader): Promise<Layout['types']> {
  const types = await reader.list('carcassType');
  const sources = await reader.things(
    'carcass',
    types.map(({ from }) => from),
  );
  return new Map(
    types.map(({ id, name, statblock, from }, index) => {
      const isOrphan = !!from && (sources[index]?.removed ?? true);
      return [id, { name, statblock, from: isOrphan ? ORPHANED : from }];
    }),
  );
}

function sizeOf({ rooms }: LevelPlan): number {
  return rooms.flatMap(({ things }) => things).length;
}

/** Of a text with a level's heading. With no dungeon named above it, it must put other things in the same rooms. */
function isOtherDungeon(plan: LevelPlan, held: HeldLevel): boolean {
  if (plan.within)
    return nameKey(plan.within) !== nameKey(held.level.within ?? '') && Math.min(...sharesOf(plan, held)) < 0.5;
  if (!isCommonHeading(plan.name) || sizeOf(plan) < FEWEST_ALIKE) return false;
  const first = plan.rooms.find(({ label }) => label)?.label;
  return held.rooms.some(({ label }) => label === first) && sharesOf(plan, held)[0] < 0.25;
}

/** Finds each level by its heading, or else by holding much the same under another. `since` names it. */
export async function readHeld(reader: Reader, plans: readonly LevelPlan[], since?: Reading): Promise<Held> {
  const stored = await readLevels(reader);
  const byHeading = new Map(
    stored.flatMap((level) => [level.heading ?? level.name, level.name].map((name) => [nameKey(name), level])),
  );
  const levels = new Map<string, HeldLevel>();
  const free = new Set(stored);
  for (const plan of plans) {
    const namesakes = present([
      plan.within && byHeading.get(nameKey(`${plan.within}: ${plan.name}`)),
      byHeading.get(nameKey(plan.name)),
    ]);
    const edited = plans.length === 1 && stored.find(({ id }) => id === since?.level?.id);
    const level = edited || namesakes.find((each) => free.has(each));
    if (!level) continue;
    const held = await readHeldLevel(reader, level);
    if (!edited && isOtherDungeon(plan, held)) continue;
    levels.set(nameKey(plan.name), held);
    free.delete(level);
  }

  const retitled: string[] = [];
  const fresh = plans.filter((plan) => plan.name && !levels.has(nameKey(plan.name)) && sizeOf(plan) >= FEWEST_ALIKE);
  for (const level of fresh.length > 0 ? free : []) {
    const size = countPlaces(await readRooms(reader, level.id));
    const likely = fresh.filter(
      (plan) => !levels.has(nameKey(plan.name)) && size * 2 > sizeOf(plan) && sizeOf(plan) * 2 > size,
    );
    const held = likely.length > 0 && (await readHeldLevel(reader, level));
    const plan = held && likely.find((each) => Math.min(...sharesOf(each, held)) >= 0.75);
    if (!plan) continue;
    levels.set(nameKey(plan.name), held);
    retitled.push(nameKey(plan.name));
  }

  const isFed = plans.some(({ rooms }) =>
    rooms.some(({ things }) => things.some((plan) => plan.kind === 'machine' && plan.fedBy)),
  );
  const machines = isFed ? await reader.list('machine') : [];
  return {
    levels,
    retitled,
    names: new Set(stored.map(({ name }) => nameKey(name))),
    types: await readTypes(reader),
    machines: new Map(machines.toReversed().map(({ name, id }) => [machineKey(name), id])),
    hidden: new Set(machines.flatMap(({ id, secrecy }) => (secrecy ? id : []))),
  };
}
