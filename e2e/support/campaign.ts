import 'fake-indexeddb/auto';
import { shiftClimber } from '../../src/actions/climbing/climbing';
import { addNote } from '../../src/actions/log/notes';
import { readFuses, skipToFuse } from '../../src/actions/machines/rounds';
import { addCharacter } from '../../src/actions/party/party';
import { rollNotation } from '../../src/actions/tables/tray';
import { LIMITS } from '../../src/exchange/archive';
import { BackupWriter } from '../../src/exchange/backup';
import { BLANK_CHARACTER } from '../../src/log/folds/party';
import { plainNotation } from '../../src/rules/dice/notation';
import { newPhone } from '../../tests/support/phone';
import { play } from '../../tests/support/play';

const DAY = 86_400_000;
const EVENINGS_PLAYED = 6;
const ACTIONS_AN_EVENING = 160;

export const OLD_WORD = 'zyzzyva';

async function playEvening(phone) {
  await play(phone, ACTIONS_AN_EVENING);
  while ((await phone.read(readFuses)).length > 0) await phone.act((journal) => skipToFuse(journal, 'app'));
  for (const { who, route } of await phone.read((reader) => reader.list('perch'))) {
    await phone.act((journal) =>
      shiftClimber(journal, { who: who.id, route: route.id, reason: 'left', position: 0, text: '' }),
    );
  }
}

/**
 * A campaign of exactly `size` mixed entries, as a backup. Six evenings are played through the app's own actions,
 * then repeated under new ids and dates. The party stays the same throughout, so its packs grow with the log.
 */
export async function generateCampaign(size, seed) {
  const phone = newPhone({ seed, clock: Date.now() - Math.ceil(size / 60 + 30) * DAY });
  for (const name of ['Vex', 'Moth', 'Tarn'])
    await phone.act((journal) => addCharacter(journal, { ...BLANK_CHARACTER, name }));
  for (let count = 0; count < 3; count++)
    await phone.act(async (journal) => addNote(journal, `The password is ${OLD_WORD}`, undefined));
  // Play undoes recent entries at random. These keep the party out of its reach, or each repeat would add a character.
  for (let count = 0; count < 30; count++)
    await phone.act((journal) => rollNotation(journal, plainNotation({ count: 1, sides: 20 }), ''));
  const opening = await phone.entries();
  const evenings = [];
  for (let count = 0; count < EVENINGS_PLAYED && evenings.flat().length < size; count++) {
    await playEvening(phone);
    phone.clock += DAY;
    evenings.push((await phone.entries()).slice(opening.length + evenings.flat().length));
  }

  const played = JSON.stringify(evenings.flat());
  const lasting = new Set(JSON.stringify(opening).match(/\b[0-9a-z]{20}\b/g));
  const entries = [...opening];
  for (let repeat = 0; entries.length < size; repeat++) {
    const shift = repeat * EVENINGS_PLAYED * 2 * DAY;
    const moved = (id) => (Number.parseInt(id.slice(0, 9), 36) + shift).toString(36).padStart(9, '0') + id.slice(9);
    const copy = JSON.parse(played.replace(/\b0[0-9a-z]{19}(?=m?\b)/g, (id) => (lasting.has(id) ? id : moved(id))));
    // A carcass of the same name has been cut before, and cutting it unawares would be a clash.
    for (const { kind, data } of copy) if (repeat > 0 && kind === 'dissection' && data.carcass.name) data.again = true;
    entries.push(...copy.map((entry) => ({ ...entry, at: entry.at + shift })));
  }
  entries.length = size;

  return withBackup(phone.campaign, entries);
}

/** At least `size` public entries, none of them repeated, so that they compress no better than real play. */
export async function generateGame(size, seed) {
  const phone = newPhone({ seed, clock: Date.now() - 30 * DAY });
  while ((await phone.entries('outsider')).length < size) {
    phone.clock += phone.random.below(100_000);
    await play(phone, 10);
  }
  return withBackup(phone.campaign, await phone.stored());
}

export async function withBackup(campaign, entries) {
  // One file however large, as 1.0 wrote it.
  const writer = new BackupWriter(LIMITS);
  writer.startCampaign(campaign);
  writer.add(entries);
  return { entries, campaign, backup: await writer.finish({}, new Date())[0].text() };
}
