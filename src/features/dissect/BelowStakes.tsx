import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { useQuery } from '../../state/reading/query';
import { Later } from '../../ui/Later';
import { InstallOffer } from '../../widgets/install/InstallOffer';
import { CarcassPanel } from './CarcassPanel';

/** Out of sight on a phone, so it waits for the database, and then for any result above it to be painted. */
export function BelowStakes({ onWarning }: { onWarning: (warning?: string) => void }): VNode | null {
  // It stays through a change of view, when every answer is withdrawn, or the page would shrink and lose its place.
  const hasAnswered = useRef(false);
  if (useQuery(async () => true)) hasAnswered.current = true;
  return hasAnswered.current ? (
    <Later>
      <CarcassPanel onWarning={onWarning} />
      <InstallOffer dismissible />
    </Later>
  ) : null;
}
