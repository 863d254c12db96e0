import { byId, type Entry } from '../../log/entry';
import { Refusal } from '../../log/refusal';
import type { Major } from '../../log/schemas/dissection';
import { wordsFrom } from '../../log/seeded';
import { present } from '../../log/text';
import { factAskedFor } from '../../log/things/questions';
import type { ClimbResult } from '../../log/things/states';
import { WAITING } from '../../log/things/things';
import type { DiceSource } from '../../rules/dice/dice';
import { fairFace } from '../../rules/dice/fair-face';
import type { Journal } from '../../storage/journal';
import type { Reader } from '../../storage/reading/reader';
import { BATCH } from '../../storage/schema';
import { isRouteKeyedElsewhere, type Key } from '../climbing/keys';
import { readHazards } from '../climbing/routes';
import { settleClimb } from '../climbing/settle-climb';
import { majorFor } from '../dissection/dissection';
import { ruleOnMajor } from '../dissection/rulings';
import { readMajorRows, readOwnStatblock } from '../dissection/secrets';
import { isSame } from '../dissection/statblock-edits';
import { existing } from '../lookup';

/** A result from another phone that waits for the GM. It has no `proposal` if this phone's prep does not give one. */
export type Waiting =
  | { kind: 'climb'; entry: Entry<'attempt'>; keys: Key[]; proposal?: ClimbResult }
  | { kind: 'major'; entry: Entry<'dissection'>; proposal?: Major }
  | { kind: 'question'; entry: Entry<'question'>; proposal?: string };

/** A check's further dice follow from its random id, so the list shows just what confirming it will store. */
export function diceFor({ id }: Entry<'attempt'>): DiceSource {
  const nextWord = wordsFrom(id);
  return ({ count, sides }) => Array.from({ length: count }, () => fairFace(sides, nextWord));
}

async function waitingClimb(reader: Reader, entry: Entry<'attempt'>, dice: typeof diceFor): Promise<Waiting> {
  const { id } = entry.data.route;
  const [route, keys] = [await reader.thing('route', id), await readHazards(reader, id)];
  const lacksPrep = route && (await isRouteKeyedElsewhere(reader, route));
  return { kind: 'climb', entry, keys, proposal: lacksPrep ? undefined : settleClimb(entry.data, keys, dice(entry)) };
}

export async function proposeMajor(reader: Reader, { data }: Entry<'dissection'>): Promise<Major | undefined> {
  const [statblock, rows] = await Promise.all([
    readOwnStatblock(reader, data.carcass),
    readMajorRows(reader, data.carcass),
  ]);
  return majorFor(data.best, { statblock, rows }) ?? undefined;
}

async function waitingOnCut(reader: Reader, entry: Entry<'dissection'>): Promise<Waiting[]> {
  const [findings, statblock, major] = await Promise.all([
    existing(reader, 'findings', entry.id),
    readOwnStatblock(reader, entry.data.carcass),
    proposeMajor(reader, entry),
  ]);
  const asked = await reader.entries(present(findings.answers.map(({ waiting, asked }) => waiting && asked)));
  return present<Waiting>([
    findings.awaitsGm && { kind: 'major', entry, proposal: major },
    ...asked.map(
      ({ entry: question }) =>
        question.kind === 'question' && {
          kind: 'question' as const,
          entry: question,
          proposal: factAskedFor(statblock?.facts ?? [], question.data.question)?.value,
        },
    ),
  ]);
}

/** Oldest first, each worked out from this reader's prep. */
export async function readWaiting(reader: Reader, dice = diceFor): Promise<Waiting[]> {
  const things = await Promise.all([reader.list('verdict', WAITING), reader.list('findings', WAITING)]);
  const rolls = await reader.entries(things.flat().map(({ id }) => id));
  const items = rolls.map(({ entry }) => {
    if (entry.kind === 'attempt') return waitingClimb(reader, entry, dice);
    return entry.kind === 'dissection' ? waitingOnCut(reader, entry) : [];
  });
  return (await Promise.all(items)).flat().sort((first, second) => byId(first.entry, second.entry));
}

/** The fold sees for itself a later check on the same route. */
async function hasClimbedElsewhere(reader: Reader, { id, data: { who, route } }: Entry<'attempt'>): Promise<boolean> {
  for (let after: string | undefined = id; after; ) {
    const { entries, next } = await reader.page({ after, limit: BATCH, oldestFirst: true });
    const inForce = entries.flatMap((standing) => (standing.void ? [] : standing.entry));
    if (inForce.some(({ kind, data }) => kind === 'attempt' && data.who.id === who.id && data.route.id !== route.id))
      return true;
    after = next;
  }
  return false;
}

/** Whether the climber has left the party or tried another route since, or this one is gone or has a new length. */
async function hasPlayMovedOn(reader: Reader, entry: Entry<'attempt'>): Promise<boolean> {
  const { who, route: named, stance } = entry.data;
  const [climber, route] = await Promise.all([reader.thing('character', who.id), reader.thing('route', named.id)]);
  return climber?.removed || route?.removed || route?.length !== stance.length || hasClimbedElsewhere(reader, entry);
}

async function writeSettlement(
  journal: Journal,
  entry: Entry<'attempt'>,
  result: ClimbResult,
  edited?: true,
): Promise<void> {
  const { who, route, stings, fall, damage, position, footing } = entry.data;
  const wouldMove = result.position !== position || result.footing !== footing;
  const stays = (wouldMove && (await hasPlayMovedOn(journal, entry))) || undefined;
  const isNews = !isSame([result.stings, result.fall, result.damage], [stings, fall, damage]);
  journal.write(
    'settlement',
    { attempt: entry.id, who, route, result, edited, stays },
    { of: entry, quiet: !isNews, tells: isNews && 'prep' },
  );
}

function writeAnswer(journal: Journal, entry: Entry<'question'>, answer: string, edited?: true): void {
  const { dissection, type, question } = entry.data;
  const data = { dissection, type, question, answer, asked: entry.id, edited };
  journal.write('answer', data, { of: entry, tells: 'prep' });
}

async function settle(journal: Journal, item: Waiting, edited?: true): Promise<void> {
  if (item.proposal === undefined) return;
  if (item.kind === 'climb') await writeSettlement(journal, item.entry, item.proposal, edited);
  else if (item.kind === 'question') writeAnswer(journal, item.entry, item.proposal, edited);
  else await ruleOnMajor(journal, item.entry, item.proposal, { confirmed: !edited });
}

/** Settles those of the listed results that still wait and have been worked out. Returns how many that was. */
export async function confirmWaiting(journal: Journal, listed: readonly Waiting[], dice = diceFor): Promise<number> {
  const ids = new Set(listed.map(({ entry }) => entry.id));
  const ready = (await readWaiting(journal, dice)).filter(({ entry, proposal }) => proposal && ids.has(entry.id));
  for (const item of ready) await settle(journal, item);
  return ready.length;
}

/** Settles one result with the GM's own `proposal`, which outranks any other. An empty answer was given aloud. */
export async function settleByHand(journal: Journal, item: Waiting): Promise<void> {
  if ((await journal.entry(item.entry.id))?.void) throw new Refusal('That roll has been undone.');
  await settle(journal, item, true);
}
