import { type Signal, signal } from '@preact/signals';

/** `phone` lasts. `tab` survives a reload but not a fresh launch. */
export type Lifetime = 'phone' | 'tab';

const signals = new Map<string, Signal<unknown>>();

/** A signal kept in web storage. Nothing precious belongs here: the log is in IndexedDB. */
export function remembered<Value>(lifetime: Lifetime, name: string): Signal<Value | undefined> {
  // Other apps may share this origin, as they do on GitHub Pages.
  const key = `bismuth.${name}`;
  const known = signals.get(key);
  if (known) return known as Signal<Value | undefined>;
  const area = (): Storage => (lifetime === 'phone' ? localStorage : sessionStorage);
  const created = signal<Value | undefined>(
    unlessRefused(() => JSON.parse(area().getItem(key) ?? 'null') ?? undefined),
  );
  let saved = created.peek();
  created.subscribe((value) => {
    if (value === saved) return;
    saved = value;
    unlessRefused(() => (value === undefined ? area().removeItem(key) : area().setItem(key, JSON.stringify(value))));
  });
  signals.set(key, created);
  return created;
}

/** Web storage throws when it is full or blocked, which must not stop a roll. */
function unlessRefused<Result>(access: () => Result): Result | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}
