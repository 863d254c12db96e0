import type { Entry, Standing } from '../../log/entry';
import { Refusal } from '../../log/refusal';
import type { Route } from '../../log/things/states';
import type { Thing } from '../../log/things/things';
import { chancesFrom, linesFor } from '../../rules/climbing/climb-chance';
import { check } from '../../rules/climbing/climb-check';
import { type DiceSource, resolve } from '../../rules/dice/dice';
import type { Journal } from '../../storage/journal';
import type { Reader } from '../../storage/reading/reader';
import { existing, namedOf, readHouse } from '../lookup';
import { enlist } from '../party/party';
import { type Body, circumstancesOf, readFootwork } from './footwork';
import { readKeys } from './keys';
import { ifOnRoute, type Placing, placeClimber, routeName, stanceOf } from './perches';
import { createRoute, readHazards } from './routes';
import { placedLines, resultOf, settleClimb } from './settle-climb';

interface Climber {
  who: string;
  overrides: Partial<Body>;
}

interface Try extends Climber {
  /** A stored route's id, or a new route to store with the attempt. */
  route: string | Route;
}

/** Of several who go in one roll. */
interface Company {
  size: number;
  first?: Entry;
}

/** Whether the check that put a climber here still waits for the GM. The next one then has to wait with it. */
async function isUnsettled(journal: Journal, perch?: Thing<'perch'>): Promise<boolean> {
  const verdict = perch?.movedBy ? await journal.thing('verdict', perch.movedBy) : undefined;
  return !!verdict && !verdict.result;
}

function diceFor(journal: Journal, whose?: string): Record<'open' | 'secret', DiceSource> {
  // In player view, a keypad that asked for more dice would give a key away before the roll was saved.
  const secret: DiceSource = (request) =>
    journal.diceOf(journal.view === 'gm' ? 'table' : 'app')({ ...request, whose });
  const open: DiceSource = (request) =>
    request.purpose === 'keyChance' ? secret(request) : journal.diceOf('table')({ ...request, whose });
  return { open, secret };
}

export async function rollAttempt(journal: Journal, given: Try, company?: Company): Promise<Entry<'attempt'>> {
  const who = await enlist(journal, given.who);
  const routeId = typeof given.route === 'string' ? given.route : createRoute(journal, given.route);
  const route = await existing(journal, 'route', routeId);
  if (route.secrecy) throw new Refusal('Reveal this route before anyone tries it.');
  const [{ body, perch }, house, hazards, { keys, incomplete }] = await Promise.all([
    readFootwork(journal, who, route),
    readHouse(journal),
    readHazards(journal, route.id),
    readKeys(journal, route),
  ]);
  const stance = stanceOf(route, who.id, ifOnRoute(perch));
  const circumstances = circumstancesOf(route, who.id, { ...body, ...given.overrides }, stance);
  const lines = linesFor({ ...circumstances, modifiers: [...circumstances.modifiers, ...placedLines(keys, stance)] });
  const chances = chancesFrom(lines, house);

  const known = hazards.filter(({ secrecy }) => !secrecy);
  const dice = diceFor(journal, company && who.name);
  const { outcome: checked, rolls } = resolve(check(stance, chances, known), dice.open);
  const missed = checked.missed.map(({ id }) => id);
  const open = { stance, lines, chances, house, ...resultOf(checked, rolls) };
  const hasToWait = await isUnsettled(journal, perch);
  const provisional = incomplete || hasToWait;
  const result = { ...open, ...(!hasToWait && settleClimb({ ...open, missed }, keys, dice.secret)) };
  // It repeats the words of a known key that bites, so it must go if that is hidden again.
  const repeated = known.filter(({ id }) => result.stings.some(({ key }) => key?.id === id));
  return journal.write(
    'attempt',
    {
      who: namedOf(who),
      route: routeName(route),
      ...result,
      provisional,
      ...(provisional && missed.length > 0 && { missed }),
      company: company?.size,
    },
    { of: company?.first, needs: [who, route, ...repeated], tells: result.stings.length > repeated.length && 'prep' },
  );
}

/** A check each, in order. All are part of the first, so one Undo takes back the lot. */
export async function rollAttempts(
  journal: Journal,
  route: Try['route'],
  climbers: readonly Climber[],
): Promise<Entry<'attempt'>[]> {
  const attempts: Entry<'attempt'>[] = [];
  for (const climber of climbers) {
    const [first] = attempts;
    const company = climbers.length > 1 ? { size: climbers.length, first } : undefined;
    attempts.push(await rollAttempt(journal, { ...climber, route: first?.data.route.id ?? route }, company));
  }
  return attempts;
}

function isAttempt(standing: Standing | undefined): standing is Standing<'attempt'> {
  return standing?.entry.kind === 'attempt' && !standing.void;
}

/** An attempt and any others of the same roll, in order. None if it has been undone. */
export async function readAttempts(reader: Reader, id: string): Promise<Standing<'attempt'>[]> {
  const first = await reader.entry(id);
  if (!isAttempt(first)) return [];
  const { of, data } = first.entry;
  if (!data.company) return [first];
  if (of) return readAttempts(reader, of);
  const span = { after: id, limit: data.company - 1, oldestFirst: true };
  const { entries } = await reader.page(span, [{ type: 'route', id: data.route.id }]);
  return [first, ...entries.filter(isAttempt).filter(({ entry }) => entry.of === id)];
}

export interface Shift extends Placing {
  who: string;
  route: string;
}

/** Puts a climber where the table says they are. */
export async function shiftClimber(journal: Journal, shift: Shift): Promise<Entry<'shift'>> {
  return placeClimber(journal, await enlist(journal, shift.who), await existing(journal, 'route', shift.route), shift);
}
