import type { VNode } from 'preact';
import { InstallOffer } from '../../widgets/install/InstallOffer';
import { CarcassPanel } from './CarcassPanel';

export function BelowStakes({ onWarning }: { onWarning: (warning?: string) => void }): VNode {
  return (
    <>
      <CarcassPanel onWarning={onWarning} />
      <InstallOffer dismissible />
    </>
  );
}
