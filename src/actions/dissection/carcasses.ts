import { changedFields, type Data, type Entry, isEmpty } from '../../log/entry';
import { BLANK_CARCASS, BLANK_STATBLOCK, carcassLabel } from '../../log/folds/dissection';
import { Refusal } from '../../log/refusal';
import type { CarcassFields, StatblockFields } from '../../log/schemas/dissection';
import { roomNameForPlayers } from '../../log/things/rooms';
import type { Thing } from '../../log/things/things';
import type { Journal } from '../../storage/journal';
import type { Reader } from '../../storage/reading/reader';
import { beside, existing, fieldsOf } from '../lookup';

/** Makes a carcass out of sight, or edits one. `statblock` is where it differs from its type. Returns its id. */
export async function saveCarcass(
  journal: Journal,
  id: string | undefined,
  names: Pick<CarcassFields, 'name' | 'type'>,
  statblock: StatblockFields,
): Promise<string> {
  const carcass = id ? await existing(journal, 'carcass', id) : undefined;
  const about = { id: id ?? journal.newId(), name: carcassLabel(names) };
  let card: Entry | undefined;
  if (carcass) {
    const set = changedFields(carcass, names);
    if (!isEmpty(set)) journal.write('carcass', { ...about, set }, beside(carcass));
  } else {
    const set = { ...names, keeper: journal.keeper };
    card = journal.write('carcass', { ...about, created: true, set }, { secrecy: 'gm' });
  }
  const secrets = changedFields((id && (await journal.thing('statblock', id))) || BLANK_STATBLOCK, statblock);
  if (!isEmpty(secrets)) {
    journal.write('statblock', { ...about, set: secrets }, { of: card, needs: [carcass], secrecy: 'gm' });
  }
  return about.id;
}

export async function carcassAsRevealed(reader: Reader, carcass: Thing<'carcass'>): Promise<Data<'carcass'>> {
  const { id } = carcass;
  const [room] = await reader.list('room', id);
  const set = { ...fieldsOf(BLANK_CARCASS, carcass), room: (room && roomNameForPlayers(room)) || undefined };
  return { id, name: carcassLabel(carcass), created: true, set };
}

export async function revealCarcass(journal: Journal, id: string, of?: Entry): Promise<Entry | undefined> {
  const carcass = await existing(journal, 'carcass', id);
  if (!carcass.secrecy) return of;
  const entry = journal.write('carcass', await carcassAsRevealed(journal, carcass), { of, tells: 'thing' });
  return of ?? entry;
}

export async function removeCarcass(journal: Journal, id: string): Promise<Entry> {
  const carcass = await existing(journal, 'carcass', id);
  return journal.write('carcass', { id, name: carcassLabel(carcass), set: { removed: true } }, beside(carcass));
}

/** What a cut was of, with its type as that is known now: corrected since, or first given with an answer. */
export async function readCutCarcass(
  reader: Reader,
  { id, data: { carcass } }: Entry<'dissection'>,
): Promise<Data<'dissection'>['carcass']> {
  const prepared = carcass.id ? await reader.thing('carcass', carcass.id) : undefined;
  const type = prepared?.type || (await reader.thing('findings', id))?.type || carcass.type;
  return { ...carcass, type };
}

/** A wreck's carcass takes the machine's id, so it is made once and a second cut is noticed. */
export async function carcassOfWreck(journal: Journal, machineId: string): Promise<CarcassFields & { id: string }> {
  const machine = await existing(journal, 'machine', machineId);
  if (!machine.destroyed) throw new Refusal(`${machine.name} is not a wreck.`);
  const known = await journal.thing('carcass', machineId);
  if (!known || known.removed) {
    const about = { id: machineId, name: `wreck of ${machine.name}` };
    const set = { name: 'the wreck', type: machine.name, removed: false };
    journal.write('carcass', { ...about, created: true, set }, { needs: [machine, machine.destroyedBy], quiet: true });
  }
  return existing(journal, 'carcass', machineId);
}
