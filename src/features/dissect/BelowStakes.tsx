import type { VNode } from 'preact';
import { useQuery } from '../../state/query';
import { Later } from '../../ui/Later';
import { InstallOffer } from '../../widgets/install/InstallOffer';
import { CarcassPanel } from './CarcassPanel';

/** Out of sight on a phone, so it waits for the database, and then for any result above it to be painted. */
export function BelowStakes({ onWarning }: { onWarning: (warning?: string) => void }): VNode | null {
  const hasAnswered = useQuery(async () => true);
  return hasAnswered ? (
    <Later>
      <CarcassPanel onWarning={onWarning} />
      <InstallOffer dismissible />
    </Later>
  ) : null;
}
