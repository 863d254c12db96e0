import { sum } from '../../rules/arithmetic';
import { indefinite } from '../../rules/names';
import { byId, type Entry } from '../entry';
import { groupedBy, streaks } from '../groups';
import { type Harm, harmOf } from '../harm';
import { counted, listed, present } from '../text';
import { whereabouts } from '../words/climbing';
import { definite } from '../words/goods';
import type { Namer } from '../words/words';
import { commonNoun, feetInProse, runOn, sentence, times, withoutDice } from './prose';
import { asLogged, ofKind, type Teller } from './teller';

type Step = Entry<'attempt' | 'shift'>;

/** An unnamed route goes by its length and kind. */
export function routeInProse(name: string): string {
  return (/^[\d,]+ ft \w+$/.test(name) ? indefinite : definite)(name);
}

function damageBy(by: Harm['by'], steps: readonly Step[]): number {
  return sum(steps.flatMap(harmOf).map((harm) => (harm.by === by ? harm.damage : 0)));
}

function crossing({ data: { stance } }: Step, several: boolean, route: string): string {
  const s = several ? '' : 's';
  const verb = stance.kind === 'tunnel' ? `get${s} through` : `make${s} it ${stance.direction}`;
  return present([verb, route]).join(' ');
}

function setbacks(steps: readonly Step[]): string[] {
  const slips = ofKind(steps, 'attempt').map(({ data }) => data);
  const falls = slips.filter(({ fall }) => fall >= 1);
  const jams = slips.filter(({ footing }) => footing === 'stuck').length;
  const drop = feetInProse(sum(falls.map(({ fall }) => fall)));
  const damage = damageBy('fall', steps);
  const fell = falls.length > 1 ? `falls ${times(falls.length)}, ${drop} in all${damage ? ',' : ''}` : `falls ${drop}`;
  // A last jam is told as where they end up.
  const isStillStuck = jams === 1 && steps.at(-1)?.data.footing === 'stuck';
  return present([
    falls.length > 0 && `${fell}${damage ? ` for ${damage} damage` : ''}`,
    falls.length + jams === 0 && failuresIn(steps) > 0 && 'slips',
    jams > 0 && !isStillStuck && `gets stuck${jams > 1 ? ` ${times(jams)}` : ''}`,
  ]);
}

function failuresIn(steps: readonly Step[]): number {
  return ofKind(steps, 'attempt').filter(({ data }) => data.outcome !== 'passed').length;
}

function isThrough({ kind, data }: Step): boolean {
  return kind === 'attempt' && data.outcome === 'passed' && data.footing === 'finished';
}

function isClean(effort: readonly Step[]): boolean {
  return failuresIn(effort) === 0 && effort.some(isThrough);
}

function goesOn({ kind, data }: Step): boolean {
  return data.footing !== 'finished' && (kind === 'attempt' || data.reason !== 'left');
}

function ending({ kind, data }: Step): string {
  const where = whereabouts(data.stance, data.position, data.footing, feetInProse);
  if (kind === 'shift' && data.reason === 'left')
    return `gets ${data.stance.kind === 'climb' ? 'off' : 'out'} another way, and is ${where}`;
  if (data.footing === 'part-way') return `is now ${where}`;
  return `${data.footing === 'hanging' ? 'is left' : 'ends up'} ${where}`;
}

/** One climber's go at the route, however many checks it took. `route` is empty once it has been named. */
function effortInProse(steps: readonly [Step, ...Step[]], climber: string, route: string): string {
  const last = steps.at(-1) ?? steps[0];
  const [mishaps, failures] = [setbacks(steps), failuresIn(steps)];
  if (isThrough(last)) {
    const effort = failures > 1 ? `after ${counted(failures + 1, 'try', 'tries')}` : 'on the second try';
    return `${climber} ${mishaps.join(', and ')}, but ${crossing(last, false, route)} ${effort}`;
  }
  const isFresh = steps[0].kind === 'attempt' && steps[0].data.stance.position === 0;
  const { kind, direction } = last.data.stance;
  const opening = isFresh && route && `starts ${kind === 'tunnel' ? 'into' : direction} ${route}`;
  const tale = `${climber} ${listed(present([opening, ...mishaps, ending(last)]))}`;
  return isFresh || !route ? tale : `${kind === 'tunnel' ? 'In' : 'On'} ${route}, ${tale}`;
}

/** Each key once, with all that it did to each climber. */
function keysInProse(steps: readonly Step[], nameOf: Namer): string[] {
  const stings = ofKind(steps, 'attempt').flatMap(({ data }) => data.stings);
  const harms = steps.flatMap(harmOf).filter(({ by }) => by === 'key');
  return groupedBy(stings, ({ name }) => name).flatMap(([{ name, text: written }]) => {
    const text = withoutDice(written);
    const tolls = groupedBy(
      harms.filter(({ cause }) => cause === name),
      ({ who }) => who.id,
    ).map((alike) => `${nameOf(alike[0].who)} takes ${sum(alike.map(({ damage }) => damage))} damage`);
    const key = definite(commonNoun(name));
    if (tolls.length === 0) return `There is trouble from ${key}${text && `: ${runOn(text)}`}`;
    return present([text, `${listed(tolls)} from ${key}`]);
  });
}

export const tellClimb: Teller = (entries, nameOf) => {
  const steps = ofKind(entries, 'attempt', 'shift');
  const efforts = groupedBy(steps, ({ data }) => data.who.id)
    .flatMap((own) => streaks(own, goesOn).map((effort, trip) => ({ effort, trip })))
    .sort((one, other) => byId(one.effort[0], other.effort[0]));
  // Those who had no trouble on the same trip go together, whoever climbed between them.
  const company = groupedBy(efforts, ({ effort, trip }) =>
    isClean(effort) ? `${effort[0].data.stance.direction} ${trip}` : effort[0].id,
  );
  const tales = company.map(([{ effort }, ...others], index) => {
    const route = index === 0 ? routeInProse(effort[0].data.route.name) : '';
    const names = listed([effort, ...others.map((other) => other.effort)].map(([{ data }]) => nameOf(data.who)));
    return isClean(effort)
      ? `${names} ${crossing(effort[0], others.length > 0, route)}`
      : effortInProse(effort, names, route);
  });
  return [
    ...tales,
    ...keysInProse(steps, nameOf),
    ...present(ofKind(steps, 'shift').map(({ data }) => data.text)),
    ...entries.filter(({ kind }) => kind !== 'attempt' && kind !== 'shift').map((entry) => asLogged(entry, nameOf)),
  ].map(sentence);
};
