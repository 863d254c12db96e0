import type { Entry, Standing } from '../../log/entry';
import { isGmsToUndo } from '../../log/gate';
import { laterId, stampOf } from '../../log/ids';
import { changesOf, isShaping } from '../../log/kinds/all';
import { GM_ONLY, Refusal } from '../../log/refusal';
import type { Journal } from '../../storage/journal';
import { AS_GM } from '../../storage/reading/clearance';
import type { Reader } from '../../storage/reading/reader';
import { BATCH } from '../../storage/schema';
import { earlierChanged, laterInForce } from './order';
import { WITHDRAWN, whyNotTheirs } from './rights';
import { flawsAround } from './soundness';

/** A player's own edit is out of their hands once the GM has taken its subject over. */
async function shapesGmsThing(reader: Reader, entry: Entry): Promise<boolean> {
  const subjects = isShaping(entry) ? await reader.several(changesOf(entry).slice(0, 1)) : [];
  return subjects.some(({ thing }) => thing.byGm);
}

async function hasBeenRevealed(reader: Reader, entries: readonly Entry[]): Promise<boolean> {
  const secrets = entries.filter(({ secrecy }) => secrecy === 'gm');
  const revealed = await reader.seenBy('outsider').several(secrets.flatMap(changesOf));
  const origins = new Map(revealed.map(({ type, thing }) => [`${type}/${thing.id}`, thing.origin]));
  return secrets.some((entry) =>
    changesOf(entry).some(({ type, id }) => (origins.get(`${type}/${id}`) ?? '') > entry.id),
  );
}

/** Whether the secret behind an undone reveal has gone, changed or been revealed afresh. */
async function isOutdated(reader: Reader, reveal: Entry): Promise<boolean> {
  const [copied] = changesOf(reveal).filter(({ type }) => type === reveal.kind && type !== 'note');
  if (!copied) return false;
  if (!(await reader.thing(copied.type, copied.id))) return true;
  const { entries } = await reader.page({ after: reveal.id, limit: BATCH, oldestFirst: true }, [copied]);
  return entries.some((later) => !later.void);
}

export interface UndoPlan {
  /** The first entry of the action, which carries its parts with it. */
  target: Standing;
  /** Other entries in force that need it. */
  alsoGoing: Entry[];
  /** All that would go or come back, the target included. */
  moving: Entry[];
  /** More rests on it than was read. The lists are only a start, and an obstacle may yet turn up. */
  partial: boolean;
  obstacle?: { reason: string; entry?: Entry };
}

/** A refusal rests on nothing that players cannot see, so it gives no secret away. */
export async function planUndo(reader: Reader, id: string, most?: number): Promise<UndoPlan | undefined> {
  const target = await reader.entry(id);
  if (!target) return undefined;
  const { entry } = target;
  if (entry.of) return planUndo(reader, entry.of, most);

  const dependents = await reader.dependents(entry, most);
  const alsoGoing = dependents.filter((other) => !other.void).map((other) => other.entry);
  const comingBack = dependents.filter((other) => !other.struck).map((other) => other.entry);
  const moving = [entry, ...(target.struck ? comingBack : alsoGoing)];
  const action = moving.filter((other) => other === entry || other.of === id);
  const plan = { target, alsoGoing, moving, partial: dependents.length === most };
  const refuse = (reason: string, cause?: Entry): UndoPlan => ({ ...plan, obstacle: { reason, entry: cause } });

  if (target.lost)
    return refuse('This is void because of a clash. It comes back if the entry that was first is undone.');
  if (target.void && !target.struck) return refuse('This went with an earlier entry. Redo that one to bring it back.');
  const lacking = target.struck && (await reader.seenBy(AS_GM).entries(entry.needs)).some((needed) => needed.void);
  if (lacking) return refuse('This rests on an earlier entry that is undone. Redo that one first.');
  const forbidden = await whyNotTheirs(reader, target, alsoGoing);
  if (forbidden) return refuse(forbidden.reason, forbidden.entry);
  // A part is struck by itself only when it is erased, and a round without its catastrophe is not that round.
  const lacksPart = dependents.some((other) => other.struck && other.entry.of === id && other.entry.kind !== 'note');
  if (target.struck && lacksPart) return refuse(WITHDRAWN);
  if (reader.view !== 'gm' && (moving.some(isGmsToUndo) || (await shapesGmsThing(reader, entry))))
    return refuse(GM_ONLY);
  if (await hasBeenRevealed(reader, action)) return refuse('This has since been revealed. Undo that first.');
  for (const reveal of target.struck ? action.filter(({ tells }) => tells === 'thing') : []) {
    if (await isOutdated(reader, reveal)) return refuse('What this revealed has since changed or gone.');
  }
  // The order of runs and climbs can be judged only with all of them in hand.
  if (plan.partial) return plan;
  const later = await laterInForce(reader, moving);
  if (later) return refuse('Runs, rounds and climbs undo newest first. Undo the later one before this.', later);
  const earlier = target.struck ? await earlierChanged(reader, moving) : undefined;
  if (earlier) return refuse('Runs, rounds and climbs redo oldest first. Put back what came before this.', earlier);
  return plan;
}

/** Undoes or redoes the action that an entry belongs to. */
export async function strike(journal: Journal, id: string, struck: boolean): Promise<void> {
  const plan = await planUndo(journal, id);
  if (plan) await carryOut(journal, plan, struck);
}

/** The actions since an entry that came too late for something, each with that thing's name. */
async function readLosers(reader: Reader, { id }: Entry): Promise<Map<string, string>> {
  const losers = await reader.losers(stampOf(id));
  return new Map(losers.flatMap(({ entry, loss }) => loss?.shorts.map(({ name }) => [entry.id, name] as const) ?? []));
}

/** Refuses to leave things as they could never be. The plan must be this journal's own. */
export async function carryOut(journal: Journal, plan: UndoPlan, struck: boolean): Promise<void> {
  if (plan.target.struck === struck) return;
  if (plan.obstacle) throw new Refusal(plan.obstacle.reason);
  const { entry } = plan.target;
  // Two phones can leave a flaw between them, and that must not block the undo that mends it.
  const flawsBefore = await flawsAround(journal, plan.moving);
  const losersBefore = await readLosers(journal, entry);
  const seen = struck ? plan.moving.reduce((latest, { id }) => laterId(latest, id), entry.id) : undefined;
  journal.write('strike', { entry: entry.id, struck, seen }, { needs: [entry.id], secrecy: entry.secrecy });
  const flaw = (await flawsAround(journal, plan.moving)).find((found) => !flawsBefore.includes(found));
  if (flaw) throw new Refusal(`That would ${flaw}.`);
  // Undoing a winner lets its losers back in, and they may then clash in turn.
  const mayClash = struck && losersBefore.size > 0;
  const [, wanted] = [...(await readLosers(journal, entry))].find(([id]) => !losersBefore.has(id)) ?? [];
  if (wanted && !mayClash) throw new Refusal(`That would clash with what has since been done with ${wanted}.`);
}
