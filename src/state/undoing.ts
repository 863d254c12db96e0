import { planUndo, strike, type UndoPlan } from '../actions/undo';
import type { Entry } from '../log/entry';
import { isListed } from '../log/marks';
import { quoted } from '../log/words/describe';
import { asWritten } from '../log/words/words';
import type { Progress } from '../storage/schema';
import { act } from './act';
import { dismissNotice, notice, notify, runTask } from './notices';
import { read } from './query';

/** The later actions that an undo takes with it. */
function laterActions({ target, alsoGoing }: UndoPlan): Entry[] {
  return alsoGoing.filter((other) => isListed(other) && other.of !== target.entry.id && !target.struck);
}

/** Whether any of what goes brings in someone or something that the entry itself did not. */
function reachesOthers({ target, moving }: UndoPlan, later: readonly Entry[]): boolean {
  const own = new Set([...target.entry.needs, ...moving.map(({ id }) => id)]);
  return later.some(({ needs }) => needs.some((id) => !own.has(id)));
}

const NOTICED_AFTER_MS = 400;

/** Taking back thousands of entries takes seconds. */
async function whileSaying<Result>(text: string, work: (progress: Progress) => Promise<Result>): Promise<Result> {
  const say = (share?: number): void => notify({ text, waits: true, working: { share } });
  const timer = setTimeout(() => notice.value?.working || say(), NOTICED_AFTER_MS);
  try {
    return await work((done, total) => say(done / total));
  } finally {
    clearTimeout(timer);
    if (notice.value?.working) dismissNotice();
  }
}

export function setStruck(id: string, struck: boolean, onDone?: () => void): Promise<void> {
  dismissNotice();
  return whileSaying(struck ? 'Undoing…' : 'Redoing…', (progress) =>
    act((journal) => {
      journal.onProgress = progress;
      return strike(journal, id, struck);
    }, onDone),
  );
}

/** An undo from a button that has not said what goes with it. It asks first if that is other people's doing. */
export function undoAndTell(id: string): Promise<void> {
  return runTask(async () => {
    const plan = await whileSaying('Undoing…', () => read((reader) => planUndo(reader, id)));
    if (!plan) return;
    const later = plan.obstacle ? [] : laterActions(plan);
    const listed = quoted(later, asWritten);
    const undo = (): Promise<void> =>
      setStruck(id, true, () =>
        notify({
          text: later.length > 0 ? `Undone, along with ${listed}.` : 'Undone.',
          action: { label: 'Redo', run: () => setStruck(id, false) },
        }),
      );
    if (!reachesOthers(plan, later)) return undo();
    notify({ text: `Undo also takes back ${listed}.`, waits: true, action: { label: 'Undo all', run: undo } });
  });
}
