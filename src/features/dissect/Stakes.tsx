import type { VNode } from 'preact';
import { plural } from '../../log/text';
import { type Split, slotDistribution } from '../../rules/dissection/dissection';
import type { House } from '../../rules/house';
import { isGm } from '../../state/view';
import { Chart } from '../../ui/dice/Chart';
import { lazy } from '../../ui/lazy';
import { Callout, Panel } from '../../ui/Panel';
import { RulesLink } from '../../widgets/Screen';

/** Only GM view shows it. */
const MajorOdds = lazy(async () => (await import('./MajorOdds')).MajorOdds);

export function Stakes({ split, haul }: { split: Split; haul: House['haul'] }): VNode {
  return (
    <Panel title="Stakes" aside={<RulesLink topic="dissection" />}>
      {split.questions > 0 && (
        <p class="tone-cyan">
          <strong class="toned">{plural(split.questions, 'question')}</strong> answered, about this machine and its
          type.
        </p>
      )}
      {split.minor > 0 && (
        <div class="stack tight tone-gold">
          <p>
            <strong class="toned">{split.minor}d10</strong> of small parts, counted in the pack slots they fill.
          </p>
          <Chart distribution={slotDistribution(split.minor, haul)} />
        </div>
      )}
      {split.major > 0 && (
        <Callout tone="rose">
          <p>Cutting for the major component is risky: the machine can still hurt you. Only your best die counts.</p>
        </Callout>
      )}
      {split.major > 0 && isGm() && <MajorOdds dice={split.major} />}
    </Panel>
  );
}
