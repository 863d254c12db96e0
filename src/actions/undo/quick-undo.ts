import type { Entry } from '../../log/entry';
import { canSee } from '../../log/gate';
import { isListed } from '../../log/marks';
import type { Journal } from '../../storage/journal';
import { carryOut, planUndo, type UndoPlan } from './undo';

export interface QuickUndo {
  /** The later actions that go with it, as far as the phone's holder may see them. */
  later: Entry[];
  /** False if it was left for the holder to confirm. */
  isDone: boolean;
}

function laterActions({ target, alsoGoing, obstacle }: UndoPlan): Entry[] {
  if (obstacle || target.struck) return [];
  return alsoGoing.filter((other) => isListed(other) && other.of !== target.entry.id);
}

/** Whether any of what goes brings in someone or something that the entry itself did not. */
function reachesOthers({ target, moving }: UndoPlan, later: readonly Entry[]): boolean {
  const own = new Set([...target.entry.needs, ...moving.map(({ id }) => id)]);
  return later.some(({ needs }) => needs.some((id) => !own.has(id)));
}

/** An undo from a button that has not said what goes with it. It holds back if that is other people's doing. */
export async function quickUndo(journal: Journal, id: string): Promise<QuickUndo | undefined> {
  const plan = await planUndo(journal, id);
  if (!plan || !canSee(journal.view, plan.target.entry)) return undefined;
  const later = laterActions(plan).filter((entry) => canSee(journal.view, entry));
  const isDone = !reachesOthers(plan, later);
  if (isDone) await carryOut(journal, plan, true);
  return { later, isDone };
}
