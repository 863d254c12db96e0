import type Fraction from 'fraction.js';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatPercent } from '../../rules/dice/odds';
import type { Tone } from '../Panel';

/** A tap adds the exact fraction, if it is short enough to read. */
export function OddsBar({ label, odds, tone }: { label: string; odds: Fraction; tone: Tone }): VNode {
  const [exact, setExact] = useState(false);
  const isShort = odds.d > 1n && odds.d < 1_000_000_000n;
  const bar = (
    <>
      <span class="row spread">
        <span>{label}</span>{' '}
        <strong>
          {formatPercent(odds)}
          {exact && isShort && ` (${odds.toFraction()})`}
        </strong>
      </span>
      <span class="meter" style={{ '--share': `${odds.mul(100).round()}%` }} />
    </>
  );
  return isShort ? (
    <button type="button" class={`odds tone-${tone}`} aria-expanded={exact} onClick={() => setExact(!exact)}>
      {bar}
    </button>
  ) : (
    <div class={`odds tone-${tone}`}>{bar}</div>
  );
}
