import { type Body, circumstancesOf } from '../../actions/climbing/footwork';
import { ifOnRoute, stanceOf } from '../../actions/climbing/perches';
import type { Member } from '../../actions/party/party';
import type { Thing } from '../../log/things/things';
import { type Chances, type Circumstances, chancesFor } from '../../rules/climbing/climb-chance';
import type { Direction, Stance } from '../../rules/climbing/climbing';
import { type Stakes, stakesOf } from '../../rules/climbing/stakes';
import type { Draft } from '../../state/choices/drafts';
import type { Climb } from './reading';
import { overridesFor, type Selected } from './selection';

/** One of the party, facing their next check on the route in hand. */
export interface Climber {
  member: Member;
  /** While they are between the route's ends. */
  perch?: Thing<'perch'>;
  /** Where they are, if that is an end of the route that others are making for. */
  arrival?: Thing<'perch'>;
  overrides: Draft<Body>;
  stance: Stance;
  given: Circumstances;
  chances: Chances;
  /** On any leg, as far as this view can tell. */
  chancesAt: (leg: Stance) => Chances;
  stakes: Stakes;
}

/** Whether someone who has left the route stands at the end that a direction leads to. */
function isAtEndOf(heading: Direction, { footing, stance }: Thing<'perch'>): boolean {
  return footing === (stance.direction === heading ? 'finished' : 'start');
}

export function climbersOn(route: Selected, { prospects, house, hazards }: Climb): Climber[] {
  const headings = [route.direction, ...prospects.flatMap(({ perch }) => ifOnRoute(perch)?.stance.direction ?? [])];
  return prospects.map(({ member, body, unseen, perch: last }) => {
    const perch = ifOnRoute(last);
    const overrides = overridesFor(member, route, body);
    const stance = stanceOf(route, member.id, perch);
    function givenAt(leg: Stance): Circumstances {
      const seen = circumstancesOf(route, member.id, overrides.value, leg, hazards);
      return leg.position === stance.position ? { ...seen, modifiers: [...seen.modifiers, ...unseen] } : seen;
    }
    const chancesAt = (leg: Stance): Chances => chancesFor(givenAt(leg), house);
    const chances = chancesAt(stance);
    const arrival = last && headings.some((heading) => isAtEndOf(heading, last)) ? last : undefined;
    const stakes = stakesOf(stance, chances, hazards);
    return { member, perch, arrival, overrides, stance, given: givenAt(stance), chances, chancesAt, stakes };
  });
}
