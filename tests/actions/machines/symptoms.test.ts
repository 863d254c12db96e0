import { expect, test } from 'vitest';
import { createMachine, editMachine } from '../../../src/actions/machines/machines';
import { repair } from '../../../src/actions/machines/repairs';
import { nextRound } from '../../../src/actions/machines/rounds';
import { saveTable } from '../../../src/actions/tables/tables';
import { STOCK_SYMPTOMS } from '../../../src/rules/machines/symptoms';
import { inviteOf, start } from '../../support/game';
import { newPhone } from '../../support/phone';
import { readyMachine, redo, run, undo } from '../../support/scenes';

const OWN_LINE = 'It weeps eels.';

/** A machine at Health 4, and a table in which only one Health has the GM's own line. */
async function forgeWithOwnLineAt(health) {
  const phone = newPhone();
  const forge = await readyMachine(phone);
  await saveLineAt(phone, health);
  return { phone, forge };
}

function saveLineAt(phone, health) {
  const rows = STOCK_SYMPTOMS.map((row) => (row.low === 7 - health ? { ...row, text: OWN_LINE } : row));
  return phone.act((journal) => saveTable(journal, 'symptoms', { rows }));
}

const mend = (phone, target) =>
  phone.act((journal) => repair(journal, { who: phone.me, job: 'health', target, passed: true, supplies: '' }));
const setHealth = (phone, id, health) => phone.act((journal) => editMachine(journal, id, { works: { health } }));
const readable = async (phone) => JSON.stringify(await phone.entries('player'));

async function burnFuse(phone, id) {
  await run(phone, id, { operator: 6, breakdown: 6, table: 7, delay: 1 });
  return (await phone.act((journal) => nextRound(journal, 'app'), { table: 1 })).entry;
}

async function findAnother(phone) {
  const id = await phone.act((journal) => createMachine(journal, { card: { name: 'Loom' }, works: { health: 2 } }));
  return { id: (await phone.thing('machine', id)).origin };
}

/** Each way to show a line: the Health whose line it shows, and a step that returns the entry to undo. */
const SHOWINGS = [
  ['run', 0, (phone, id) => run(phone, id, { operator: 6, breakdown: 6, table: 1 })],
  ['round', 0, burnFuse],
  ['repair', 5, mend],
  ['edit of Health', 2, (phone, id) => setHealth(phone, id, 2)],
  ['new machine', 2, findAnother],
  ['edit of the table', 6, (phone) => saveLineAt(phone, 4)],
];

test.each(SHOWINGS)('an undone %s hides the GM’s own symptoms, until it is redone', async (_, health, show) => {
  const { phone, forge } = await forgeWithOwnLineAt(health);
  expect(await readable(phone)).not.toContain(OWN_LINE);
  const entry = await show(phone, forge);
  expect(await readable(phone)).toContain(OWN_LINE);
  await undo(phone, entry);
  expect(await readable(phone)).not.toContain(OWN_LINE);
  await redo(phone, entry);
  expect(await readable(phone)).toContain(OWN_LINE);
});

test.each(SHOWINGS)('no code carries the GM’s own symptoms from an undone %s', async (_, health, show) => {
  const { phone, forge } = await forgeWithOwnLineAt(health);
  await undo(phone, await show(phone, forge));
  expect(JSON.stringify(await inviteOf(await start(phone)))).not.toContain(OWN_LINE);
});

test('a later run that only repeats the line does not keep it on show', async () => {
  const { phone, forge } = await forgeWithOwnLineAt(5);
  const mended = await mend(phone, forge);
  await undo(phone, await run(phone, forge, { operator: 1, breakdown: 1 }));
  await undo(phone, mended);
  expect(await readable(phone)).not.toContain(OWN_LINE);
});

test('an undone entry with stock symptoms stays in the players’ log', async () => {
  const { phone, forge } = await forgeWithOwnLineAt(2);
  const mended = await mend(phone, forge);
  await undo(phone, mended);
  expect(await phone.read((reader) => reader.entry(mended.id), 'player')).toMatchObject({ struck: true });
});

test('a round cannot be redone without the catastrophe that a code left out', async () => {
  const { phone, forge } = await forgeWithOwnLineAt(0);
  await start(phone);
  const round = await burnFuse(phone, forge);
  await undo(phone, round);
  await inviteOf(phone);
  await expect(redo(phone, round)).rejects.toThrow('left out of a sync code');
  expect((await phone.thing('works', forge)).health).toBeGreaterThan(0);
});
