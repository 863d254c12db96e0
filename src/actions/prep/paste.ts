import type { Entry } from '../../log/entry';
import { nameKey } from '../../log/text';
import { feedersIn, type LevelPlan, type Plan } from '../../log/things/plans';
import type { Journal } from '../../storage/journal';
import type { Progress } from '../../storage/schema';
import { saveType } from '../dissection/statblock-edits';
import { layOut } from './layout';
import { matchLevel } from './match';
import { readNamesakes, readRetitled, type StoredLevel } from './namesakes';
import type { Placed } from './prep';
import { Storing } from './storing';
import { removeThing } from './things';
import { type CarcassType, readTypes, type TypeChange, typeChanges } from './types';

interface PasteOptions {
  /** Whether unplayed things that the notes no longer have are removed. By default, if the notes are the whole level. */
  prune?: boolean;
  /** Whether a stored level that the notes repeat under a new heading is renamed, or left beside a new one. */
  rename?: boolean;
  progress?: Progress;
}

/** How some notes meet what the campaign holds. The preview shows this, and `pasteNotes` carries it out. */
export interface Merging {
  namesakes: ReadonlyMap<string, StoredLevel>;
  pairs: ReadonlyMap<Plan, Placed>;
  missing: Placed[];
  leaving: Placed[];
  storedTypes: ReadonlyMap<string, CarcassType>;
  newTypes: ReadonlyMap<string, TypeChange>;
  /** All of them, as they will be. */
  types: ReadonlyMap<string, CarcassType | TypeChange>;
}

export function mergingOf(
  levels: readonly LevelPlan[],
  namesakes: Merging['namesakes'],
  storedTypes: Merging['storedTypes'],
  prune?: boolean,
): Merging {
  const matches = levels.map((level) => matchLevel(level, namesakes.get(nameKey(level.name))?.placed));
  const pairs = new Map(matches.flatMap((match) => [...match.pairs]));
  const leaving = matches.flatMap(({ replaced, missing, isWhole }) => [
    ...replaced,
    ...((prune ?? isWhole) ? missing : []),
  ]);
  const newTypes = typeChanges(levels, storedTypes, (plan) => pairs.get(plan), new Set(leaving.map(({ id }) => id)));
  const types = new Map<string, CarcassType | TypeChange>([...storedTypes, ...newTypes]);
  return {
    namesakes,
    pairs,
    missing: matches.flatMap(({ missing }) => missing),
    leaving,
    storedTypes,
    newTypes,
    types,
  };
}

/** Adds some levels, all hidden, or updates those of the same names. Returns the one entry that undoes it all. */
export async function pasteNotes(
  journal: Journal,
  levels: readonly LevelPlan[],
  { prune, rename = true, progress }: PasteOptions = {},
): Promise<{ entry: Entry; levelIds: string[] }> {
  const names = levels.map(({ name }) => name);
  const [named, storedTypes] = await Promise.all([readNamesakes(journal, levels), readTypes(journal)]);
  const namesakes = new Map([...named, ...(rename ? await readRetitled(journal, levels) : [])]);
  const { pairs, leaving, newTypes, types } = mergingOf(levels, namesakes, storedTypes, prune);
  const leavingIds = new Set(leaving.map(({ id }) => id));
  const plans = levels.flatMap(({ rooms }) => rooms.flatMap(({ things }) => things));

  const touchesPublic = [...pairs.values()].some(({ hidden, plan }) => !hidden && plan.kind !== 'note');
  const revision = touchesPublic ? journal.write('revision', {}, { quiet: true, tells: 'prep' }) : undefined;
  const entry = journal.write('paste', { levels: names, things: plans.length }, { of: revision, secrecy: 'gm' });

  return journal.asPartOf(revision ?? entry, async () => {
    await Promise.all(leaving.map(({ plan, id }) => removeThing(journal, plan.kind, id)));
    const storing = new Storing(journal, pairs, (done) => progress?.(done, plans.length));
    await storing.notesAndRoutes(plans);
    await storing.carcasses(plans, types);
    await storing.machines(plans, new Map(levels.flatMap((level) => [...feedersIn(level)])));
    for (const [key, { name, statblock, source }] of newTypes) {
      saveType(journal, name, statblock, source ? storing.ids.get(source) : storedTypes.get(key)?.from);
    }
    const levelIds = levels.map((level) =>
      layOut(journal, level, storing.ids, namesakes.get(nameKey(level.name)), leavingIds),
    );
    return { entry, levelIds };
  });
}
