import type { Signal } from '@preact/signals';

/** Leaves an equal value alone, so that nothing is drawn or saved again. */
export function update<Value>(held: Signal<Value>, value: Value): void {
  if (JSON.stringify(value) !== JSON.stringify(held.peek())) held.value = value;
}
