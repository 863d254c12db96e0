import { expect, test } from 'vitest';
import { lacksSecrets } from '../../../src/actions/machines/custody';
import { noteGmsWord, rollOperatorDice, setGmRuns } from '../../../src/actions/machines/gms-word';
import { createMachine, editMachine } from '../../../src/actions/machines/machines';
import { repair } from '../../../src/actions/machines/repairs';
import { nextRound, readFuses } from '../../../src/actions/machines/rounds';
import { saveTable } from '../../../src/actions/tables/tables';
import { harmOf } from '../../../src/log/harm';
import { listTable } from '../../../src/rules/tables/table';
import { join, sheetOf, start } from '../../support/game';
import { newPhone } from '../../support/phone';
import { readyMachine, run, undo } from '../../support/scenes';

const WORD = { verdict: 'good', text: '', damage: 0, destroyed: false };

async function paperTable() {
  const phone = Object.assign(newPhone(), { view: 'player' });
  const id = await phone.act((journal) => createMachine(journal, { card: { name: 'Press' }, works: {}, gmRuns: true }));
  const call = () => phone.act((journal) => rollOperatorDice(journal, id, phone.me), { roll: [5, 2, 6] });
  const note = (roll, word) => phone.act((journal) => noteGmsWord(journal, roll.id, { ...WORD, ...word }));
  return { phone, id, call, note };
}

test('a machine that the GM runs shows no symptoms, and each called die takes the GM’s word once', async () => {
  const { phone, id, call, note } = await paperTable();
  const roll = await call();
  const noted = await note(roll, { text: 'A cheese' });
  expect(noted.data).toMatchObject({ operator: 2, result: 'good', output: 'A cheese', mishap: null });
  await expect(note(roll)).rejects.toThrow('already');
  await undo(phone, noted);
  expect((await note(roll, { verdict: 'bad' })).data.result).toBe('bad');
  await phone.act((journal) =>
    repair(journal, { who: phone.me, job: 'health', target: id, passed: true, supplies: '' }),
  );
  expect(await phone.thing('machine', id)).toMatchObject({ symptoms: '' });
  await expect(run(phone, id)).rejects.toThrow('The GM runs this one');
});

test('a catastrophe hurts the operator and can leave a wreck', async () => {
  const { phone, id, call, note } = await paperTable();
  const noted = await note(await call(), { verdict: 'catastrophe', text: 'It bursts', damage: 7, destroyed: true });
  expect(noted.data.mishap.text).toBe('It bursts');
  expect(harmOf(noted)).toMatchObject([{ who: { id: phone.me }, damage: 7 }]);
  expect((await phone.thing('machine', id)).destroyed).toBe(true);
});

test('a machine can go to the GM and come back with the Health that it had', async () => {
  const phone = Object.assign(newPhone(), { view: 'player' });
  const id = await readyMachine(phone);
  const { symptoms } = await phone.thing('machine', id);
  await phone.act((journal) => setGmRuns(journal, id, true));
  const roll = await phone.act((journal) => rollOperatorDice(journal, id, phone.me));
  await phone.act((journal) => noteGmsWord(journal, roll.id, WORD));
  await phone.act((journal) => setGmRuns(journal, id, false));
  const card = await phone.thing('machine', id);
  expect([card.symptoms, await phone.read((reader) => lacksSecrets(reader, card))]).toEqual([symptoms, false]);
  expect((await run(phone, id, { operator: 6, breakdown: 1 })).data.result).toBe('good');
});

test('a fuse waits while the GM runs its machine, which comes back with the campaign’s own symptoms', async () => {
  const phone = newPhone();
  await phone.act((journal) =>
    saveTable(journal, 'symptoms', { name: 'Own', ...listTable(Array(7).fill('It purrs.')) }),
  );
  phone.view = 'player';
  const id = await readyMachine(phone);
  await run(phone, id, { operator: 1, breakdown: 6, table: 7, delay: 1 });
  const fuses = await phone.read(readFuses);
  expect(fuses).toHaveLength(1);
  await phone.act((journal) => setGmRuns(journal, id, true));
  expect((await phone.act((journal) => nextRound(journal, 'app'))).eventful).toBe(false);
  expect(await phone.thing('machine', id)).toMatchObject({ symptoms: '', groaning: false });
  expect((await phone.act((journal) => setGmRuns(journal, id, false))).tells).toBe('prep');
  expect(await phone.thing('machine', id)).toMatchObject({ symptoms: 'It purrs.', groaning: true });
  expect(await phone.read(readFuses)).toEqual(fuses);
});

test('in a game with a paper GM, another player’s phone repairs and edits the machine with no takeover', async () => {
  const { phone, id } = await paperTable();
  await start(phone, sheetOf('Vex'));
  const other = await join(Object.assign(newPhone({ seed: 2 }), { view: 'player' }), phone, sheetOf('Moth'));
  const job = { who: other.me, job: 'health', target: id, passed: true, supplies: '' };
  expect((await other.act((journal) => repair(journal, job))).data.symptoms).toBeUndefined();
  await other.act((journal) => editMachine(journal, id, { card: { power: 'heat' } }));
  await other.act((journal) => setGmRuns(journal, id, false));
  await expect(run(other, id)).rejects.toThrow('Say how it stands');
});
