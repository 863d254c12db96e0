import type { VNode } from 'preact';
import { purposeLabel } from '../log/words/dice';
import type { Roll } from '../rules/dice/dice';
import { DiceRow } from '../ui/dice/Die';

export function Rolls({ rolls }: { rolls: readonly Roll[] }): VNode {
  return (
    <>
      {rolls.map(({ purpose, sides, faces }, index) => (
        <div key={index} class="row">
          <DiceRow small sides={sides} faces={faces} />
          <span class="muted">{purposeLabel(purpose)}</span>
        </div>
      ))}
    </>
  );
}
