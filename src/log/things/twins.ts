import type { Identity } from './things';

/** A revealed thing as the GM knows it: with the fields that it withholds filled in from the secret one behind it. */
export function withTwin<Revealed extends Identity>(thing: Revealed, twin: Revealed | undefined): Revealed {
  if (!twin) return thing;
  const { withheld = [] } = thing as { withheld?: (keyof Revealed)[] };
  const truths = Object.fromEntries(withheld.map((field) => [field, twin[field]]));
  const secretName = withheld.length > 0 && 'name' in twin && { secretName: twin.name };
  return { ...thing, ...truths, ...secretName, secretOrigin: twin.origin };
}

export function withholds(thing: Identity): boolean {
  return !!(thing as { withheld?: unknown[] }).withheld?.length;
}
