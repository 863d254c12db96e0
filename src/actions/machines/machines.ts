import { changedFields, type Data, type Entry, isEmpty } from '../../log/entry';
import { BLANK_CARD, BLANK_WORKS } from '../../log/folds/machines';
import { GM_ONLY, Refusal } from '../../log/refusal';
import type { CardFields, WorksFields } from '../../log/schemas/machines';
import type { Thing } from '../../log/things/things';
import { type Roll, type Rolling, rollTotal } from '../../rules/dice/dice';
import { rollFaces } from '../../rules/dice/notation';
import { totalOf } from '../../rules/dice/totals';
import { isOperable, USUAL_SPIRIT_HD, USUALLY_GIVES } from '../../rules/machines/power';
import { type Blueprint, blueprintFor, STOCK_MACHINE_LIST } from '../../rules/machines/stock-machines';
import { symptomsFor } from '../../rules/machines/symptoms';
import { midSentence } from '../../rules/names';
import { rowAt, type Table } from '../../rules/tables/table';
import type { Journal, WriteOptions } from '../../storage/journal';
import { AS_GM } from '../../storage/reading/clearance';
import type { Reader } from '../../storage/reading/reader';
import { beside, existing, namedOf, readSlot } from '../lookup';
import { chainReader } from './chains';
import { lacksSecrets } from './custody';
import { toldBySymptoms } from './symptoms';

export type Card = Thing<'machine'>;
export type Works = Thing<'works'>;

interface Design {
  card: Partial<CardFields>;
  /** Health and the need for setting up are rolled if left out. */
  works: Partial<WorksFields>;
  /** A core's spirit in HD, to be rolled. */
  spiritHd?: number;
  hidden?: boolean;
  gmRuns?: boolean;
  pickedBy?: Roll[];
}

export function isWithheld({ withheld }: Card, field: string): boolean {
  return !!withheld?.includes(field);
}

export function designOf({ name, purpose, power, size, ...works }: Blueprint): Design {
  return { card: { name, purpose, power, size }, works };
}

export async function symptomsOf(reader: Reader, card: CardFields, health: number): Promise<string> {
  return symptomsFor(health, card.power, (await readSlot(reader, 'symptoms'))?.rows, card);
}

/** The machine, then each link that feeds it, up to the source. */
export function readChain(reader: Reader, card: Card): Promise<Card[]> {
  return chainReader(reader)(card);
}

/** A machine whose secrets this phone holds, up to date. */
export async function withWorks(journal: Journal, id: string): Promise<{ card: Card; works: Works }> {
  const card = await existing(journal, 'machine', id);
  if (!(await journal.seating()).mayGm) throw new Refusal(`${card.name} is run from the GM’s phone.`);
  if (await lacksSecrets(journal, card)) {
    throw new Refusal(`${card.name} was made or last run on another phone. Say how it stands first, in GM view.`);
  }
  return { card, works: await existing(journal, 'works', id) };
}

function* condition({ works }: Design): Rolling<Pick<WorksFields, 'health' | 'needsSetUp'>> {
  const health = works.health ?? 2 + (yield* rollTotal('health', 1, 4));
  return { health, needsSetUp: works.needsSetUp ?? (yield* rollTotal('setUp', 1, 2)) === 1 };
}

export async function createMachine(journal: Journal, design: Design, options?: WriteOptions): Promise<string> {
  return writeMachine(journal, design, await readSlot(journal, 'symptoms'), options);
}

/** `symptoms` is the campaign's own table of them, if it has one. */
export function writeMachine(
  journal: Journal,
  design: Design,
  symptoms: Thing<'table'> | undefined,
  { of, needs, tells }: WriteOptions = {},
): string {
  const card = { ...BLANK_CARD, ...design.card, keeper: journal.keeper };
  if (design.gmRuns && isOperable(card)) card.gmRuns = true;
  const found = isOperable(card) ? journal.roll(condition(design), 'app') : undefined;
  const spirit = design.spiritHd ? journal.roll(rollTotal('spirit', design.spiritHd, 8), 'app') : undefined;
  const works = { ...BLANK_WORKS, ...design.works, ...found?.outcome, ...(spirit && { spiritHp: spirit.outcome }) };
  if (found && !card.gmRuns) card.symptoms = symptomsFor(works.health, card.power, symptoms?.rows, card);

  const about = { id: journal.newId(), name: card.name };
  const secrecy = design.hidden ? 'gm' : undefined;
  const entry = journal.write(
    'machine',
    { ...about, created: true, set: card, rolls: design.pickedBy },
    { of, needs, secrecy, tells: tells || toldBySymptoms(card.symptoms) },
  );
  const set = { ...changedFields(BLANK_WORKS, works), ...found?.outcome };
  const rolls = [...(found?.rolls ?? []), ...(spirit?.rolls ?? [])];
  journal.write('works', { ...about, set, rolls }, { of: entry, secrecy: 'gm', quiet: isEmpty(set) || card.gmRuns });
  return about.id;
}

/** The list in force. Of a GM's own, players get only the die, which they see rolled anyway. */
export async function readMachineList(reader: Reader): Promise<Table> {
  const own = await readSlot(reader.seenBy(AS_GM), 'machines');
  return own ? { die: own.die, rows: reader.view === 'gm' ? own.rows : [] } : STOCK_MACHINE_LIST;
}

