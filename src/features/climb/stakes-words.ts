import { whereabouts } from '../../log/words/climbing';
import { roughFeet } from '../../log/words/feet';
import { passingFace } from '../../rules/climbing/climb-chance';
import type { ClimbOutcome, Landing } from '../../rules/climbing/climbing';
import type { Tone } from '../../ui/Panel';
import type { Climber } from './climbers';

export const OUTCOME_LOOKS: Record<ClimbOutcome, { label: string; tone: Tone }> = {
  passed: { label: 'pass', tone: 'good' },
  fell: { label: 'fall', tone: 'bad' },
  stuck: { label: 'stuck', tone: 'gold' },
  'fell-and-stuck': { label: 'fall, stuck', tone: 'rose' },
};

export function damageDiceInWords({ damageDice }: Landing): string {
  return damageDice ? `${damageDice}d6` : 'unhurt';
}

export function fallInWords(landing: Landing): string {
  return `${roughFeet(landing.fall)}, ${damageDiceInWords(landing)}`;
}

function needOf({ member, perch, stance, chances }: Climber): string {
  const need = passingFace(chances);
  const from = perch ? `, ${whereabouts(stance, stance.position, perch.footing)}` : '';
  return `${member.name}${from}: ${need > 0 ? `need ${need} or less` : 'cannot pass'}`;
}

function chancesOf(going: readonly Climber[]): string {
  const needs = going.map(({ chances }) => passingFace(chances));
  return `${going.length} go, ${new Set(needs).size > 1 ? 'the weakest' : 'each'} at ${Math.min(...needs)}-in-6`;
}

/** The chance and the worst fall, to stand beside Roll. */
export function stakesInBrief(going: readonly Climber[]): string {
  const [first] = going;
  if (!first) return 'Tick who goes';
  const [worst] = going.flatMap(({ stakes }) => stakes.worst ?? []).sort((one, other) => other.fall - one.fall);
  const mayStick = going.some(({ stakes }) => stakes.failures.some(({ slip }) => slip === 'stuck'));
  const risk = worst ? `Worst fall: ${fallInWords(worst)}` : `No fall${mayStick ? ': stuck at worst' : ' to fear'}`;
  return `${going.length > 1 ? chancesOf(going) : needOf(first)}\n${risk}`;
}
