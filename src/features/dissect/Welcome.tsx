import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { remembered } from '../../platform/remembered';
import { shownId } from '../../state/choices/shown';

/** Once anyone on this phone has moved a die, they need the hints no more. */
export const hasSplitDice = remembered<boolean>('phone', 'has-split');

/** It stays until the next result, so that the trays do not jump from under a finger. */
export function Welcome(): VNode | null {
  const wanted = useMemo(() => !hasSplitDice.peek(), [shownId('dissect') ?? '']);
  if (!wanted) return null;
  return (
    <p>
      You’re cutting up a dead machine for salvage. <strong>Place your dice</strong> and roll.
    </p>
  );
}
