import { byId, type Entry, isSame, type Standing } from '../../log/entry';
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
import { isRouteKeyedElsewhere, type Key } from '../climbing/keys';
import { hasClimbedElsewhere, readNeighbour, readSettledStart } from '../climbing/reworking';
import { readHazards } from '../climbing/routes';
import { settleClimb } from '../climbing/settle-climb';
import { readCutCarcass } from '../dissection/carcasses';
import { majorFor } from '../dissection/dissection';
import { ruleOnMajor } from '../dissection/rulings';
import { readMajorRows, readOwnStatblock } from '../dissection/secrets';
import { existing } from '../lookup';

/** A result from another phone that waits for the GM. It has no `proposal` if this phone's prep does not give one. */
export type Waiting =
  | { kind: 'climb'; entry: Entry<'attempt'>; keys: Key[]; from: number; proposal?: ClimbResult }
  | { kind: 'major'; entry: Entry<'dissection'>; noted?: Major; proposal?: Major }
  | { kind: 'question'; entry: Entry<'question'>; proposal?: string };

export type WaitingClimb = Waiting & { kind: 'climb' };

/** A check's further dice follow from its random id, so the list shows just what confirming it will store. */
export function diceFor({ id }: Entry<'attempt'>): DiceSource {
  const [forHarm, forChances] = [wordsFrom(id), wordsFrom(`${id} chances`)];
  return ({ count, sides, purpose }) =>
    Array.from({ length: count }, () => fairFace(sides, purpose === 'keyChance' ? forChances : forHarm));
}

/** A check with the GM's word on some keys. No chance is rolled again, so the word on one key never flips another. */
export function ruleOnClimb({ entry, keys, from }: WaitingClimb, ruled: Record<string, boolean>): ClimbResult {
  const dice = diceFor(entry);
  const everyChanceUp: DiceSource = (request) => (request.purpose === 'keyChance' ? [1] : dice(request));
  return settleClimb(entry.data, keys, everyChanceUp, { from, ruled });
}

/** A check as it was written, worked out from this reader's prep and from where the one before it is settled. */
export async function workOutClimb(
  reader: Reader,
  entry: Entry<'attempt'>,
  dice = diceFor,
  proposals = new Map<string, ClimbResult | undefined>(),
): Promise<WaitingClimb> {
  const { id } = entry.data.route;
  const [route, keys, from] = await Promise.all([
    reader.thing('route', id),
    readHazards(reader, id),
    readSettledStart(reader, entry, proposals),
  ]);
  const lacksPrep = route && (await isRouteKeyedElsewhere(reader, route));
  const proposal = lacksPrep ? undefined : settleClimb(entry.data, keys, dice(entry), { from });
  return { kind: 'climb', entry, keys, from, proposal };
}

export function isConfirmed({ entry, written }: Standing<'attempt'>): boolean {
  return written.data.provisional && !entry.data.provisional;
}

export async function proposeMajor(reader: Reader, cut: Entry<'dissection'>): Promise<Major | undefined> {
  const carcass = await readCutCarcass(reader, cut);
  const [statblock, rows] = await Promise.all([readOwnStatblock(reader, carcass), readMajorRows(reader, carcass)]);
  return majorFor(cut.data.best, { statblock, rows }) ?? undefined;
}

