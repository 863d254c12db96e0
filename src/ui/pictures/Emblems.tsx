import type { VNode } from 'preact';
import type { MajorResult } from '../../rules/dissection/dissection';
import { stockNameOf } from '../../rules/dissection/minor-components';
import { Emblem } from './Sketch';
import { BLAST, CRUSHED_HAND, MAJOR_COMPONENT, SALVAGE } from './salvage';

/** Nothing is drawn for what a group has made up, unless it is a major component. */
export function SalvageIcon({ name, major }: { name: string; major?: unknown }): VNode | null {
  const parts = major ? MAJOR_COMPONENT : SALVAGE.get(stockNameOf(name));
  return parts ? <Emblem parts={parts} /> : null;
}

export function MajorEmblem({ result }: { result: MajorResult }): VNode | null {
  return result === 'nothing' ? null : <Emblem parts={result === 'crushed' ? CRUSHED_HAND : MAJOR_COMPONENT} />;
}

export function BlastEmblem(): VNode {
  return <Emblem parts={BLAST} />;
}
