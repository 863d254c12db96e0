import type { Entry, Standing } from '../log/entry';
import { changesOf } from '../log/folds/all';
import { Refusal } from '../log/refusal';
import type { ThingRef, ThingType } from '../log/things';
import type { Journal } from '../storage/journal';
import type { Reader } from '../storage/reader';

/** Their entries record where things stood afterwards, so only the newest can be taken back or restored. */
const ORDERED_THINGS: ThingType[] = ['machine', 'perch', 'round'];

function isOrdered(entry: Entry): boolean {
  if (entry.kind === 'machine') return entry.data.set.symptoms !== undefined && !entry.data.created;
  return ['run', 'catastrophe', 'repair', 'round', 'attempt', 'shift'].includes(entry.kind);
}

async function laterInOrder(
  reader: Reader,
  entry: Entry,
  ref: ThingRef,
  going: Set<string>,
): Promise<Entry | undefined> {
  for (let after: string | undefined = entry.id; after; ) {
    const { entries, next } = await reader.stretch({ after, limit: 20, oldestFirst: true }, [ref]);
    const later = entries.find((other) => !other.void && isOrdered(other.entry) && !going.has(other.entry.id));
    if (later) return later.entry;
    after = next;
  }
  return undefined;
}

async function keepersOf(reader: Reader, entries: readonly Entry[]): Promise<(string | undefined)[]> {
  const machines = new Set(entries.flatMap(changesOf).flatMap(({ type, id }) => (type === 'machine' ? id : [])));
  const cards = await Promise.all([...machines].map((id) => reader.thing('machine', id)));
  const stated = entries.map(({ kind, data }) =>
    kind === 'round' ? data.keeper : kind === 'machine' ? data.set.keeper : undefined,
  );
  return [...stated, ...cards.map((card) => card?.keeper)];
}

async function hasBeenRevealed(reader: Reader, entry: Entry): Promise<boolean> {
  if (entry.secrecy !== 'gm') return false;
  const things = await Promise.all(changesOf(entry).map(({ type, id }) => reader.thing(type, id)));
  return things.some((thing) => thing && !thing.secrecy);
}

export interface UndoPlan {
  /** The first entry of the action, which carries its parts with it. */
  target: Standing;
  /** Other entries in force that need it. */
  alsoGoing: Entry[];
  obstacle?: { reason: string; entry?: Entry };
}

/** For a public entry the obstacle rests on public entries alone, so that a refusal gives no secret away. */
export async function planUndo(reader: Reader, id: string): Promise<UndoPlan | undefined> {
  const target = await reader.entry(id);
  if (!target) return undefined;
  const { entry } = target;
  if (entry.of) return planUndo(reader, entry.of);

  const dependents = await reader.dependents(entry);
  const alsoGoing = dependents.filter((other) => !other.void).map((other) => other.entry);
  const plan = { target, alsoGoing };
  const refuse = (reason: string, cause?: Entry): UndoPlan => ({ ...plan, obstacle: { reason, entry: cause } });

  if (target.void && !target.struck) return refuse('This went with an earlier entry. Redo that one to bring it back.');
  const keepers = await keepersOf(reader, [entry, ...alsoGoing]);
  if (keepers.some((keeper) => keeper && keeper !== reader.campaign)) {
    return refuse('This affects a machine that another phone runs. Change it on that phone.');
  }
  if (await hasBeenRevealed(reader, entry)) return refuse('This has since been revealed. Undo that first.');

  const family = [entry, ...dependents.map((other) => other.entry).filter((other) => other.of === entry.id)];
  const going = new Set(dependents.map((other) => other.entry.id));
  for (const member of family.filter(isOrdered)) {
    for (const ref of changesOf(member).filter(({ type }) => ORDERED_THINGS.includes(type))) {
      const later = await laterInOrder(reader, member, ref, going);
      if (later) return refuse('Runs, rounds and climbs undo newest first. Undo the later one before this.', later);
    }
  }
  return plan;
}

/** Undoes or redoes the action that an entry belongs to. */
export async function strike(journal: Journal, id: string, struck: boolean): Promise<void> {
  const plan = await planUndo(journal, id);
  if (!plan || plan.target.struck === struck) return;
  if (plan.obstacle) throw new Refusal(plan.obstacle.reason);
  const { entry } = plan.target;
  journal.write('strike', { entry: entry.id, struck }, { needs: [entry.id], secrecy: entry.secrecy });
}
