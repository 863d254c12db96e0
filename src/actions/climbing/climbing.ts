import type { Entry, Standing } from '../../log/entry';
import { Refusal } from '../../log/refusal';
import type { ClimbResult, Route } from '../../log/things/states';
import type { Thing } from '../../log/things/things';
import { chancesFrom, linesFor } from '../../rules/climbing/climb-chance';
import { check } from '../../rules/climbing/climb-check';
import { chanceOf } from '../../rules/climbing/hazards';
import { type DiceSource, resolve } from '../../rules/dice/dice';
import type { House } from '../../rules/house';
import type { Journal } from '../../storage/journal';
import type { Reader } from '../../storage/reading/reader';
import { existing, namedOf, readHouse } from '../lookup';
import { enlist } from '../party/party';
import { type Body, circumstancesOf, type Footwork, readFootwork } from './footwork';
import { type Key, type KeysToRoll, readKeysToRoll } from './keys';
import { ifOnRoute, type Placing, placeClimber, routeName, stanceOf } from './perches';
import { type KeptRoute, writeRoute } from './routes';
import { placedLines, resultOf, settleClimb } from './settle-climb';

interface Climber {
  who: string;
  overrides: Partial<Body>;
}

/** A stored route's id, or a new route to store with the attempt. */
type Destination = string | Route;

/** What is the same for all who go in one roll. */
interface Outing extends KeysToRoll {
  route: KeptRoute;
  house: House;
  /** How many go, if several do. */
  company?: number;
}

const NO_KEYS: KeysToRoll = { keys: [], known: [], incomplete: false };

interface Turn extends Footwork {
  who: Thing<'character'>;
  hasToWait: boolean;
}

/** Whether the check that put a climber here still waits for the GM. The next one then has to wait with it. */
async function isUnsettled(journal: Journal, perch?: Thing<'perch'>): Promise<boolean> {
  const verdict = journal.membership.game && perch?.movedBy ? await journal.thing('verdict', perch.movedBy) : undefined;
  return !!verdict && !verdict.result;
}

function diceFor(journal: Journal, known: readonly Key[], whose?: string): Record<'open' | 'secret', DiceSource> {
  // In player view, a keypad that asked for more dice would give a key or its chance away before the roll was saved.
  const secret: DiceSource = (request) =>
    journal.diceOf(journal.view === 'gm' ? 'table' : 'app')({ ...request, whose });
  const telling = known.some(chanceOf) ? ['keyChance', 'hazardDamage'] : [];
  const open: DiceSource = (request) =>
    telling.includes(request.purpose) ? secret(request) : journal.diceOf('table')({ ...request, whose });
  return { open, secret };
}

async function readTurn(
  journal: Journal,
  { who: id, overrides }: Climber,
  route: Route & { id?: string },
): Promise<Turn> {
  const who = await enlist(journal, id);
  const { body, perch } = await readFootwork(journal, who, route);
  return { who, body: { ...body, ...overrides }, perch, hasToWait: await isUnsettled(journal, perch) };
}

function writeAttempt(journal: Journal, outing: Outing, turn: Turn, of?: Entry): Entry<'attempt'> {
  const { route, house, keys, incomplete, known, company } = outing;
  const { who, body, perch, hasToWait } = turn;
  const stance = stanceOf(route, who.id, ifOnRoute(perch));
  const circumstances = circumstancesOf(route, who.id, body, stance);
  const lines = linesFor({ ...circumstances, modifiers: [...circumstances.modifiers, ...placedLines(keys, stance)] });
  const chances = chancesFrom(lines, house);

  const dice = diceFor(journal, known, company ? who.name : undefined);
  const { outcome: checked, rolls } = resolve(check(stance, chances, known), dice.open);
  const missed = checked.missed.map(({ id }) => id);
  const open = { stance, lines, chances, house, ...resultOf(checked, rolls) };
  const result = { ...open, ...(!hasToWait && settleClimb({ ...open, missed }, keys, dice.secret)) };
  const provisional = incomplete || hasToWait;
  // It repeats the words of a known key that bites, so it must go if that is hidden again.
  const repeated = known.filter((key) => hasBitten(key, result));
  return journal.write(
    'attempt',
    {
      who: namedOf(who),
      route: routeName(route),
      ...result,
      provisional,
      ...(provisional && missed.length > 0 && { missed }),
      company,
    },
    { of, needs: [who, route, ...repeated], tells: result.stings.length > repeated.length && 'prep' },
  );
}

function hasBitten({ id }: Key, { stings }: ClimbResult): boolean {
  return stings.some(({ key }) => key?.id === id);
}

/** A check each, in order. All are part of the first, so one Undo takes back the lot. */
export async function rollAttempts(
  journal: Journal,
  destination: Destination,
  climbers: readonly Climber[],
): Promise<Entry<'attempt'>[]> {
  const stored = typeof destination === 'string' ? await existing(journal, 'route', destination) : undefined;
  if (stored?.secrecy) throw new Refusal('Reveal this route before anyone tries it.');
  const chosen = stored ?? (destination as Route);
  // Everything is read first, since a read after each entry would store them one at a time.
  const [house, keys, turns] = await Promise.all([
    readHouse(journal),
    stored ? readKeysToRoll(journal, stored) : NO_KEYS,
    Promise.all(climbers.map((climber) => readTurn(journal, climber, chosen))),
  ]);
  const company = climbers.length > 1 ? climbers.length : undefined;
  const outing = { route: stored ?? writeRoute(journal, chosen), house, ...keys, company };
  const attempts: Entry<'attempt'>[] = [];
  for (const turn of turns) attempts.push(writeAttempt(journal, outing, turn, attempts[0]));
  return attempts;
}

export async function rollAttempt(
  journal: Journal,
  given: Climber & { route: Destination },
): Promise<Entry<'attempt'>> {
  return (await rollAttempts(journal, given.route, [given]))[0] as Entry<'attempt'>;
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
  const others = (await reader.needing(first.entry)).filter(isAttempt).filter(({ entry }) => entry.of === id);
  return [first, ...others];
}

export interface Shift extends Placing {
  who: string;
  route: string;
}

/** Puts a climber where the table says they are. */
export async function shiftClimber(journal: Journal, shift: Shift): Promise<Entry<'shift'>> {
  return placeClimber(journal, await enlist(journal, shift.who), await existing(journal, 'route', shift.route), shift);
}
