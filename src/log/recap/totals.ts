import { sum } from '../../rules/arithmetic';
import type { Entry } from '../entry';
import { plural, present } from '../text';
import { roughFeet } from '../words/feet';
import { ofKind } from './teller';

export function totalsOf(entries: readonly Entry[]): string {
  const cuts = ofKind(entries, 'dissection');
  const checks = ofKind(entries, 'attempt');
  const falls = checks.map(({ data }) => data.fall).filter((fall) => fall > 0);
  const runs = ofKind(entries, 'run');
  const catastrophes = ofKind(entries, 'run', 'catastrophe').filter(({ data }) => data.mishap);
  const counts = present([
    cuts.length &&
      `${plural(cuts.length, 'dissection')} for ${plural(sum(cuts.map(({ data }) => data.slots)), 'slot')}`,
    checks.length && plural(checks.length, 'climbing check'),
    falls.length && `${plural(falls.length, 'fall')} of ${roughFeet(sum(falls))}${falls.length > 1 ? ' in all' : ''}`,
    runs.length && plural(runs.length, 'machine run'),
    catastrophes.length && plural(catastrophes.length, 'catastrophe'),
  ]);
  return counts.length > 0 ? `${counts.join(', ')}.` : 'No dissections, climbs or runs.';
}
