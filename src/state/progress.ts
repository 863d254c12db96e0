import { type Signal, useSignal } from '@preact/signals';
import { runTask } from './notices';

interface Stage {
  label: string;
  /** From 0 to 1, where that can be told. */
  share?: number;
}

/** Reports progress, and resolves once the screen has had a turn to draw it. */
export type Report = (label: string, done?: number, total?: number) => Promise<void>;

export interface LongTask {
  stage: Signal<Stage | undefined>;
  run(task: (report: Report) => Promise<unknown>): Promise<void>;
}

export function useLongTask(): LongTask {
  const stage = useSignal<Stage | undefined>(undefined);
  const report: Report = (label, done = 0, total) => {
    stage.value = { label, share: total ? done / total : undefined };
    // A message, since timers crawl in a background tab.
    const { port1, port2 } = new MessageChannel();
    return new Promise((resume) => {
      port1.onmessage = () => resume();
      port2.postMessage(null);
    });
  };
  return {
    stage,
    run: (task) =>
      runTask(() =>
        task(report).finally(() => {
          stage.value = undefined;
        }),
      ),
  };
}
