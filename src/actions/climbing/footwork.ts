import { perchId } from '../../log/folds/climbing';
import type { Route } from '../../log/things/states';
import type { Thing } from '../../log/things/things';
import type { ChanceLine, Circumstances } from '../../rules/climbing/climb-chance';
import { placedModifiers, type Stance } from '../../rules/climbing/climbing';
import { AS_GM } from '../../storage/reading/clearance';
import type { Reader } from '../../storage/reading/reader';
import { type Member, readLoad } from '../party/party';
import { type Key, readKeys } from './keys';
import { readHazards } from './routes';
import { placedLines, UNNAMED_MODIFIER } from './settle-climb';

/** What the app knows of a climber, each of which can be overridden for one roll. */
export type Body = Pick<Circumstances, 'str' | 'dex' | 'climbSkill' | 'crawlSkill' | 'slots' | 'handFull'>;

export interface Footwork {
  body: Body;
  /** Where they last were on this route, which may be at either end of it. */
  perch?: Thing<'perch'>;
}

export function isHandFull(member: Member, route?: Route): boolean {
  return member.crushedHand || !!route?.handsFull[member.id];
}

/** What one climber brings to a check. The stakes and the roll both start here. */
export async function readFootwork(reader: Reader, member: Member, route?: Route & { id?: string }): Promise<Footwork> {
  const [slots, perch] = await Promise.all([
    readLoad(reader, member),
    route?.id ? reader.thing('perch', perchId(member.id, route.id)) : undefined,
  ]);
  const { str, dex, climbSkill, crawlSkill } = member;
  return { body: { str, dex, climbSkill, crawlSkill, slots, handFull: isHandFull(member, route) }, perch };
}

/** The keys that a reader may see, and of the others only the modifiers that one check has from them. */
export async function readKeysInView(
  reader: Reader,
  route: Thing<'route'>,
): Promise<{ hazards: Thing<'hazard'>[]; unseenAt: (stance: Stance) => ChanceLine[] }> {
  const [hazards, { keys }] = await Promise.all([readHazards(reader, route.id), readKeys(reader.seenBy(AS_GM), route)]);
  const unseen = keys.filter(({ id }) => !hazards.some((key) => key.id === id));
  return { hazards, unseenAt: (stance) => placedLines(unseen, stance) };
}

/** Only the `named` keys are given as the cause of a modifier, or counted if they have a place. */
export function circumstancesOf(
  route: Route,
  who: string,
  body: Body,
  stance: Stance,
  named: readonly Key[] = [],
): Circumstances {
  const everywhere = Object.entries(route.modifiers)
    .filter(([, value]) => value !== 0)
    .map(([id, value]) => ({ label: named.find((key) => key.id === id)?.name ?? UNNAMED_MODIFIER, value }));
  const here = placedModifiers(named, stance).map(({ name, modifier }) => ({ label: name, value: modifier }));
  const { kind, poor, line, dark, hostile } = route;
  const modifiers = [...everywhere, ...here];
  return { kind, poor, line, dark, hostile, studied: !!route.studied[who], modifiers, ...body };
}
