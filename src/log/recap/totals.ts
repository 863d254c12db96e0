import { sum } from '../../rules/arithmetic';
import type { Entry } from '../entry';
import { isCatastrophe } from '../harm';
import { plural, present } from '../text';
import { endsGroaning } from './groans';
import { feetInProse } from './prose';
import { ofKind } from './teller';

/** Each once, however long it took to arrive. */
function catastrophesIn(entries: readonly Entry[]): Entry[] {
  const told = new Set<string>();
  return ofKind(entries, 'run', 'catastrophe').filter((entry) => {
    // Under this house rule no fuse is lit unseen.
    const wasForetold = entry.kind === 'catastrophe' && entry.data.house.ninthRow === 'flavour';
    return !endsGroaning(entry, told) && !wasForetold && isCatastrophe(entry);
  });
}

export function totalsOf(entries: readonly Entry[]): string {
  const cuts = ofKind(entries, 'dissection');
  const checks = ofKind(entries, 'attempt');
  const falls = checks.map(({ data }) => data.fall).filter((fall) => fall > 0);
  const runs = ofKind(entries, 'run');
  const catastrophes = catastrophesIn(entries);
  const counts = present([
    cuts.length &&
      `${plural(cuts.length, 'dissection')} for ${plural(sum(cuts.map(({ data }) => data.slots)), 'slot')}`,
    checks.length && plural(checks.length, 'climbing check'),
    falls.length && `${plural(falls.length, 'fall')} of ${feetInProse(sum(falls))}${falls.length > 1 ? ' in all' : ''}`,
    runs.length && plural(runs.length, 'machine run'),
    catastrophes.length && plural(catastrophes.length, 'catastrophe'),
  ]);
  return counts.length > 0 ? `${counts.join(', ')}.` : 'No dissections, climbs or runs.';
}
