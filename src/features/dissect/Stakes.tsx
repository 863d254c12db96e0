import type { VNode } from 'preact';
import { readMajorRows } from '../../actions/dissection';
import { plural } from '../../log/text';
import {
  MAJOR_NAMES,
  MAJOR_RESULTS,
  type MajorResult,
  majorChance,
  type Split,
  slotDistribution,
} from '../../rules/dissection';
import type { House } from '../../rules/house';
import { nextCarcass } from '../../state/carcass';
import { useQuery } from '../../state/query';
import { isGm } from '../../state/view';
import { Chart, OddsBar } from '../../ui/Chart';
import { Callout, Panel, SecretTag, type Tone } from '../../ui/Panel';
import { RulesLink } from '../../widgets/Screen';

const TONES: Record<MajorResult, Tone> = { crushed: 'bad', nothing: 'muted', component: 'good' };

function MajorOdds({ dice }: { dice: number }): VNode {
  const carcass = nextCarcass().value;
  const table = useQuery(async (reader) => ({ rows: await readMajorRows(reader, carcass) }), [carcass]);
  const rows = table?.rows;
  return (
    <div class="stack tight">
      <SecretTag />
      {table && !rows && <p class="muted">The table is on the phone of the GM who replaced it.</p>}
      {rows &&
        MAJOR_RESULTS.map((result) => (
          <OddsBar
            key={result}
            label={MAJOR_NAMES[result]}
            tone={TONES[result]}
            odds={majorChance(dice, rows, result)}
          />
        ))}
    </div>
  );
}

export function Stakes({ split, house }: { split: Split; house: House }): VNode {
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
            <strong class="toned">{split.minor}d10</strong> for slots of minor components.
          </p>
          <Chart distribution={slotDistribution(split.minor, house.haul)} />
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
