import type { Entry } from '../../log/entry';
import { perchId } from '../../log/folds/climbing';
import { Refusal } from '../../log/refusal';
import type { Route } from '../../log/things/states';
import type { Thing } from '../../log/things/things';
import {
  type ChanceLine,
  type Circumstances,
  chanceLines,
  chancesFor,
  FEATS,
  type Feat,
} from '../../rules/climbing/climb-chance';
import { check } from '../../rules/climbing/climb-check';
import { isOnRoute } from '../../rules/climbing/footing';
import type { House } from '../../rules/house';
import type { Journal } from '../../storage/journal';
import type { Reader } from '../../storage/reading/reader';
import { existing, namedOf, readHouse } from '../lookup';
import { enlist, type Member, readLoad } from '../party/party';
import { readKeys } from './keys';
import { type Placing, placeClimber, routeName, stanceOf } from './perches';
import { createRoute, readHazards } from './routes';
import { resultOf, settleClimb } from './settle-climb';

/** What the app knows of a climber, each of which can be overridden for one roll. */
export type Body = Pick<Circumstances, 'str' | 'dex' | 'climbSkill' | 'crawlSkill' | 'slots' | 'handFull'>;

export interface Footwork {
  body: Body;
  house: House;
  hazards: Thing<'hazard'>[];
  perch?: Thing<'perch'>;
}

export function isHandFull(member: Member, route?: Route): boolean {
  return member.crushedHand || !!route?.handsFull[member.id];
}

/** Everything that a check rests on, as far as this reader may see. The stakes and the roll both start here. */
export async function readFootwork(reader: Reader, member: Member, routeId?: string): Promise<Footwork> {
  const [slots, house, route, hazards, perch] = await Promise.all([
    readLoad(reader, member),
    readHouse(reader),
    routeId ? reader.thing('route', routeId) : undefined,
    routeId ? readHazards(reader, routeId) : [],
    routeId ? reader.thing('perch', perchId(member.id, routeId)) : undefined,
  ]);
  const { str, dex, climbSkill, crawlSkill } = member;
  const body = { str, dex, climbSkill, crawlSkill, slots, handFull: isHandFull(member, route) };
  return { body, house, hazards, perch: perch && isOnRoute(perch.footing) ? perch : undefined };
}

export function circumstancesOf(route: Route, who: string, body: Body, hazards: Footwork['hazards']): Circumstances {
  const modifiers = Object.entries(route.modifiers)
    .filter(([, value]) => value !== 0)
    .map(([id, value]) => {
      const revealed = hazards.find((hazard) => hazard.id === id && !hazard.secrecy);
      return { label: revealed?.name ?? 'Something about this route', value };
    });
  const { kind, poor, line, dark, hostile } = route;
  return { kind, poor, line, dark, hostile, studied: !!route.studied[who], modifiers, ...body };
}

interface Try {
  who: string;
  /** A stored route's id, or a new route to store with the attempt. */
  route: string | Route;
  overrides: Partial<Body>;
}

export async function rollAttempt(journal: Journal, given: Try): Promise<Entry<'attempt'>> {
  const who = await enlist(journal, given.who);
  const routeId = typeof given.route === 'string' ? given.route : createRoute(journal, given.route);
  const route = await existing(journal, 'route', routeId);
  if (route.secrecy) throw new Refusal('Reveal this route before anyone tries it.');
  const { body, house, hazards, perch } = await readFootwork(journal, who, route.id);
  const stance = stanceOf(route, who.id, perch);
  // The working names no key, since a roll that it does not bite outlasts an undo of its reveal.
  const circumstances = circumstancesOf(route, who.id, { ...body, ...given.overrides }, []);
  const chances = chancesFor(circumstances, house);
  const linesFor = (feat: Feat): ChanceLine[] =>
    FEATS[route.kind].includes(feat) ? chanceLines(circumstances, feat) : [];

  const known = hazards.filter(({ secrecy }) => !secrecy);
  const open = journal.roll(check(stance, chances, known));
  const half = { stance, chances, ...resultOf(open.outcome, open.rolls) };
  const { keys, incomplete } = await readKeys(journal, route);
  // In player view, a keypad that asked for more dice would give a key away before the roll was saved.
  const result = settleClimb(half, keys, journal.diceOf(journal.view === 'gm' ? 'table' : 'app'));
  // It repeats the words of a known key that bites, so it must go if that is hidden again.
  const repeated = known.filter(({ id }) => result.stings.some(({ key }) => key?.id === id));
  return journal.write(
    'attempt',
    {
      who: namedOf(who),
      route: routeName(route),
      lines: { climb: linesFor('climb'), crawl: linesFor('crawl') },
      house,
      ...half,
      ...result,
      provisional: incomplete,
    },
    { needs: [who, route, ...repeated], tells: result.stings.length > repeated.length && 'prep' },
  );
}

export interface Shift extends Placing {
  who: string;
  route: string;
}

/** Puts a climber where the table says they are. */
export async function shiftClimber(journal: Journal, shift: Shift): Promise<Entry<'shift'>> {
  return placeClimber(journal, await enlist(journal, shift.who), await existing(journal, 'route', shift.route), shift);
}
