import { changedFields, type Entry } from '../../log/entry';
import { SOLE } from '../../log/folds/campaign';
import { BURNING } from '../../log/folds/machines';
import { keeperOf } from '../../log/seats';
import { present } from '../../log/text';
import { SILENT_ROW } from '../../rules/machines/catastrophe';
import type { Journal } from '../../storage/journal';
import type { Reader } from '../../storage/reading/reader';
import { namedOf, readHouse } from '../lookup';
import { lacksSecrets, roundsLeft } from './custody';
import { editMachine, symptomsOf, withWorks } from './machines';
import { isGroaning, revealBurstCore, rollCalamity } from './mishaps';
import { toldBySymptoms } from './symptoms';

/** More than a table takes, with room for changes of mind. */
const SEATS_TAKEN = 50;

/** What a seat's solo play was kept under, on the first phone to take it first. */
async function soloKeepers(reader: Reader, seat: string): Promise<string[]> {
  const { entries } = await reader.page({ limit: SEATS_TAKEN, oldestFirst: true }, [{ type: 'game', id: SOLE }]);
  return entries.flatMap(
    ({ entry: { kind, data } }) => (kind === 'seat' && data.taken.id === seat && data.claims) || [],
  );
}

export async function readRound(reader: Reader): Promise<number> {
  const { seat } = await reader.seating();
  const counted = seat && (await reader.thing('round', keeperOf(seat)));
  if (counted) return counted.round;
  // A game goes on from the count of the solo campaign that it was, which may have been on another phone.
  const keepers = [...(seat ? await soloKeepers(reader, seat) : []), reader.campaign];
  return present(await reader.things('round', keepers))[0]?.round ?? 1;
}

export interface BurningFuse {
  id: string;
  machine: string;
  name: string;
  rounds: number;
  row: number;
}

/** Soonest first. Always empty in player view. */
export async function readFuses(reader: Reader): Promise<BurningFuse[]> {
  const burning = await reader.list('works', BURNING);
  const fuses: BurningFuse[] = [];
  for (const works of burning) {
    const card = await reader.thing('machine', works.id);
    if (!card || card.removed || card.secrecy || card.destroyed || card.gmRuns) continue;
    // These may have gone off on another phone, so they wait for the GM's word.
    if (await lacksSecrets(reader, card)) continue;
    for (const [id, fuse] of Object.entries(works.fuses)) {
      fuses.push({
        id,
        rounds: await roundsLeft(reader, card.id, id, fuse),
        row: fuse.row,
        machine: card.id,
        name: card.name,
      });
    }
  }
  return fuses.sort((first, second) => first.rounds - second.rounds);
}

async function burn(
  journal: Journal,
  round: Entry,
  { id, machine, rounds }: BurningFuse,
  by: 'table' | 'app',
): Promise<Entry | undefined> {
  const { card, works } = await withWorks(journal, machine);
  const fuse = works.fuses[id];
  // An explosion earlier in this round puts out the machine's other fuses.
  if (!fuse) return undefined;
  const secretly = { of: round, needs: [fuse.litBy], secrecy: 'gm' as const };
  if (rounds > 1) {
    const fuses = { [id]: { rounds: rounds - 1, row: fuse.row } };
    journal.write('works', { ...namedOf(card), set: {}, fuses }, { ...secretly, quiet: true });
    return undefined;
  }

  const house = await readHouse(journal);
  const { outcome, mishap, core, tells, secretRolls, ...lit } = await rollCalamity(
    journal,
    { card, works, house },
    fuse.row === SILENT_ROW,
    by,
  );
  const { health, row } = outcome;
  const fuses = { ...lit.fuses, [id]: null };
  journal.write(
    'works',
    { ...namedOf(card), set: changedFields(works, { health }), fuses, row, rolls: secretRolls },
    secretly,
  );
  const groaning = isGroaning(works, fuses);
  const openly = { of: round, needs: [card, core] };
  // The same entry as when the GM puts a fuse out, so that falling silent does not announce a row 8.
  if (!mishap)
    return groaning === card.groaning
      ? undefined
      : journal.write('machine', { ...namedOf(card), set: { groaning } }, openly);
  const symptoms = await symptomsOf(journal, card, health);
  const entry = journal.write(
    'catastrophe',
    {
      machine: namedOf(card),
      mishap,
      symptoms,
      groaning,
      house,
    },
    { ...openly, tells: tells || toldBySymptoms(symptoms) },
  );
  await revealBurstCore(journal, card, mishap, round);
  return entry;
}

interface Round {
  entry: Entry<'round'>;
  /** The table saw something happen. */
  eventful: boolean;
}

export async function nextRound(journal: Journal, by: 'table' | 'app'): Promise<Round> {
  const fuses = await readFuses(journal);
  const round = journal.write('round', { keeper: journal.keeper, round: (await readRound(journal)) + 1 });
  const seen = [];
  for (const fuse of fuses) seen.push(await burn(journal, round, fuse, by));
  return { entry: round, eventful: seen.some(Boolean) };
}

/** Counts the rounds one by one, so the public log looks as if nobody knew what was coming. */
export async function skipToFuse(journal: Journal, by: 'table' | 'app'): Promise<Round> {
  const [soonest] = await readFuses(journal);
  for (let left = soonest?.rounds ?? 1; left > 1; left--) await nextRound(journal, by);
  return nextRound(journal, by);
}

export async function cancelFuse(journal: Journal, { id, machine }: BurningFuse): Promise<Entry | undefined> {
  const { works } = await withWorks(journal, machine);
  const fuses = { [id]: null };
  return editMachine(journal, machine, { fuses, card: { groaning: isGroaning(works, fuses) } });
}
