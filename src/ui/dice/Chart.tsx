import type { VNode } from 'preact';
import { type Distribution, roundedMean } from '../../rules/dice/distribution';

const MOST_BARS = 140;

/** The spread of a roll, with its least, average and greatest beneath. */
export function Chart({ distribution, unit = '' }: { distribution: Distribution; unit?: string }): VNode {
  const values = [...distribution.keys()].sort((first, second) => first - second);
  const stride = Math.ceil(values.length / MOST_BARS);
  const weights = values.filter((_, index) => index % stride === 0).map((value) => distribution.get(value) ?? 0n);
  const [peak = 1n] = weights.toSorted((first, second) => Number(second - first));
  const bars = weights.map(
    (weight, index) => `M${index + 0.1} 100h.8v-${Math.max(2, Number((weight * 100n) / peak))}h-.8z`,
  );
  const average = `${roundedMean(distribution)}${unit}`;
  return (
    <div role="img" aria-label={`From ${values[0]} to ${values.at(-1)}${unit}, on average ${average}`}>
      <svg class="chart" viewBox={`0 0 ${bars.length} 100`} preserveAspectRatio="none" aria-hidden="true">
        <path d={bars.join('')} />
      </svg>
      <div class="row spread muted">
        <span>{values[0]}</span>
        <span>average {average}</span>
        <span>{values.at(-1)}</span>
      </div>
    </div>
  );
}
