import { startGame } from '../../src/actions/game/game';
import { BackupWriter, openBackup } from '../../src/exchange/backup';
import { BLANK_CHARACTER } from '../../src/log/folds/party';
import { digestOfHeads, headsOf, packCode, unpackCode } from '../../src/sync/code';
import { giveCode, NEWCOMER } from '../../src/sync/give';
import { joinGame } from '../../src/sync/join';
import { headOf, passOnPrep, restoreCampaign } from '../../src/sync/restore';
import { takeCode } from '../../src/sync/take';
import { wordsFor } from '../../src/sync/words';
import { newPhone } from './phone';

export const sheetOf = (name, fields = {}) => ({ sheet: { ...BLANK_CHARACTER, name, ...fields } });

async function takeUpSeat(phone, choice) {
  if (!('sealing' in choice)) phone.me = (await phone.read((reader) => reader.seating())).seat;
  return phone;
}

/** Starts a game in the GM's seat, unless `choice` is a character or a sheet. */
export async function start(phone, choice = { sealing: false }) {
  await phone.act((journal) => startGame(journal, 'The Sump', choice));
  return takeUpSeat(phone, choice);
}

/** Forgets the phones read, as a fresh tap on Sync does. */
export function openSync(...phones) {
  for (const phone of phones) phone.phonesRead = new Map();
}

/** Through the real bytes, so that every code is also validated. */
export async function codeOf(phone, phones = [...(phone.phonesRead?.values() ?? [])]) {
  return unpackCode(
    await packCode(
      await phone.database.write((tables) => giveCode(tables, phone.campaign, phones, phone.surroundings())),
    ),
  );
}

export const inviteOf = (phone) => codeOf(phone, [NEWCOMER]);

/** Joins as the phone's one campaign, so whatever it has played comes too. */
export async function join(phone, member, choice) {
  const [invite, surroundings] = [await inviteOf(member), phone.surroundings()];
  await phone.database.write((tables) => joinGame(tables, phone.campaign, { invite, choice }, surroundings));
  return takeUpSeat(phone, choice);
}

export function takeIn(phone, code) {
  phone.phonesRead = new Map(phone.phonesRead).set(code.author, headsOf(code));
  return phone.database.write((tables) => takeCode(tables, phone.campaign.id, code, phone.clock));
}

/** `phone` points its camera at `other`. */
export const readFrom = async (phone, other) => takeIn(phone, await codeOf(other));

/** The first phone reads each of the others, and then they all read it. */
export async function pass(hub, ...others) {
  for (const other of others) await readFrom(hub, other);
  const code = await codeOf(hub);
  for (const other of others) await takeIn(other, code);
}

export const wordsOn = async (phone) => wordsFor(digestOfHeads(await phone.read((reader) => reader.heads())));

/** Brings phones in step, with a second pass if the first was not enough. */
export async function sync(...phones) {
  openSync(...phones);
  await pass(...phones);
  if (new Set(await Promise.all(phones.map(wordsOn))).size > 1) await pass(...phones);
}

/** A GM's phone and one for each name, in step. A player's `me` is their character. */
export async function newTable(names = ['Vex', 'Moth'], { sealing = false, seed = 1 } = {}) {
  const phones = [await start(newPhone({ seed }), { sealing })];
  for (const name of names) phones.push(await join(newPhone({ seed: seed + phones.length }), phones[0], sheetOf(name)));
  await sync(...phones);
  return phones;
}

export async function backUp(phone) {
  const writer = new BackupWriter();
  writer.startCampaign(await phone.database.read((tables) => headOf(tables, phone.campaign)));
  writer.add(await phone.stored());
  return writer.finish({}, new Date())[0].text();
}

export async function restore(phone, backup) {
  const { campaigns } = await openBackup(new Blob([backup]));
  for (const campaign of campaigns)
    await phone.database.write((tables) => restoreCampaign(tables, campaign, () => phone.random.digits(8)));
  await phone.database.write((tables) => passOnPrep(tables, campaigns));
  return phone;
}
