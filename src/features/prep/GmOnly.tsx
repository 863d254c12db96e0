import type { VNode } from 'preact';
import { LinkButton } from '../../ui/Button';
import { Screen } from '../../widgets/Screen';

/** Stands in while the phone is handed round, so that the GM comes back to the same page. */
export function GmOnly(): VNode {
  return (
    <Screen title="Player view">
      <p>This page shows only in GM view. The phone is safe to hand round.</p>
      <LinkButton to="dissect">Go to Dissect</LinkButton>
    </Screen>
  );
}
