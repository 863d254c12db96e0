import type { Entry } from '../../log/entry';
import { nameKey } from '../../log/text';
import type { Layout, LevelPlan } from '../../log/things/plans';
import type { Thing } from '../../log/things/things';
import type { Journal } from '../../storage/journal';
import type { Reader } from '../../storage/reading/reader';
import type { Progress } from '../../storage/schema';
import { overlaid } from '../dissection/statblocks';
import { existing } from '../lookup';
import { itemFields, statblockFields } from './fields';
import { readHeld, readTypes } from './held';
import { type Reading, readHeldLevel } from './held-level';
import type { MergeOptions } from './level-merge';
import { mergeNotes } from './merge';
import { itemOf } from './prep';
import { layoutOf, Storing } from './store';

type Amend = (layout: Layout) => Layout;

interface PasteOptions extends MergeOptions {
  /** The GM's corrections in the preview. They are hand edits like any other, so the next paste keeps them. */
  amend?: Amend;
  progress?: Progress;
}

/** Adds some levels, all hidden, or updates those that they repeat. Returns the one entry that undoes it all. */
export async function pasteNotes(
  journal: Journal,
  levels: readonly LevelPlan[],
  options: PasteOptions = {},
): Promise<{ entry: Entry; levelIds: string[] }> {
  const held = await readHeld(journal, levels, options.since);
  const merged = mergeNotes(levels, held, options);
  const layout = options.amend?.(merged.layout) ?? merged.layout;
  const things = levels.flatMap(({ rooms }) => rooms.flatMap((room) => room.things)).length;
  const data = { levels: layout.levels.map(({ name }) => name), things };
  const storing = new Storing(journal, { ...merged, layout }, held.types);
  const entry = await storing.run((of) => journal.write('paste', data, { of, secrecy: 'gm' }), options.progress);
  return { entry, levelIds: layout.levels.map(({ id }) => storing.idOf(id)) };
}

/** Corrects a level where it stands. `idOf` gives the stored id of a thing that was added or remade. */
export async function amendLevel(
  journal: Journal,
  levelId: string,
  amend: Amend,
): Promise<{ entry: Entry; idOf: (id: string) => string }> {
  const level = await existing(journal, 'level', levelId);
  const [held, types] = await Promise.all([readHeldLevel(journal, level), readTypes(journal)]);
  const merged = {
    layout: amend(layoutOf(held, types)),
    readings: new Map([[levelId, held.read]]),
    updated: new Map([[levelId, held]]),
  };
  const storing = new Storing(journal, merged, types);
  const entry = await storing.run((of) =>
    journal.write('level', { id: levelId, name: level.name, set: {} }, { of, needs: [level], secrecy: 'gm' }),
  );
  return { entry, idOf: (id) => storing.idOf(id) };
}

/** A level as it stands, in the form of a reading, so that an edit of its text changes only what was edited. */
export async function readAsItStands(reader: Reader, level: Thing<'level'>): Promise<Reading> {
  const [{ placed, rooms }, types] = await Promise.all([readHeldLevel(reader, level), readTypes(reader)]);
  const reading: Reading = { level: { id: level.id, rooms: rooms.map(({ id }) => id) } };
  for (const thing of placed) {
    reading[thing.id] = itemFields(itemOf(thing));
    const key = thing.plan.kind === 'carcass' ? nameKey(thing.plan.type) : '';
    if (types.has(key)) reading[`type ${key}`] = statblockFields(overlaid(types.get(key)?.statblock));
  }
  return reading;
}