export async function rollMachine(
  journal: Journal,
  hidden: boolean,
  gmRuns?: boolean,
): Promise<{ id: string; total: number }> {
  const own = await readSlot(journal, 'machines');
  const { die, rows } = own ?? STOCK_MACHINE_LIST;
  const { outcome: faces, rolls: pickedBy } = journal.roll(rollFaces('machine', die));
  const total = totalOf(die, faces);
  const design = designOf(blueprintFor(rowAt(rows, total)?.text ?? 'Machine'));
  return {
    id: await createMachine(journal, { ...design, gmRuns, hidden, pickedBy }, { tells: !!own && 'prep' }),
    total,
  };
}

export interface MachineEdit {
  card?: Partial<CardFields>;
  works?: Partial<WorksFields>;
  accustomed?: Data<'machine'>['accustomed'];
  fuses?: Data<'works'>['fuses'];
}

async function feederFor(journal: Journal, card: Card, supply: string): Promise<Card | undefined> {
  const feeder = await journal.thing('machine', supply);
  if (!feeder) return undefined;
  const chain = await readChain(journal, feeder);
  const isLoop = chain.some((link) => link.id === card.id);
  // The reason would name a machine or a link that the players have not found.
  const isUnseen = feeder.secrecy || (isLoop && chain.some((link) => isWithheld(link, 'supply')));
  if (isUnseen && journal.view !== 'gm') throw new Refusal(GM_ONLY);
  if (feeder.removed) throw new Refusal(`${feeder.name} has been removed.`);
  if (isLoop) {
    throw new Refusal(`That would make a loop: ${feeder.name} already draws its power from ${midSentence(card.name)}.`);
  }
  if (feeder.secrecy && !card.secrecy && !isWithheld(card, 'supply'))
    throw new Refusal(`Reveal ${midSentence(feeder.name)} before connecting it.`);
  return feeder;
}

/** Fields that a card withholds are changed on the secret one behind it. Returns the first entry written. */
function writeCardEdit(
  journal: Journal,
  card: Card,
  changes: Partial<CardFields>,
  newFeeder: Card | undefined,
  accustomed: MachineEdit['accustomed'],
): Entry | undefined {
  const write = (withheld: boolean, of?: Entry): Entry | undefined => {
    const set = Object.fromEntries(Object.entries(changes).filter(([field]) => isWithheld(card, field) === withheld));
    const data = {
      ...namedOf(card),
      set,
      accustomed: withheld ? undefined : accustomed,
    };
    if (isEmpty(set) && !data.accustomed) return of;
    const feeder = 'supply' in set ? newFeeder : undefined;
    const secrecy = withheld ? 'gm' : card.secrecy;
    const needs = [card, feeder, 'supply' in set ? card.tracedBy : undefined];
    const entry = journal.write(
      'machine',
      { ...data, feeder: feeder?.name },
      { of, secrecy, needs, tells: toldBySymptoms(changes.symptoms) },
    );
    return of ?? entry;
  };
  return write(true, write(false));
}

/** Writes what changed: the visible part where the card is, the rest in secret. Returns the entry to undo. */
export async function editMachine(journal: Journal, id: string, edit: MachineEdit): Promise<Entry | undefined> {
  const card = await existing(journal, 'machine', id);
  const set = changedFields(card, edit.card ?? {});
  // A machine from another phone can be renamed, connected or removed without its secrets.
  const needsWorks = !isEmpty(edit.works ?? {}) || edit.fuses || (set.power && !card.gmRuns);
  const works = needsWorks ? (await withWorks(journal, id)).works : undefined;
  const secrets = works ? changedFields(works, edit.works ?? {}) : {};
  const isGmsCall =
    Object.keys(edit.card ?? {}).some((field) => isWithheld(card, field)) ||
    'unstoppable' in set ||
    'core' in set ||
    ('on' in set && card.role === 'henge');
  if (isGmsCall && journal.view !== 'gm') throw new Refusal(GM_ONLY);
  if (set.on === false && card.unstoppable) throw new Refusal(`${card.name} cannot be stopped.`);
  if (works && isOperable(card) && !card.gmRuns && (secrets.health !== undefined || set.power)) {
    set.symptoms = await symptomsOf(journal, { ...card, ...set }, secrets.health ?? works.health);
  }
  const feeder = set.supply ? await feederFor(journal, card, set.supply) : undefined;
  const { accustomed, fuses } = edit;
  const visible = writeCardEdit(journal, card, set, feeder, accustomed);
  if (!works || (isEmpty(secrets) && !fuses)) return visible;
  const secret = journal.write('works', { ...namedOf(card), set: secrets, fuses }, { ...beside(works), of: visible });
  return visible ?? secret;
}

export const CORE_OF = 'Core of ';

/** Gives a machine a demon-core of its own, which makes whatever power the machine takes. */
export async function fitCore(journal: Journal, id: string): Promise<string> {
  const card = await existing(journal, 'machine', id);
  const gives = [...new Set([...USUALLY_GIVES.core, card.power])];
  const core = { name: CORE_OF + card.name, role: 'core' as const, gives };
  const supply = await createMachine(
    journal,
    {
      card: core,
      works: {},
      spiritHd: USUAL_SPIRIT_HD,
      hidden: !!card.secrecy || isWithheld(card, 'supply'),
    },
    { needs: [card] },
  );
  await editMachine(journal, id, { card: { supply } });
  return supply;
}
