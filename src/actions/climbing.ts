import type { Data, Entry } from '../log/entry';
import { perchId, type Route } from '../log/folds/climbing';
import { Refusal } from '../log/refusal';
import type { Thing } from '../log/things';
import { clamp } from '../rules/arithmetic';
import { type ChanceLine, type Circumstances, chanceLines, chancesFor, FEATS, type Feat } from '../rules/climb-chance';
import { check, type Footing, footingAt, isOnRoute, type Stance } from '../rules/climbing';
import type { House } from '../rules/house';
import type { Journal } from '../storage/journal';
import type { Reader } from '../storage/reader';
import { existing, namedOf, readHouse } from './lookup';
import { enlist, type Member, readLoad, storedCharacter } from './party';
import { createRoute, readHazards, revealHazard, routeName } from './routes';

/** What the app knows of a climber, each of which can be overridden for one roll. */
export type Body = Pick<Circumstances, 'str' | 'dex' | 'climbSkill' | 'crawlSkill' | 'slots' | 'handFull'>;

export interface Footwork {
  body: Body;
  house: House;
  hazards: Thing<'hazard'>[];
  perch?: Thing<'perch'>;
}

/** Everything that a check rests on, as far as this reader may see. The stakes and the roll both start here. */
export async function readFootwork(reader: Reader, member: Member, routeId?: string): Promise<Footwork> {
  const [slots, house, hazards, perch] = await Promise.all([
    readLoad(reader, member),
    readHouse(reader),
    routeId ? readHazards(reader, routeId) : [],
    routeId ? reader.thing('perch', perchId(member.id, routeId)) : undefined,
  ]);
  const { str, dex, climbSkill, crawlSkill, crushedHand } = member;
  const body = { str, dex, climbSkill, crawlSkill, slots, handFull: crushedHand };
  return { body, house, hazards, perch: perch && isOnRoute(perch.footing) ? perch : undefined };
}

export function stanceOf(route: Route, perch?: Thing<'perch'>): Stance {
  const { kind, length, legs, roped } = route;
  const { direction, position } = perch?.stance ?? { direction: route.direction, position: 0 };
  return { kind, length, legs, roped, direction, position: Math.min(position, length) };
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

export interface Try {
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
  const stance = stanceOf(route, perch);
  const circumstances = circumstancesOf(route, who.id, { ...body, ...given.overrides }, hazards);
  const chances = chancesFor(circumstances, house);
  const linesFor = (feat: Feat): ChanceLine[] =>
    FEATS[route.kind].includes(feat) ? chanceLines(circumstances, feat) : [];

  const { outcome: checked, rolls } = journal.roll(check(stance, chances, hazards));
  const { outcome, reached, fall, position, footing, damage, stings } = checked;
  const entry = journal.write(
    'attempt',
    {
      who: namedOf(who),
      route: routeName(route),
      stance,
      lines: { climb: linesFor('climb'), crawl: linesFor('crawl') },
      chances,
      house,
      rolls,
      outcome,
      reached,
      fall,
      position,
      footing,
      damage,
      stings: stings.map((sting) => ({ name: sting.hazard.name, text: sting.hazard.text, damage: sting.damage })),
      provisional: route.keeper !== journal.campaign,
    },
    { needs: [who, route] },
  );
  for (const { hazard } of stings) await revealHazard(journal, hazard.id, entry);
  return entry;
}

export interface Shift extends Pick<Data<'shift'>, 'reason' | 'position' | 'text'> {
  who: string;
  route: string;
  /** How they are held, if they end up between the ends. */
  hold?: Footing;
}

/** Puts a climber where the table says they are. */
export async function shiftClimber(journal: Journal, shift: Shift, of?: Entry): Promise<Entry<'shift'>> {
  // Someone who has left the party can still be taken off a route.
  const who = await (shift.reason === 'left' ? storedCharacter : enlist)(journal, shift.who);
  const route = await existing(journal, 'route', shift.route);
  const { position: _before, ...stance } = stanceOf(route, await journal.thing('perch', perchId(who.id, route.id)));
  const position = clamp(shift.position, 0, route.length);
  const place = footingAt(route.length, position);
  const footing = isOnRoute(place) ? (shift.hold ?? place) : place;
  return journal.write(
    'shift',
    { who: namedOf(who), route: routeName(route), stance, reason: shift.reason, position, footing, text: shift.text },
    { of, needs: [who, route] },
  );
}
