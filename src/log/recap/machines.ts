import { isOperable } from '../../rules/machines/power';
import type { Data, Entry } from '../entry';
import { groupedBy, streaks } from '../groups';
import { harmOf } from '../harm';
import { listed, present } from '../text';
import { definite } from '../words/goods';
import type { Namer } from '../words/words';
import { gainInProse } from './errands';
import { counted, harmInProse, renamingInProse, runOn, sentence, times } from './prose';
import { isSameJob, repairsInProse } from './repairs';
import { asLogged, ofKind, type Teller } from './teller';

type Run = Entry<'run'>;

const VERDICTS: Record<Data<'run'>['result'], string> = {
  good: 'works',
  odd: 'works after a fashion',
  bad: 'goes wrong',
};

/** What stands in for a machine whose products the GM has not described. It adds nothing to the verdict. */
const UNDESCRIBED = /^(It does just what|What comes out is (useless or|bad, wrong))/;

const ORDINALS = ['first', 'second', 'third'];

/** One operator's runs, up to a catastrophe. An output is described once in an evening. */
function runsInProse(runs: readonly [Run, ...Run[]], operator: string, machine: string, told: Set<string>): string[] {
  function isNews(what: string): boolean {
    const key = `${runs[0].data.machine.id} ${what}`;
    const isNew = !told.has(key);
    told.add(key);
    return isNew;
  }
  function yieldOf({ data: { output } }: Run): string {
    if (UNDESCRIBED.test(output)) return '';
    return isNews(output) ? `: ${runOn(output)}` : ' as before';
  }
  const verdictOf = (run: Run): string => `it ${VERDICTS[run.data.result]}${yieldOf(run)}`;
  const last = runs.at(-1) ?? runs[0];
  const outcomes = groupedBy(runs, ({ data }) => data.result);
  const opening = `${operator} runs ${machine}`;
  const again = isNews(runs[0].data.who.id) ? '' : ' again';
  if (runs.length === 1) return [`${opening}${again}, and ${verdictOf(last)}`];
  if (outcomes.length === 1) return [`${opening} ${times(runs.length)}, and each time ${verdictOf(last)}`];
  if (last.data.result === 'good' && runs.slice(0, -1).every(({ data }) => data.result === 'bad')) {
    return [`After ${counted(runs.length, 'try', 'tries')} ${operator} gets ${machine} to work${yieldOf(last)}`];
  }
  const when = (alike: Run[], place: number): string =>
    outcomes.length === runs.length ? `The ${ORDINALS[place]} time` : times(alike.length);
  return [
    `${opening} ${times(runs.length)}`,
    ...outcomes.map((alike, place) => `${when(alike, place)} ${verdictOf(alike[0])}`),
  ];
}

function mishapInProse(entry: Entry<'run' | 'catastrophe'>, lead: string, nameOf: Namer): string[] {
  const { mishap } = entry.data;
  if (!mishap) return [];
  const harms = harmOf(entry);
  const toll = (by: string): string[] =>
    harmInProse(
      harms.filter((harm) => harm.by === by),
      nameOf,
    );
  return present([
    `${lead} ${runOn(mishap.text)}`,
    ...toll('catastrophe'),
    mishap.breach && `The spirit bursts out of ${definite(mishap.breach.core.name)}`,
    ...toll('breach'),
  ]);
}

function tendingInProse({ name, created, set, disclosed }: Data<'machine'>, machine: string): string {
  if (created) return `${name} is born`;
  if (disclosed) {
    const known = set.name && set.name !== name ? ` to be ${definite(set.name)}` : ' to have a use';
    return `${machine} turns out${known}${set.purpose ? ` (“${set.purpose.replace(/\.$/, '')}”)` : ''}`;
  }
  if (set.name && set.name !== name) return renamingInProse(machine, set.name);
  if (set.core === 'opened') return `${machine} is safely opened`;
  return set.fed?.what
    ? `The party feeds ${machine} ${set.fed.what}`
    : `${machine} is switched ${set.on ? 'on' : 'off'}`;
}

function isRepeat(before: Entry, next: Entry): boolean {
  if (before.kind !== 'run' || next.kind !== 'run') return isSameJob(before, next);
  return !before.data.mishap && before.data.who.id === next.data.who.id;
}

export const tellMachine: Teller = (entries, nameOf, told) => {
  let isNamed = false;
  const mention = (name: string): string => {
    const words = isNamed ? 'it' : definite(name);
    isNamed = true;
    return words;
  };
  const sentences = streaks(entries, isRepeat).flatMap(([first, ...repeats]) => {
    if (first.kind === 'run') {
      const runs: [Run, ...Run[]] = [first, ...ofKind(repeats, 'run')];
      const opening = runsInProse(runs, nameOf(first.data.who), mention(first.data.machine.name), told);
      return [...opening, ...mishapInProse(runs.at(-1) ?? first, 'Then', nameOf)];
    }
    if (first.kind === 'catastrophe') {
      const machine = mention(first.data.machine.name);
      return mishapInProse(first, machine === 'it' ? 'A little later,' : `Trouble comes to ${machine}:`, nameOf);
    }
    if (first.kind === 'repair')
      return repairsInProse([first, ...ofKind(repeats, 'repair')], mention(first.data.target.name), nameOf);
    if (first.kind === 'machine') return tendingInProse(first.data, mention(first.data.name));
    return first.kind === 'item' ? gainInProse(first.data, nameOf, true) : asLogged(first, nameOf);
  });
  return sentences.map(sentence);
};

export const tellFinds: Teller = (entries) => {
  const found = ofKind(entries, 'machine').map(({ data: { name, set } }) => ({
    role: 'machine' as const,
    ...set,
    name,
  }));
  const machines = found.filter(isOperable);
  const sources = found.filter((card) => !isOperable(card));
  const names = (cards: typeof found): string => listed(cards.map(({ name }) => definite(name)));
  if (machines.length === 0) return [sentence(`The party finds ${names(sources)}`)];
  return present([
    `The party finds ${names(machines)}`,
    machines.length === 1 && machines[0]?.symptoms,
    sources.length > 0 && `For power there ${sources.length > 1 ? 'are' : 'is'} ${names(sources)}`,
  ]).map(sentence);
};
