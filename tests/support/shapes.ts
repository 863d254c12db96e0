import { createMachine } from '../../src/actions/machines/machines';
import { addEntries } from '../../src/storage/bulk';
import { readyMachine, run } from './scenes';

/** A source, then engines that each feed the next. Returns their ids, source first. */
export function addChain(phone, length) {
  return phone.act(async (journal) => {
    const gives = ['mechanical'];
    const ids = [await createMachine(journal, { card: { name: 'Weir', role: 'source', gives }, works: {} })];
    while (ids.length < length) {
      const fed = { what: '', plainlyWrong: false };
      const card = { name: `Link ${ids.length}`, role: 'engine', gives, supply: ids.at(-1), fed };
      ids.push(await createMachine(journal, { card, works: {} }));
    }
    return ids;
  });
}

/** Copies of the entries of one action, a second apart. */
export function repeated(action, times) {
  const stamp = action[0].id.slice(0, 9);
  return Array.from({ length: times }, (_, index) => {
    const shift = (index + 1) * 1000;
    const later = (Number.parseInt(stamp, 36) + shift).toString(36).padStart(9, '0');
    return JSON.parse(JSON.stringify(action).replaceAll(stamp, later)).map((entry) => ({
      ...entry,
      at: entry.at + shift,
    }));
  }).flat();
}

/** A machine that has run twice, and the entries of its further runs, which are not stored yet. */
export async function wornMachine(phone, runs) {
  const id = await readyMachine(phone, { health: 6 });
  const faces = { operator: 6, breakdown: 1 };
  // The first run also stores the starter character.
  await run(phone, id, faces);
  const second = await run(phone, id, faces);
  const action = (await phone.stored()).filter((entry) => entry.id === second.id || entry.of === second.id);
  return { id, later: repeated(action, runs - 2) };
}

export async function store(phone, entries) {
  await phone.database.write((tables) => addEntries(tables, phone.campaign, entries));
  phone.clock = Math.max(phone.clock, entries.at(-1).at);
}
