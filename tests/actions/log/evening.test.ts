import { expect, test } from 'vitest';
import { readEvening } from '../../../src/actions/log/evening';
import { addNote, editNote } from '../../../src/actions/log/notes';
import { pasteNotes } from '../../../src/actions/prep/paste';
import { rollNotation } from '../../../src/actions/tables/tray';
import { readNotes } from '../../../src/exchange/prep/read';
import { eveningsOf } from '../../../src/log/evenings';
import { plainNotation } from '../../../src/rules/dice/notation';
import { newPhone } from '../../support/phone';
import { readsOf } from '../../support/reads';

const DAY = 86_400_000;

async function rollSome(phone, times) {
  const rolls = [];
  for (let count = 0; count < times; count++)
    rolls.push(await phone.act((journal) => rollNotation(journal, plainNotation({ count: 1, sides: 6 }), '')));
  return rolls;
}

const latest = (phone) => phone.read((reader) => readEvening(reader, phone.clock));
const fromWholeLog = async (phone) =>
  eveningsOf(await phone.read((reader) => reader.everything()), phone.clock)[0].entries;

test('the latest evening is read no further back than it goes', { timeout: 60_000 }, async () => {
  const phone = newPhone();
  const [first] = await rollSome(phone, 400);
  phone.clock += DAY;
  await phone.act(async (journal) => addNote(journal, 'Written the morning after', undefined, first));
  expect(await latest(phone)).toHaveLength(401);
  expect(await latest(phone)).toEqual(await fromWholeLog(phone));

  phone.clock += DAY;
  await rollSome(phone, 3);
  const { result, rows } = await readsOf(() => latest(phone));
  expect(result).toHaveLength(3);
  expect(rows).toBeLessThan(200);
});

test('a long paste does not cut an evening short, and is not read through', { timeout: 60_000 }, async () => {
  const phone = newPhone();
  const notes = Array.from({ length: 500 }, (_, at) => `${at + 1}. Drone ${at} (gun drone) HD 3, AC 5`).join('\n');
  await rollSome(phone, 2);
  await phone.act((journal) => pasteNotes(journal, readNotes(notes).levels));
  await rollSome(phone, 1);
  for (const [viewer, kinds] of [
    ['gm', ['roll', 'roll', 'paste', 'roll']],
    ['player', ['roll', 'roll', 'roll']],
  ]) {
    const { result, rows } = await readsOf(() => phone.read((reader) => readEvening(reader, phone.clock), viewer));
    expect(result.map(({ entry }) => entry.kind)).toEqual(kinds);
    expect(rows).toBeLessThan(500);
  }
});

test('an evening is read whole past edits of old notes, and no further after a fast clock', {
  timeout: 60_000,
}, async () => {
  const phone = newPhone();
  phone.clock += 400 * DAY;
  await rollSome(phone, 1);
  phone.clock -= 400 * DAY;
  const notes = await phone.act(async (journal) =>
    Array.from({ length: 500 }, () => addNote(journal, 'Old', undefined)),
  );
  phone.clock += DAY;
  await rollSome(phone, 3);
  for (const note of notes.slice(0, 80)) await phone.act((journal) => editNote(journal, note, 'Edited'));
  await rollSome(phone, 2);
  const { result, rows } = await readsOf(() => latest(phone));
  expect(result.map(({ entry }) => entry.kind)).toEqual(Array(5).fill('roll'));
  expect(rows).toBeLessThan(600);
});
