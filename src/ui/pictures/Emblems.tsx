import type { VNode } from 'preact';
import type { MajorResult } from '../../rules/dissection/dissection';
import { stockNameOf } from '../../rules/dissection/minor-components';
import { Emblem } from './Sketch';
import { BLAST, CRUSHED_HAND, MAJOR_COMPONENT, SACK, SALVAGE } from './salvage';

/** Whatever is not stock salvage is drawn as a sack. */
export function SalvageIcon({ name, major }: { name: string; major?: unknown }): VNode {
  return <Emblem parts={major ? MAJOR_COMPONENT : (SALVAGE.get(stockNameOf(name)) ?? SACK)} />;
}

export function MajorEmblem({ result }: { result: MajorResult }): VNode | null {
  return result === 'nothing' ? null : <Emblem parts={result === 'crushed' ? CRUSHED_HAND : MAJOR_COMPONENT} />;
}

export function BlastEmblem(): VNode {
  return <Emblem parts={BLAST} />;
}
