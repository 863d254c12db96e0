import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { useQuery } from '../../state/reading/query';
import { InstallOffer } from '../../widgets/install/InstallOffer';
import { CarcassPanel } from './CarcassPanel';

/** Out of sight on a phone, so it waits for the database: drawing it sooner holds up a roll tapped at the start. */
export function BelowStakes(): VNode | null {
  // It stays through a change of view, when every answer is withdrawn, or the page would shrink and lose its place.
  const hasAnswered = useRef(false);
  if (useQuery(async () => true)) hasAnswered.current = true;
  if (!hasAnswered.current) return null;
  return (
    <>
      <CarcassPanel />
      <InstallOffer dismissible />
    </>
  );
}
