import type { VNode } from 'preact';
import { readMajorRows } from '../../actions/dissection/secrets';
import { MAJOR_NAMES, MAJOR_RESULTS, type MajorResult } from '../../rules/dissection/dissection';
import { majorChance } from '../../rules/dissection/major-odds';
import { nextCarcass } from '../../state/choices/carcass';
import { useQuery } from '../../state/reading/query';
import { OddsBar } from '../../ui/dice/OddsBar';
import { SecretTag, type Tone } from '../../ui/Panel';

const TONES: Record<MajorResult, Tone> = { crushed: 'bad', nothing: 'muted', component: 'good' };

export function MajorOdds({ dice }: { dice: number }): VNode {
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
