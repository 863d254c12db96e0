import { BLANK_CHARACTER } from '../../log/folds/party';
import { Refusal } from '../../log/refusal';
import type { Named } from '../../log/schemas/fields';
import type { CharacterFields } from '../../log/schemas/party';
import { GM_SEAT } from '../../log/seats';
import { present } from '../../log/text';
import type { Journal } from '../../storage/journal';
import type { Reader } from '../../storage/reading/reader';
import { fieldsOf, namedOf } from '../lookup';
import { addCharacter, enlist } from '../party/party';
import { dropUnusedStarters } from '../party/starters';

/** The GM's seat, with the GM's word on sealed prep; someone in the party; or a character to add to it. */
export type SeatChoice = { sealing: boolean } | { character: string } | { sheet: CharacterFields };

/** A character who comes without their log, and so without the hand that a roll in it crushed. */
export function sheetOf(character: CharacterFields): CharacterFields {
  return { ...fieldsOf(BLANK_CHARACTER, character), crushedHand: false };
}

export async function nameSeat(reader: Reader, id: string): Promise<Named> {
  return { id, name: id === GM_SEAT ? 'the GM' : ((await reader.thing('character', id))?.name ?? 'someone') };
}

export async function setSealing(journal: Journal, allowed: boolean): Promise<void> {
  const { seat, sealing, maySeal } = await journal.seating();
  if (seat !== GM_SEAT) throw new Refusal('Only the GM’s phone answers that.');
  if (allowed ? !maySeal : sealing) journal.write('sealing', { allowed }, { quiet: allowed === sealing });
}

async function seatFor(journal: Journal, choice: SeatChoice): Promise<Named> {
  if ('sealing' in choice) return nameSeat(journal, GM_SEAT);
  const id = 'sheet' in choice ? await addCharacter(journal, choice.sheet) : choice.character;
  return namedOf(await enlist(journal, id));
}

/** `claims` are the authors and keepers from this phone's solo play, if that comes into the game. */
export async function takeSeat(journal: Journal, choice: SeatChoice, claims?: string[]): Promise<void> {
  const { game, seat } = await journal.seating();
  if (!game) throw new Refusal('Start or join a game first.');
  const taken = await seatFor(journal, choice);
  if (taken.id !== seat) {
    const left = seat ? await nameSeat(journal, seat) : undefined;
    await journal.amendMembership({ seat: taken.id });
    journal.write('seat', { taken, left, claims: seat ? undefined : [journal.membership.author, ...(claims ?? [])] });
  }
  if ('sealing' in choice) await setSealing(journal, choice.sealing);
}

/** Gives this seat what some authors wrote solo, and has come into the game since, as prep from a laptop does. */
export async function claimAuthors(journal: Journal, claims: string[]): Promise<void> {
  const { seat } = journal.membership;
  if (!seat || claims.length === 0) return;
  const same = await nameSeat(journal, seat);
  journal.write('seat', { taken: same, left: same, claims }, { quiet: true });
}

/** What a campaign's solo play was written and kept under. */
export async function soloClaims(journal: Journal): Promise<string[]> {
  return [journal.campaign, ...present(Object.keys(await journal.heads()))];
}

/** Turns a solo campaign into a game. `keepers` are any other campaigns that its things were copied from. */
export async function startGame(
  journal: Journal,
  name: string,
  choice: SeatChoice,
  keepers: string[] = [],
): Promise<void> {
  if ((await journal.seating()).game) throw new Refusal('This campaign is a game already.');
  const [id, claims] = [journal.newId(), await soloClaims(journal)];
  // Whoever joins will have all this from the invite, so routine codes can leave it out.
  await journal.amendMembership({ game: id, lastRead: await journal.heads(), isUninvited: true });
  journal.write('game', { id, name });
  await takeSeat(journal, choice, [...claims, ...keepers]);
  await dropUnusedStarters(journal);
}
