import type { Signal } from '@preact/signals';
import { type Lifetime, remembered } from '../platform/remembered';
import { scope } from './query';
import { campaignId } from './store';

/** A choice kept for the open campaign, in both views. */
export function lastChoice<Value>(lifetime: Lifetime, name: string): Signal<Value | undefined> {
  return remembered(lifetime, `${campaignId.value}.${name}`);
}

/** A value kept for this tab and this view, so that nothing of the GM's shows to players. */
export function choiceInView<Value>(name: string): Signal<Value | undefined> {
  return remembered('tab', `${scope()}.${name}`);
}

export interface Draft<Fields> {
  value: Fields;
  /** Only what was touched, so that saving does not overwrite another tab's edit of another field. */
  changes: Partial<Fields>;
  set(changes: Partial<Fields>): void;
  bind<Field extends keyof Fields>(field: Field): { value: Fields[Field]; onChange: (value: Fields[Field]) => void };
  clear(): void;
}

export function draftIn<Fields extends object>(
  held: Signal<Partial<Fields> | undefined>,
  initial: Fields,
): Draft<Fields> {
  const changes = held.value ?? {};
  const value = { ...initial, ...changes };
  const set = (more: Partial<Fields>): void => {
    held.value = { ...held.value, ...more };
  };
  return {
    value,
    changes,
    set,
    bind: (field) => ({
      value: value[field],
      onChange: (next) => set({ [field]: next } as unknown as Partial<Fields>),
    }),
    clear: () => {
      held.value = undefined;
    },
  };
}

/** A form being filled in. It outlives a closed sheet, a reload and an update. */
export function draft<Fields extends object>(name: string, initial: Fields): Draft<Fields> {
  return draftIn(choiceInView<Partial<Fields>>(`draft.${name}`), initial);
}
