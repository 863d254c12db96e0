import { sum } from '../../rules/arithmetic';
import type { Entry } from '../entry';
import { counted, listed, plural, present } from '../text';
import type { Namer } from '../words/words';
import { commonNoun } from './prose';

/** One engineer's tries at one job, up to a success. */
export function repairsInProse(
  repairs: readonly [Entry<'repair'>, ...Entry<'repair'>[]],
  target: string,
  nameOf: Namer,
): string {
  const { who, job, passed } = (repairs.at(-1) ?? repairs[0]).data;
  const hours = plural(sum(repairs.map(({ data }) => data.hours)), 'hour');
  const supplies = listed([...new Set(present(repairs.map(({ data }) => commonNoun(data.supplies))))]);
  const cost = `${hours}${supplies && ` and ${supplies}`}`;
  const supply = target === 'it' ? 'its power supply' : `the power supply of ${target}`;
  const [done, tried] = {
    health: [`repairs ${target}`, `repair ${target}`],
    supply: [`rebuilds ${supply}`, `rebuild ${supply}`],
    component: [`fixes ${target}`, `fix ${target}`],
  }[job];
  if (!passed) return `${nameOf(who)} spends ${cost} failing to ${tried}`;
  const tries = repairs.length > 1 ? `After ${counted(repairs.length, 'try', 'tries')} ` : '';
  return `${tries}${nameOf(who)} ${done}, which takes ${cost}`;
}

export function isSameJob(before: Entry, next: Entry): boolean {
  if (before.kind !== 'repair' || next.kind !== 'repair') return false;
  const [one, other] = [before.data, next.data];
  return !one.passed && one.who.id === other.who.id && one.job === other.job && one.target.id === other.target.id;
}
