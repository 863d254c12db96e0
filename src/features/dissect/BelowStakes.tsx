import type { VNode } from 'preact';
import { InstallOffer } from '../../widgets/install/InstallOffer';
import { CarcassPanel } from './CarcassPanel';

export function BelowStakes(): VNode {
  return (
    <>
      <CarcassPanel />
      <InstallOffer dismissible />
    </>
  );
}
