import type { Entry, Standing } from '../log/entry';
import type { ThingRef } from '../log/things';
import type { Reader } from '../storage/reader';

/** Everything that needs a thing, removals and undone entries included. */
export async function followersOf(reader: Reader, ref: ThingRef): Promise<Standing[]> {
  const thing = await reader.thing(ref.type, ref.id);
  const made = thing && (await reader.entry(thing.origin));
  return made ? reader.dependents(made.entry) : [];
}

/** Whether a machine's entry leaves a mark that later runs do not overwrite. */
function isLasting({ kind, data }: Entry): boolean {
  if (kind === 'repair') return data.job === 'supply';
  if (kind !== 'run' && kind !== 'catastrophe') return true;
  return !!(data.mishap?.destroyed || data.mishap?.supplyBroken || data.mishap?.breach);
}

/** The edits that gave a thing's fields their present values, and a character's injuries that still hold. */
function stillTelling(history: readonly Standing[], crushedBy: readonly string[]): Standing[] {
  const told = new Set<string>();
  return history.toReversed().filter(({ entry, void: undone }) => {
    if (undone) return false;
    if (entry.kind !== 'character' && entry.kind !== 'house' && entry.kind !== 'table')
      return crushedBy.includes(entry.kind === 'ruling' ? entry.data.dissection : entry.id);
    const before = told.size;
    for (const field of Object.keys(entry.data.set)) told.add(field);
    return told.size > before;
  });
}

/** What a thing's present state rests on. Old attempts and runs are its story, not its state. */
export async function presentStateOf(reader: Reader, ref: ThingRef): Promise<Standing[]> {
  if (ref.type === 'route') {
    return (await followersOf(reader, ref)).filter(({ entry }) => entry.kind === 'route' || entry.kind === 'hazard');
  }
  const history = await reader.everything([ref]);
  if (ref.type === 'character')
    return stillTelling(history, (await reader.thing('character', ref.id))?.crushedBy ?? []);
  if (ref.type === 'house' || ref.type === 'table') return stillTelling(history, []);
  if (ref.type !== 'machine') return history;
  const lastRun = history.findLastIndex(
    ({ entry, void: undone }) => !undone && (entry.kind === 'run' || entry.kind === 'catastrophe'),
  );
  return history.filter(({ entry }, index) => index >= lastRun || isLasting(entry));
}
