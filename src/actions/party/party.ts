import { byId, changedFields, type Entry, isEmpty } from '../../log/entry';
import { BLANK_CHARACTER } from '../../log/folds/party';
import { Refusal } from '../../log/refusal';
import type { CharacterFields } from '../../log/schemas/party';
import { isNameOf } from '../../log/text';
import type { Thing } from '../../log/things/things';
import type { Journal } from '../../storage/journal';
import type { Reader } from '../../storage/reading/reader';
import { existing } from '../lookup';

export type Member = CharacterFields & { id: string };

const STARTER_NAMES =
  'Ash Bryn Cinder Dov Esker Flint Gale Hob Ione Jory Kestrel Lark Moss Nim Orrin Pike Quill Rook Sable Tam Umber Vesper Wren Yarrow'.split(
    ' ',
  );

/** Takes the campaign's random id, so that two tabs agree on it and two phones do not. */
function starterFor(campaign: string): Member {
  const name = STARTER_NAMES[Number.parseInt(campaign.slice(0, 4), 36) % STARTER_NAMES.length] ?? 'Ash';
  return { ...BLANK_CHARACTER, id: campaign, name };
}

/** Whether a character still has the name that this phone's app gave them. */
export function isMadeUp({ id, name }: Member, campaign: string): boolean {
  return id === campaign && name === starterFor(campaign).name;
}

/** Oldest first, and never empty: a campaign with no characters has a starter, stored on first use. */
export async function readParty(reader: Reader): Promise<[Member, ...Member[]]> {
  const party = (await reader.list('character')).sort((one, other) => byId({ id: one.origin }, { id: other.origin }));
  const [first = starterFor(reader.campaign), ...rest] = party;
  return [first, ...rest];
}

/** The stored character, in the party or not. The starter is stored if this is its first use. */
export async function storedCharacter(journal: Journal, id: string): Promise<Thing<'character'>> {
  const character = await journal.thing('character', id);
  const isOnOffer =
    id === journal.campaign && (!character || (character.removed && (await journal.list('character')).length === 0));
  if (!isOnOffer) return character ?? existing(journal, 'character', id);
  const { name } = starterFor(id);
  journal.write(
    'character',
    { id, name, created: true, set: { name, removed: false } },
    { quiet: true, needs: [character] },
  );
  return existing(journal, 'character', id);
}

/** Someone who can act, and be given things. */
export async function enlist(journal: Journal, id: string): Promise<Thing<'character'>> {
  const character = await storedCharacter(journal, id);
  if (character.removed) throw new Refusal(`${character.name} has left the party.`);
  return character;
}

async function refuseNamesake(journal: Journal, name: string, id?: string): Promise<void> {
  const others = (await journal.list('character')).filter((other) => other.id !== id);
  if (isNameOf(name, others)) throw new Refusal(`Someone in the party is already called ${name}. Choose another name.`);
}

export async function addCharacter(journal: Journal, fields: CharacterFields): Promise<string> {
  // Solo, the starter is someone's own, so it must not vanish when a second character joins.
  if (!(await journal.seating()).game) await enlist(journal, (await readParty(journal))[0].id);
  await refuseNamesake(journal, fields.name);
  const id = journal.newId();
  journal.write('character', { id, name: fields.name, created: true, set: changedFields(BLANK_CHARACTER, fields) });
  return id;
}

export async function editCharacter(
  journal: Journal,
  id: string,
  fields: Partial<CharacterFields>,
  { quiet }: { quiet?: boolean } = {},
): Promise<Entry | undefined> {
  const character = await enlist(journal, id);
  const set = changedFields(character, fields);
  if (isEmpty(set)) return undefined;
  if (set.name) await refuseNamesake(journal, set.name, id);
  return journal.write('character', { id, name: character.name, set }, { needs: [character], quiet });
}

/** Slots filled: other gear, and everything in the pack. */
export async function readLoad(reader: Reader, member: Member): Promise<number> {
  return member.gear + (await reader.total('haul', member.id));
}
