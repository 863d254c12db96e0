import type { Entry, Standing } from '../log/entry';
import { changesOf } from '../log/kinds/all';
import { Refusal } from '../log/refusal';
import type { Journal } from '../storage/journal';
import type { Reader } from '../storage/reader';
import { earlierChanged, laterInForce } from './undo-order';

function statedKeeper({ kind, data }: Entry): string | undefined {
  if (kind === 'round' || kind === 'major-replaced') return data.keeper;
  return kind === 'machine' || kind === 'route' || kind === 'carcass' ? data.set.keeper : undefined;
}

/** Whether secrets on another phone may hang on any of these entries. */
async function isKeptElsewhere(reader: Reader, entries: readonly Entry[]): Promise<boolean> {
  const machines = new Set(entries.flatMap(changesOf).flatMap(({ type, id }) => (type === 'machine' ? id : [])));
  const cards = await Promise.all([...machines].map((id) => reader.thing('machine', id)));
  const keepers = [...entries.map(statedKeeper), ...cards.map((card) => card?.keeper)];
  return keepers.some((keeper) => keeper && keeper !== reader.campaign);
}

async function hasBeenRevealed(reader: Reader, entries: readonly Entry[]): Promise<boolean> {
  const secrets = entries.filter(({ secrecy }) => secrecy === 'gm').flatMap(changesOf);
  const things = await Promise.all(secrets.map(({ type, id }) => reader.thing(type, id)));
  return things.some((thing) => thing && !thing.secrecy);
}

export interface UndoPlan {
  /** The first entry of the action, which carries its parts with it. */
  target: Standing;
  /** Other entries in force that need it. */
  alsoGoing: Entry[];
  obstacle?: { reason: string; entry?: Entry };
}

/** A refusal rests on nothing that players cannot see, so it gives no secret away. */
export async function planUndo(reader: Reader, id: string): Promise<UndoPlan | undefined> {
  const target = await reader.entry(id);
  if (!target) return undefined;
  const { entry } = target;
  if (entry.of) return planUndo(reader, entry.of);

  const dependents = await reader.dependents(entry);
  const alsoGoing = dependents.filter((other) => !other.void).map((other) => other.entry);
  const refuse = (reason: string, cause?: Entry): UndoPlan => ({
    target,
    alsoGoing,
    obstacle: { reason, entry: cause },
  });
  const comingBack = dependents.filter((other) => !other.struck).map((other) => other.entry);
  const moving = [entry, ...(target.struck ? comingBack : alsoGoing)];

  if (target.void && !target.struck) return refuse('This went with an earlier entry. Redo that one to bring it back.');
  if (await isKeptElsewhere(reader, moving))
    return refuse('Another phone keeps what this is about. Change it on that phone.');
  if (
    await hasBeenRevealed(
      reader,
      moving.filter((other) => other === entry || other.of === id),
    )
  ) {
    return refuse('This has since been revealed. Undo that first.');
  }
  const later = await laterInForce(reader, moving);
  if (later) return refuse('Runs, rounds and climbs undo newest first. Undo the later one before this.', later);
  const earlier = target.struck ? await earlierChanged(reader, moving) : undefined;
  if (earlier) return refuse('Runs, rounds and climbs redo oldest first. Put back what came before this.', earlier);
  return { target, alsoGoing };
}

/** Undoes or redoes the action that an entry belongs to. */
export async function strike(journal: Journal, id: string, struck: boolean): Promise<void> {
  const plan = await planUndo(journal, id);
  if (!plan || plan.target.struck === struck) return;
  if (plan.obstacle) throw new Refusal(plan.obstacle.reason);
  const { entry } = plan.target;
  journal.write('strike', { entry: entry.id, struck }, { needs: [entry.id], secrecy: entry.secrecy });
}
