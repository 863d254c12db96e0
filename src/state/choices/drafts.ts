import type { Signal } from '@preact/signals';
import { type Lifetime, remembered } from '../../platform/remembered';
import { campaignId } from '../store';
import { scope } from '../view';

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

/** `store` takes further changes, or nothing to drop them all. */
function draftOf<Fields extends object>(
  initial: Fields,
  changes: Partial<Fields>,
  store: (more?: Partial<Fields>) => void,
): Draft<Fields> {
  const value = { ...initial, ...changes };
  return {
    value,
    changes,
    set: store,
    bind: (field) => ({
      value: value[field],
      onChange: (next) => store({ [field]: next } as unknown as Partial<Fields>),
    }),
    clear: () => store(),
  };
}

/** Choices laid over their defaults, which stand until they are cleared. */
export function draftIn<Fields extends object>(
  held: { value: Partial<Fields> | undefined },
  initial: Fields,
): Draft<Fields> {
  return draftOf(initial, held.value ?? {}, (more) => {
    // Clearing nothing must not draw the screen again.
    if (more || held.value) held.value = more && { ...held.value, ...more };
  });
}

/**
 * A form being filled in. It outlives a reload and an update, but not the `Sheet` that it is given to. A change also
 * dies once the value that it was made to has changed, so `initial` must be loaded before this is called.
 */
export function draft<Fields extends object>(name: string, initial: Fields, keep = choiceInView): Draft<Fields> {
  const held = keep<Partial<Fields>>(`draft.${name}`);
  const basis = keep<Record<string, string>>(`basis.${name}`);
  const startOf = (field: string): string => `${JSON.stringify(initial[field as keyof Fields])}`;
  const stillMeant = (): [string, unknown][] =>
    Object.entries(held.value ?? {}).filter(([field]) => (basis.peek()?.[field] ?? startOf(field)) === startOf(field));

  function store(more?: Partial<Fields>): void {
    const changes = more && [...stillMeant(), ...Object.entries(more)];
    basis.value = changes && Object.fromEntries(changes.map(([field]) => [field, startOf(field)]));
    held.value = changes && (Object.fromEntries(changes) as Partial<Fields>);
  }
  // Dropped for good, or an undo that put the old value back would revive the change.
  if (stillMeant().length < Object.keys(held.value ?? {}).length) store({});
  return draftOf(initial, held.value ?? {}, store);
}
