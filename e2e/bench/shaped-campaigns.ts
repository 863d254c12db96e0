import 'fake-indexeddb/auto';
import { addNote } from '../../src/actions/log/notes';
import { saveTable } from '../../src/actions/tables/tables';
import { BackupWriter } from '../../src/exchange/backup';
import { FIELD_LIMIT } from '../../src/log/entry';
import { newPhone } from '../../tests/support/phone';
import { addChain, repeated, wornMachine } from '../../tests/support/shapes';
import { OLD_WORD, withBackup } from '../support/campaign';

const DAY = 86_400_000;
const VOCABULARY = 20_000;

const phoneFrom = (seed) => newPhone({ seed, clock: Date.now() - DAY });
const backupOf = async (phone, later = []) =>
  (await withBackup(phone.campaign, [...(await phone.stored()), ...later])).backup;

export async function withChain(length, seed) {
  const phone = phoneFrom(seed);
  await addChain(phone, length);
  return backupOf(phone);
}

export async function withRuns(runs, seed) {
  const phone = phoneFrom(seed);
  return backupOf(phone, (await wornMachine(phone, runs)).later);
}

export async function withTable(size, seed) {
  const phone = phoneFrom(seed);
  const rows = Array.from({ length: size }, (_, index) => ({
    low: index + 1,
    high: index + 1,
    text: phone.random.digits(80),
  }));
  const table = { name: 'Long table', die: { count: 1, sides: size }, rows };
  await phone.act((journal) => saveTable(journal, undefined, table));
  return backupOf(phone);
}

/** The files of a backup of notes as long as a note can be. Their dashes make each letter take two bytes of heap. */
export async function longNotes(count, seed) {
  const phone = phoneFrom(seed);
  const { below, pick } = phone.random;
  const letters = (length) => Array.from({ length }, () => pick('abcdefghijklmnopqrstuvwxyz')).join('');
  const words = Array.from({ length: VOCABULARY }, () => letters(2 + below(8)));
  const prose = () => `— ${Array.from({ length: FIELD_LIMIT / 5 }, () => pick(words)).join(' ')}`.slice(0, FIELD_LIMIT);
  const first = await phone.act(async (journal) => addNote(journal, `The password is ${OLD_WORD}`, undefined));
  const writer = new BackupWriter();
  writer.startCampaign(phone.campaign);
  writer.add([first, ...repeated([first], count).map((note) => ({ ...note, data: { text: prose() } }))]);
  return writer.finish({}, new Date());
}
