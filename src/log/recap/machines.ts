import { isOperable } from '../../rules/machines/power';
import type { Data, Entry } from '../entry';
import { groupedBy, streaks } from '../groups';
import { harmOf, isCatastrophe } from '../harm';
import type { CardFields } from '../schemas/machines';
import { counted, listed, present } from '../text';
import { definite } from '../words/goods';
import type { Namer } from '../words/words';
import { gainInProse } from './errands';
import { endsGroaning } from './groans';
import { commonNoun, harmInProse, renamingInProse, runOn, sentence, times } from './prose';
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

/** One operator's runs. An output is described once in an evening. */
function runsInProse(runs: readonly [Run, ...Run[]], operator: string, machine: string, told: Set<string>): string[] {
  function isNews(what: string): boolean {
    const key = `${runs[0].data.machine.id} ${what}`;
    const isNew = !told.has(key);
    told.add(key);
    return isNew;
  }
  function yieldOf({ data: { output } }: Run): string {
    return !UNDESCRIBED.test(output) && isNews(output) ? `: ${runOn(output)}` : '';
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

/** Shortened to "Then" before words that can run straight on. */
const THEN = 'Then comes trouble';

function mishapInProse(entry: Entry<'run' | 'catastrophe'>, lead: string, nameOf: Namer): string[] {
  const { mishap } = entry.data;
  if (!mishap) return [];
  const [harms, what] = [harmOf(entry), runOn(mishap.text)];
  const toll = (by: string): string[] =>
    harmInProse(
      harms.filter((harm) => harm.by === by),
      nameOf,
    );
  return present([
    isCatastrophe(entry) && (lead === THEN && what !== mishap.text ? `Then ${what}` : `${lead}: ${what}`),
    ...toll('catastrophe'),
    mishap.breach && `The spirit bursts out of ${definite(mishap.breach.core.name)}`,
    ...toll('breach'),
    entry.kind === 'run' && entry.data.byWord && mishap.destroyed && `${definite(entry.data.machine.name)} is wrecked`,
  ]);
}

function tendingInProse({ name, set, disclosed }: Data<'machine'>, machine: string): string {
  if (disclosed) {
    const known = set.name && set.name !== name ? ` to be ${definite(set.name)}` : ' to have a use';
    return `${machine} turns out${known}${set.purpose ? ` (“${set.purpose.replace(/\.$/, '')}”)` : ''}`;
  }
  if (set.name && set.name !== name) return renamingInProse(machine, set.name);
  if (set.core === 'opened') return `${machine} is safely opened`;
  return set.fed?.what
    ? `The party feeds ${commonNoun(set.fed.what)} to ${machine}`
    : `${machine} is switched ${set.on ? 'on' : 'off'}`;
}

/** A catastrophe is told by itself, so that nobody blames the wrong run, and so is what a GM said of one run. */
function standsAlone({ data }: Run): boolean {
  return !!data.mishap || (!!data.byWord && !UNDESCRIBED.test(data.output));
}

function isRepeat(before: Entry, next: Entry): boolean {
  if (before.kind !== 'run' || next.kind !== 'run') return isSameJob(before, next);
  return !standsAlone(before) && !standsAlone(next) && before.data.who.id === next.data.who.id;
}

type Stint = readonly [Entry, ...Entry[]];

function isFruitless(stint: Stint): boolean {
  return stint.every((entry) => entry.kind === 'run' && entry.data.result === 'bad' && !standsAlone(entry));
}

/** Those who step up in turn after someone has failed, and fail too. */
function failuresInProse(stints: readonly Stint[], nameOf: Namer): string[] {
  const names = [...new Set(ofKind(stints.flat(), 'run').map(({ data }) => nameOf(data.who)))];
  return names.length > 0 ? [`${listed(names)} ${names.length > 1 ? 'do' : 'does'} no better`] : [];
}

function birthsInProse(calves: readonly Entry<'machine'>[]): string {
  return `${listed(calves.map(({ data }) => data.name))} ${calves.length > 1 ? 'are' : 'is'} born`;
}

/** A late catastrophe follows no run, so it names its machine and says what led to it. */
function leadTo(entry: Entry<'catastrophe'>, told: Set<string>): string {
  const machine = definite(entry.data.machine.name);
  if (!endsGroaning(entry, told)) return `Some rounds later, trouble comes to ${machine}`;
  return entry.data.groaning ? `${machine} is not done yet` : `The strain tells on ${machine} at last`;
}

export const tellMachine: Teller = (entries, nameOf, told) => {
  let isLastNamed = false;
  const mention = (name: string): string => {
    const words = isLastNamed ? 'it' : definite(name);
    isLastNamed = true;
    return words;
  };
  /** For words that bring in a calf, a core or a product, which a later "it" would seem to mean. */
  const aside = (words: string | string[]): string | string[] => {
    isLastNamed = false;
    return words;
  };
  const calves = ofKind(entries, 'machine').filter(({ data }) => data.created);
  const hasCalved = (run: Entry): boolean => calves.some(({ of }) => of === run.id);
  function tellStint([first, ...repeats]: Stint): string | string[] {
    if (first.kind === 'run') {
      endsGroaning(first, told);
      const runs: [Run, ...Run[]] = [first, ...ofKind(repeats, 'run')];
      const opening = runsInProse(runs, nameOf(first.data.who), mention(first.data.machine.name), told);
      const born = calves.filter(({ of }) => runs.some(({ id }) => id === of));
      const sequel = present([...mishapInProse(first, THEN, nameOf), born.length > 0 && birthsInProse(born)]);
      return sequel.length > 0 ? aside([...opening, ...sequel]) : opening;
    }
    if (first.kind === 'catastrophe') return aside(mishapInProse(first, leadTo(first, told), nameOf));
    if (first.kind === 'repair')
      return repairsInProse([first, ...ofKind(repeats, 'repair')], mention(first.data.target.name), nameOf);
    if (first.kind === 'machine') return tendingInProse(first.data, mention(first.data.name));
    return aside(first.kind === 'item' ? gainInProse(first.data, nameOf, true) : asLogged(first, nameOf));
  }
  const stints = streaks(
    entries.filter(({ kind, data }) => kind !== 'machine' || !data.created),
    (before, next) => isRepeat(before, next) && (hasCalved(next) || !hasCalved(before)),
  );
  return streaks(stints, (before, next) => isFruitless(before) && isFruitless(next))
    .flatMap(([first, ...others]) => [tellStint(first), failuresInProse(others, nameOf)].flat())
    .map(sentence);
};

export const tellFinds: Teller = (entries) => {
  const found = ofKind(entries, 'machine').map(({ data: { name, set } }) => ({
    role: 'machine' as const,
    ...set,
    name,
  }));
  const machines = found.filter(isOperable);
  const sources = found.filter((card) => !isOperable(card));
  const names = (cards: typeof found): string =>
    listed(
      groupedBy(cards, ({ name }) => name).map(([{ name }, ...twins]) =>
        twins.length > 0 ? `${definite(name)} (${counted(twins.length + 1, 'of them', 'of them')})` : definite(name),
      ),
    );
  const isOwnCore =
    machines.length === 1 &&
    sources.length === 1 &&
    sources[0]?.role === 'core' &&
    sources[0].name.includes(machines[0]?.name ?? '');
  if (machines.length === 0) return [sentence(`The party finds ${names(sources)}`)];
  return present([
    `The party finds ${names(machines)}`,
    machines.length === 1 && machines[0]?.symptoms,
    isOwnCore && 'It runs on a demon-core',
    sources.length > 0 && !isOwnCore && `For power there ${sources.length > 1 ? 'are' : 'is'} ${names(sources)}`,
  ]).map(sentence);
};

/** The ids of machines that were added and removed again, with no part in the story between. A core goes with its own. */
export function mistakesIn(entries: readonly Entry[]): Set<string> {
  const used = new Set([
    ...ofKind(entries, 'run', 'catastrophe').flatMap(({ data }) => [data.machine.id, data.mishap?.breach?.core.id]),
    ...ofKind(entries, 'repair').map(({ data }) => data.target.id),
  ]);
  const edits = ofKind(entries, 'machine').map(({ data }) => data);
  const cards = groupedBy(edits, ({ id }) => id).map((own): Partial<CardFields> & { id: string } =>
    Object.assign({ id: own[0].id }, ...own.map(({ set }) => set)),
  );
  const isMistake = ({ id, removed }: (typeof cards)[number]): boolean => !!removed && !used.has(id);
  const feedsOnlyMistakes = ({ id, role }: (typeof cards)[number]): boolean => {
    const fed = role === 'core' ? cards.filter(({ supply }) => supply === id) : [];
    return fed.length > 0 && fed.every(isMistake);
  };
  return new Set(cards.filter((card) => isMistake(card) || feedsOnlyMistakes(card)).map(({ id }) => id));
}
