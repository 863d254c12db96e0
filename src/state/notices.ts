import { signal } from '@preact/signals';
import { NeedsReload, Refusal } from '../log/refusal';
import { isDiskFull } from '../storage/errors';

export interface Notice {
  text: string;
  /** A problem stays until it is dismissed. */
  problem?: boolean;
  /** So does one that waits for a tap on its action. */
  waits?: boolean;
  /** Work is under way, and is this far along, from 0 to 1, where that can be told. */
  working?: { share?: number };
  action?: { label: string; run: () => unknown };
  /** Something has happened that the other phones lack. */
  offersCode?: boolean;
  /** The ids of carcasses and routes that have just been revealed, which may have a number to say. */
  revealed?: string[];
}

const SHOWN_FOR_MS = 6000;

export const notice = signal<Notice | undefined>(undefined);

export function dismissNotice(): void {
  notice.value = undefined;
}

export function notify(next: Notice): void {
  notice.value = next;
  if (next.problem || next.waits) return;
  setTimeout(() => {
    if (notice.value === next) dismissNotice();
  }, SHOWN_FOR_MS);
}

export function explain(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  if (isDiskFull(error))
    return 'Not saved: this phone’s storage is full. Your log is safe. Free some space, then try again.';
  return `That did not work, and nothing was changed. ${error instanceof Error ? error.message : error}`;
}

export function reportProblem(error: unknown): void {
  // An installed app has no reload button of its own.
  const action = error instanceof NeedsReload ? { label: 'Reload', run: () => location.reload() } : undefined;
  notify({ text: explain(error), problem: true, action });
}

/** Work that an update must not interrupt. */
export const tasksRunning = signal(0);

/** Runs something that the user asked for, and shows why if it fails. */
export async function runTask(task: () => Promise<unknown>): Promise<void> {
  tasksRunning.value++;
  if (notice.value?.problem) dismissNotice();
  try {
    await task();
  } catch (error) {
    reportProblem(error);
  } finally {
    tasksRunning.value--;
  }
}
