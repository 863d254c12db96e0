import { sum } from '../../rules/arithmetic';
import { type ChanceLine, type Chances, FEATS, passingFace, type RouteKind } from '../../rules/climbing/climb-chance';
import { formatFeet, heightAt, type Stance } from '../../rules/climbing/climbing';
import type { Footing } from '../../rules/climbing/footing';
import { facesFor } from '../../rules/dice/dice';
import { midSentence } from '../../rules/names';
import type { Data } from '../entry';
import type { RouteFields } from '../schemas/climbing';
import { addition, capitalised, plural, present, signed } from '../text';
import type { ClimbResult } from '../things/states';
import { almostThere, measuredSpot, roughFeet, spotInWords } from './feet';
import { edited, either, type FieldWords, phrases, type Wordings } from './words';

const ROUTE_WORDS: FieldWords<RouteFields> = {
  name: (name) => (name ? `named ${name}` : 'name cleared'),
  kind: (kind) => `now a ${kind}`,
  length: formatFeet,
  legs: (legs) => `${plural(legs, 'check')} to cross`,
  poor: either('poor conditions', 'fair conditions'),
  line: either('line set', 'line gone'),
  dark: either('dark', 'lit'),
  hostile: either('hostile', 'no longer hostile'),
  roped: either('roped', 'unroped'),
  removed: either('put away', 'brought back'),
};

export function whereabouts(
  stance: Omit<Stance, 'position'>,
  position: number,
  footing: Footing,
  feet = roughFeet,
): string {
  const level = stance.kind === 'tunnel';
  const height = heightAt(stance, position);
  const spot = spotInWords(stance, position, feet);
  if (footing === 'hanging' || footing === 'stuck') return `${footing} ${spot}`;
  if (footing === 'part-way') return `${spot}, with ${feet(stance.length - position)} to go`;
  if (level) return footing === 'finished' ? 'out the far end' : 'at the entrance';
  return height > 0 ? 'at the top' : 'at the bottom';
}

export function attemptVerdict({ outcome, fall, footing, stance }: Data<'attempt'>): string {
  if (outcome === 'passed') {
    if (stance.position >= stance.length) return 'had no need to roll';
    if (footing !== 'finished') return 'made headway';
    return stance.kind === 'tunnel' ? 'got through' : `made it ${stance.direction}`;
  }
  if (outcome === 'stuck') return 'got stuck';
  return `fell ${roughFeet(fall)}${outcome === 'fell' ? '' : ' and jammed'}`;
}

/** The fall's damage and that of every key that bit. */
export function totalDamage({ damage, stings }: ClimbResult): number {
  return damage + sum(stings.map((sting) => sting.damage ?? 0));
}

export function stingInWords({ name, text, damage }: Data<'attempt'>['stings'][number]): string {
  return present([`${name}${damage === null ? '' : `: ${damage} damage`}.`, text]).join(' ');
}

export function neededInWords(kind: RouteKind, chances: Chances): string {
  if (passingFace(chances) === 0) return 'No roll could have passed';
  if (new Set(FEATS[kind].map((feat) => chances[feat])).size === 1) return `Needed ${passingFace(chances)} or less`;
  return `Needed ${FEATS[kind].map((feat) => `${chances[feat]} or less to ${feat}`).join(', ')}`;
}

export function failureWorking({ rolls, stance, outcome, reached, fall, damage }: Data<'attempt'>): string[] {
  const fallDice = facesFor(rolls, 'fallDamage');
  const rolled = sum(fallDice);
  const total = `${fallDice.length > 20 ? rolled : addition(fallDice, rolled)}${rolled === damage ? '' : `, which the GM made ${damage}`}`;
  const where = present([almostThere(stance, reached), measuredSpot(stance, reached, formatFeet)]).join(', ');
  return present([
    outcome !== 'passed' && `A ${facesFor(rolls, 'quarters')} on the d4: the trouble came ${where}`,
    fallDice.length > 0 && `Fall damage for ${formatFeet(fall)}, ${fallDice.length}d6: ${total}`,
  ]);
}

/** Why a fall has other dice than those that were rolled for it, if it has. */
export function changedFall({ rolledFall, rolls, fall, stings }: ClimbResult): string | undefined {
  if (!rolledFall) return undefined;
  const [rolled, counted] = [rolledFall.faces.length, facesFor(rolls, 'fallDamage').length];
  const slippery = rolledFall.fall === 0 ? stings.find(({ key }) => key?.place && key.modifier < 0) : undefined;
  const cause = (stings.find(({ key }) => key && key.penalty !== 'usual') ?? slippery)?.name;
  const [before, after] = [rolledFall.fall, fall].map((feet) =>
    feet > 0 ? `a fall of ${roughFeet(feet)}` : 'no fall',
  );
  const change = cause ? `${cause} turned ${before} into ${after}` : `The GM turned ${before} into ${after}`;
  if (counted > rolled) return `${change}, so ${plural(counted - rolled, 'die was', 'dice were')} added to the damage.`;
  const spare = `${plural(rolled - counted, 'die was', 'dice were')} dropped from the damage`;
  return `${change}, so ${counted > 0 ? 'the last ' : ''}${spare}.`;
}

function sumInWords(lines: readonly ChanceLine[]): string {
  return lines.map(({ label, value }, index) => `${label} ${index ? signed(value) : value}`).join(', ');
}

export const climbingWords = {
  route: ({ data: { name, created, set, studied = {}, ropes = {} } }, nameOf) => {
    const students = Object.entries(studied).map(
      ([id, has]) => `${has ? 'studied' : 'not studied'} by ${nameOf({ id, name: 'someone' })}`,
    );
    const roped = Object.entries(ropes).map(
      ([id, is]) => `${nameOf({ id, name: 'someone' })} goes ${is ? 'roped' : 'unroped'}`,
    );
    return {
      headline: created ? `New route: ${name}` : edited(name, [...phrases(set, ROUTE_WORDS), ...students, ...roped]),
    };
  },
  hazard: ({ data: { route, name, set } }) => ({
    headline: `Hazard ${set.removed ? 'removed from' : 'on'} ${midSentence(route.name)}: ${name}`,
    outcome: present([set.text]),
  }),
  attempt: ({ data, seat }, nameOf) => ({
    headline: `${nameOf(data.who)} ${attemptVerdict(data)} on ${midSentence(data.route.name)}${totalDamage(data) ? `: ${totalDamage(data)} damage` : ''}`,
    outcome: present([
      `Now ${whereabouts(data.stance, data.position, data.footing)}`,
      ...data.stings.map(stingInWords),
      data.provisional && (seat ? 'Waits for the GM' : 'Unless the GM says otherwise'),
    ]),
    working: [
      ...FEATS[data.stance.kind].map(
        (feat) =>
          `${capitalised(feat)}: ${sumInWords(data.lines[feat])}. ${data.chances[feat] ? `Need ${data.chances[feat]} or less` : 'No roll can pass'}`,
      ),
      ...failureWorking(data),
      ...present([changedFall(data)]),
    ],
  }),
  shift: ({ data: { who, route, stance, reason, position, footing, text } }, nameOf) => {
    const where = whereabouts(stance, position, footing);
    const headline = {
      changed: `Things changed for ${nameOf(who)} on ${midSentence(route.name)}: ${where}`,
      left: `${nameOf(who)} got off ${midSentence(route.name)} another way: ${where}`,
      ruled: `The GM’s word on ${nameOf(who)} and ${midSentence(route.name)}: ${where}`,
    }[reason];
    return { headline, outcome: present([text]) };
  },
} satisfies Wordings;