async function waitingOnCut(reader: Reader, entry: Entry<'dissection'>): Promise<Waiting[]> {
  const [findings, statblock, major] = await Promise.all([
    existing(reader, 'findings', entry.id),
    readOwnStatblock(reader, await readCutCarcass(reader, entry)),
    proposeMajor(reader, entry),
  ]);
  const asked = await reader.entries(present(findings.answers.map(({ waiting, asked }) => waiting && asked)));
  return present<Waiting>([
    findings.awaitsGm && { kind: 'major', entry, noted: findings.major ?? undefined, proposal: major },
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
  const items: Waiting[] = [];
  const proposals = new Map<string, ClimbResult | undefined>();
  for (const entry of rolls.map((roll) => roll.entry).sort(byId)) {
    if (entry.kind === 'dissection') items.push(...(await waitingOnCut(reader, entry)));
    if (entry.kind !== 'attempt') continue;
    const climb = await workOutClimb(reader, entry, dice, proposals);
    proposals.set(entry.id, climb.proposal);
    items.push(climb);
  }
  return items.sort((first, second) => byId(first.entry, second.entry));
}

/** Whether the climber has left the party or tried another route since, or this one is gone or has a new length. */
async function hasPlayMovedOn(reader: Reader, entry: Entry<'attempt'>): Promise<boolean> {
  const { who, route: named, stance } = entry.data;
  const [climber, route] = await Promise.all([reader.thing('character', who.id), reader.thing('route', named.id)]);
  return climber?.removed || route?.removed || route?.length !== stance.length || hasClimbedElsewhere(reader, entry);
}

function gistOf({ outcome, position, fall, damage, stings }: ClimbResult): unknown {
  return [outcome, position, fall, damage, stings];
}

/** A first settlement is part of its roll. A correction can be undone by itself, with any of which it is the `cause`. */
async function writeSettlement(
  journal: Journal,
  entry: Entry<'attempt'>,
  result: ClimbResult,
  edited?: true,
  cause?: Entry,
): Promise<Entry> {
  const { who, route, position, footing } = entry.data;
  const wouldMove = result.position !== position || result.footing !== footing;
  const stays = (wouldMove && (await hasPlayMovedOn(journal, entry))) || undefined;
  const isCorrection = !!(await journal.thing('verdict', entry.id))?.result;
  const isNews = isCorrection || !isSame(gistOf(result), gistOf(entry.data));
  const roll = (entry.of && (await journal.entry(entry.of))?.entry) || entry;
  const settlement = journal.write(
    'settlement',
    { attempt: entry.id, who, route, result, edited, stays },
    { of: isCorrection ? cause : roll, needs: [entry.id], quiet: !isNews, tells: isNews && 'prep' },
  );
  if (edited) await resettleNext(journal, entry, cause ?? (isCorrection ? settlement : undefined));
  return settlement;
}

/** The check after one that the GM has changed, if it was confirmed from a place where the climber no longer was. */
async function resettleNext(journal: Journal, entry: Entry<'attempt'>, cause?: Entry): Promise<void> {
  const next = await readNeighbour(journal, entry, 'after');
  if (!next || !isConfirmed(next)) return;
  const { from, proposal } = await workOutClimb(journal, next.written);
  if (proposal && from !== next.entry.data.stance.position)
    await writeSettlement(journal, next.written, proposal, true, cause);
}

function writeAnswer(journal: Journal, entry: Entry<'question'>, answer: string, edited?: true): void {
  const { dissection, type, question } = entry.data;
  const data = { dissection, type, question, answer, asked: entry.id, edited };
  journal.write('answer', data, { of: entry, tells: 'prep' });
}

/** Returns a climb's settlement. */
async function settle(journal: Journal, item: Waiting, edited?: true): Promise<Entry | undefined> {
  if (item.proposal === undefined) return undefined;
  if (item.kind === 'climb') return writeSettlement(journal, item.entry, item.proposal, edited);
  if (item.kind === 'question') writeAnswer(journal, item.entry, item.proposal, edited);
  else await ruleOnMajor(journal, item.entry, item.proposal, { confirmed: !edited });
  return undefined;
}

/** Settles those of the listed results that still wait and have been worked out. Returns how many that was. */
export async function confirmWaiting(journal: Journal, listed: readonly Waiting[], dice = diceFor): Promise<number> {
  const ids = new Set(listed.map(({ entry }) => entry.id));
  const ready = (await readWaiting(journal, dice)).filter(({ entry, proposal }) => proposal && ids.has(entry.id));
  for (const item of ready) await settle(journal, item);
  return ready.length;
}

/** Settles one result with the GM's own `proposal`, which outranks any other. An empty answer was given aloud. */
export async function settleByHand(journal: Journal, item: Waiting): Promise<Entry | undefined> {
  if ((await journal.entry(item.entry.id))?.void) throw new Refusal('That roll has been undone.');
  return settle(journal, item, true);
}
