import { expect, test } from 'vitest';
import { revealCarcass, saveCarcass } from '../../../src/actions/dissection/carcasses';
import { readEarlierCutter } from '../../../src/actions/dissection/dissection';
import { revealFact } from '../../../src/actions/dissection/questions';
import { ruleOnMajor } from '../../../src/actions/dissection/rulings';
import { addNote, eraseNote } from '../../../src/actions/log/notes';
import { repair } from '../../../src/actions/machines/repairs';
import { moveSalvage } from '../../../src/actions/party/salvage';
import { planUndo } from '../../../src/actions/undo/undo';
import { componentId } from '../../../src/log/folds/dissection';
import { GROUND } from '../../../src/log/folds/party';
import { newPhone } from '../../support/phone';
import { carried, cut, redo, take, undo } from '../../support/scenes';

const FOR_MAJOR = { split: { questions: 0, major: 2 } };

test('undoing a dissection takes back its haul and the trade made with it, and redo restores both', async () => {
  const phone = newPhone();
  const haul = await cut(phone, { minor: [7, 4] });
  await take(phone, haul, 8);
  await phone.act((journal) => moveSalvage(journal, { haul: haul.id, slots: 3, from: phone.me, to: 'traded' }));
  expect([await carried(phone), await carried(phone, GROUND)]).toEqual([5, 3]);
  expect((await phone.read((reader) => planUndo(reader, haul.id))).alsoGoing).toHaveLength(2);
  await undo(phone, haul);
  expect([await carried(phone), await carried(phone, GROUND)]).toEqual([0, 0]);
  await redo(phone, haul);
  expect([await carried(phone), await carried(phone, GROUND)]).toEqual([5, 3]);
});

test('salvage cannot be taken twice', async () => {
  const phone = newPhone();
  const haul = await cut(phone, { minor: [7, 4] });
  await take(phone, haul, 11);
  await expect(take(phone, haul, 11)).rejects.toThrow('already been moved');
});

test('overruling swaps a crushed hand for a component, and leaves an older injury alone', async () => {
  const phone = newPhone();
  const crushed = async () => (await phone.thing('character', phone.me)).crushedHand;
  const overrule = (entry) =>
    phone.act((journal) => ruleOnMajor(journal, entry, { result: 'component', text: 'Lucky' }));
  const [first, second] = [
    await cut(phone, { major: [2, 5] }, FOR_MAJOR),
    await cut(phone, { major: [1, 1] }, FOR_MAJOR),
  ];
  await overrule(second);
  expect([await crushed(), await carried(phone)]).toEqual([true, 1]);
  await overrule(first);
  expect([await crushed(), await carried(phone)]).toEqual([false, 2]);
});

test('one successful repair makes a component work', async () => {
  const phone = newPhone();
  const target = componentId((await cut(phone, { major: [3, 9] }, FOR_MAJOR)).id);
  for (const [passed, state] of [
    [false, 'broken'],
    [true, 'working'],
  ]) {
    await phone.act((journal) => repair(journal, { who: phone.me, job: 'component', target, passed, supplies: '' }));
    expect((await phone.thing('haul', target)).major).toBe(state);
  }
});

test('a question reveals one fact of a statblock to the field guide, and no other', async () => {
  const phone = newPhone();
  const facts = [
    { label: 'HD', value: 'three' },
    { label: 'AC', value: 'unasked' },
  ];
  const id = await phone.act((journal) =>
    saveCarcass(journal, undefined, { name: 'Rattler', type: 'Gun Drone' }, { facts, component: '', rows: null }),
  );
  const options = { split: { questions: 1, major: 0 }, carcass: { id, name: '', type: '' } };
  await expect(cut(phone, {}, options)).rejects.toThrow('Reveal this carcass');
  await phone.act((journal) => revealCarcass(journal, id));
  const entry = await cut(phone, {}, options);
  await phone.act((journal) => revealFact(journal, entry, 'hd'));
  await expect(phone.act((journal) => revealFact(journal, entry, 'AC'))).rejects.toThrow('Every question');
  expect((await phone.thing('guide', 'gun drone', 'player')).answers).toMatchObject([
    { question: 'HD', answer: 'three' },
  ]);
  expect(JSON.stringify(await phone.entries('player'))).not.toContain('unasked');
});

test('a named carcass is known again whatever its case, and an unnamed one never is', async () => {
  const phone = newPhone();
  await cut(phone, {}, { carcass: { name: 'Old Ünit', type: 'drone' } });
  await cut(phone, {}, { carcass: { name: '', type: 'drone' } });
  const cutBefore = async (name) =>
    !!(await phone.read((reader) => readEarlierCutter(reader, { name, type: 'Drone' })));
  expect([await cutBefore('old  unit'), await cutBefore('')]).toEqual([true, false]);
});

test('an erased note leaves its text nowhere in the database, and no redo brings it back', async () => {
  const phone = newPhone();
  const note = await phone.act(async (journal) => addNote(journal, 'regrettable', 'own'));
  await phone.act((journal) => eraseNote(journal, note.id));
  await redo(phone, note);
  const rows = await phone.database.read((tables) => Promise.all([tables.entries.toArray(), tables.things.toArray()]));
  expect(JSON.stringify(rows)).not.toContain('regrettable');
  expect(await phone.thing('note', note.id)).toBeUndefined();
});
