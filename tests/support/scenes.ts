import { rollDissection } from '../../src/actions/dissection/dissection';
import { createMachine, editMachine } from '../../src/actions/machines/machines';
import { runMachine } from '../../src/actions/machines/runs';
import { moveSalvage } from '../../src/actions/party/salvage';
import { strike } from '../../src/actions/undo/undo';
import { GROUND } from '../../src/log/folds/party';

/** Two minor dice unless `split` says otherwise. */
export function cut(phone, faces, { split = { questions: 0, major: 0 }, carcass = { name: '', type: '' } } = {}) {
  return phone.act(
    (journal) => rollDissection(journal, { who: phone.me, intBonus: 0, dissector: false, split, carcass }),
    faces,
  );
}

export function take(phone, haul, slots, option = 'copper wire') {
  return phone.act((journal) => moveSalvage(journal, { haul: haul.id, option, slots, from: GROUND, to: phone.me }));
}

export const carried = (phone, who = phone.me) => phone.read((reader) => reader.total('haul', who));

export const undo = (phone, entry) => phone.act((journal) => strike(journal, entry.id, true));
export const redo = (phone, entry) => phone.act((journal) => strike(journal, entry.id, false));

export function readyMachine(phone, works = {}, card = {}) {
  return phone.act(async (journal) => {
    const id = await createMachine(journal, {
      card: { name: 'Forge', power: 'heat' },
      works: { health: 4, needsSetUp: false, ...works },
    });
    await editMachine(journal, id, { card: { fed: { what: '', plainlyWrong: false }, ...card } });
    return id;
  });
}

export function addCore(phone, spiritHp) {
  return phone.act((journal) =>
    createMachine(journal, { card: { name: 'Core', role: 'core', gives: ['heat'] }, works: { spiritHp } }),
  );
}

export const run = (phone, id, faces) => phone.act((journal) => runMachine(journal, id, phone.me, 'app'), faces);
