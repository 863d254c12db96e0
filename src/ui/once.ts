import { type ReadonlySignal, useSignal } from '@preact/signals';

interface Once {
  /** For `aria-disabled`. */
  working: ReadonlySignal<true | undefined>;
  run(handler: () => unknown): Promise<void>;
}

/** Keeps a control's handler from running again while a promise that it returned is pending. */
export function useOnce(): Once {
  const working = useSignal<true | undefined>(undefined);
  async function run(handler: () => unknown): Promise<void> {
    const work = !working.value && handler();
    if (!(work instanceof Promise)) return;
    working.value = true;
    await work.finally(() => {
      working.value = undefined;
    });
  }
  return { working, run };
}
