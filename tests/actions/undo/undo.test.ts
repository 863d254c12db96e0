import { expect, test } from 'vitest';
import { rollAttempt } from '../../../src/actions/climbing/climbing';
import { createRoute, revealHazard, saveHazard } from '../../../src/actions/climbing/routes';
import { ruleOnMajor } from '../../../src/actions/dissection/rulings';
import { changeHouse } from '../../../src/actions/game/house';
import { addNote } from '../../../src/actions/log/notes';
import { cancelFuse, nextRound, readFuses } from '../../../src/actions/machines/rounds';
import { runMachine } from '../../../src/actions/machines/runs';
import { addCharacter } from '../../../src/actions/party/party';
import { moveSalvage } from '../../../src/actions/party/salvage';
import { quickUndo } from '../../../src/actions/undo/quick-undo';
import { BLANK_ROUTE } from '../../../src/log/folds/climbing';
import { componentId } from '../../../src/log/folds/dissection';
import { BLANK_CHARACTER, GROUND } from '../../../src/log/folds/party';
import { BLANK_HAZARD } from '../../../src/rules/climbing/hazards';
import { newPhone } from '../../support/phone';
import { carried, cut, readyMachine, redo, run, take, undo } from '../../support/scenes';

const GROAN = { operator: 6, breakdown: 5, table: 7, delay: 1 };
const round = async (phone, faces) => (await phone.act((journal) => nextRound(journal, 'app'), faces)).entry;

async function threeLegs() {
  const phone = newPhone();
  const route = await phone.act(async (journal) => createRoute(journal, { ...BLANK_ROUTE, length: 90, legs: 3 }));
  return {
    phone,
    route,
    pass: () => phone.act((journal) => rollAttempt(journal, { who: phone.me, route, overrides: {} }), { check: 1 }),
  };
}

test('climbs redo oldest first', async () => {
  const { phone, pass } = await threeLegs();
  const [first, second] = [await pass(), await pass()];
  await undo(phone, second);
  await undo(phone, first);
  await expect(redo(phone, second)).rejects.toThrow('oldest first');
  await redo(phone, first);
  await redo(phone, second);
  expect((await pass()).data.footing).toBe('finished');
});

test('an attempt made in place of an undone one cannot be redone on top of it', async () => {
  const { phone, pass } = await threeLegs();
  const first = await pass();
  await undo(phone, first);
  const instead = await pass();
  await undo(phone, instead);
  await redo(phone, first);
  await expect(redo(phone, instead)).rejects.toThrow('oldest first');
});

test('a delayed catastrophe cannot come back without the run that caused it', async () => {
  const phone = newPhone();
  const cause = await run(phone, await readyMachine(phone), GROAN);
  const explosion = await round(phone, { table: 1 });
  await undo(phone, explosion);
  await undo(phone, cause);
  await expect(redo(phone, explosion)).rejects.toThrow('oldest first');
});

test('undoing a character cannot pull a run out from under a later catastrophe', async () => {
  const phone = newPhone();
  const forge = await readyMachine(phone);
  const who = await phone.act((journal) => addCharacter(journal, { ...BLANK_CHARACTER, name: 'Moth' }));
  await phone.act((journal) => runMachine(journal, forge, who, 'app'), GROAN);
  await round(phone, { table: 4 });
  await expect(undo(phone, { id: (await phone.thing('character', who)).origin })).rejects.toThrow('newest first');
});

test('a fuse that is relit by undo does not burn on a wreck', async () => {
  const phone = newPhone();
  const forge = await readyMachine(phone);
  await run(phone, forge, { ...GROAN, table: 8 });
  const putOut = await phone.act(async (journal) => cancelFuse(journal, (await readFuses(journal))[0]));
  await run(phone, forge, { ...GROAN, table: 1 });
  await undo(phone, putOut);
  expect(await phone.read(readFuses)).toEqual([]);
});

test('undoing a run restores Health even if a silent fuse has landed since', async () => {
  const phone = newPhone();
  await phone.act((journal) => changeHouse(journal, { ninthRow: 'd9' }));
  const forge = await readyMachine(phone);
  await run(phone, forge, { ...GROAN, table: 8 });
  const wear = await run(phone, forge, { operator: 6, breakdown: 4 });
  await round(phone, { table: 8 });
  await undo(phone, wear);
  expect((await phone.thing('works', forge)).health).toBe(4);
});

test('groaning that gives way to a row 8 reads as it does when the GM puts the fuse out', async () => {
  const endings = [];
  for (const end of [
    (phone) => round(phone, { table: 8 }),
    (phone) => phone.act(async (journal) => cancelFuse(journal, (await readFuses(journal))[0])),
  ]) {
    const phone = newPhone();
    await run(phone, await readyMachine(phone), GROAN);
    await end(phone);
    const { kind, data } = (await phone.entries('player')).at(-1);
    endings.push({ kind, data });
  }
  expect(endings[0]).toEqual(endings[1]);
});

test('overruling back and forth does not replace a component that was traded', async () => {
  const phone = newPhone();
  const entry = await cut(phone, { major: 9 }, { split: { questions: 0, major: 2 } });
  await phone.act((journal) =>
    moveSalvage(journal, { haul: componentId(entry.id), slots: 1, from: phone.me, to: 'traded' }),
  );
  for (const result of ['nothing', 'component'])
    await phone.act((journal) => ruleOnMajor(journal, entry, { result, text: '' }));
  expect(await carried(phone)).toBe(0);
});

test('a revealed key cannot lose just its modifier to an undo', async () => {
  const { phone, route } = await threeLegs();
  const key = await phone.act((journal) => saveHazard(journal, route, undefined, { ...BLANK_HAZARD, modifier: -1 }));
  await phone.act((journal) => revealHazard(journal, key.data.id));
  await expect(undo(phone, key)).rejects.toThrow('since been revealed');
});

test('what was taken cannot be redone while its cut is undone', async () => {
  const phone = newPhone();
  const haul = await cut(phone);
  const taking = await take(phone, haul, 2);
  await undo(phone, taking);
  await undo(phone, haul);
  await expect(redo(phone, taking)).rejects.toThrow('Redo that one first');
  await redo(phone, haul);
  await redo(phone, taking);
  expect(await carried(phone)).toBe(2);
});

test('a quick undo holds back for someone else’s move, and goes ahead with the roller’s own', async () => {
  const phone = newPhone();
  const moth = await phone.act((journal) => addCharacter(journal, { ...BLANK_CHARACTER, name: 'Moth' }));
  const [own, shared] = [await cut(phone, { minor: [7, 4] }), await cut(phone, { minor: [7, 4] })];
  const taken = await take(phone, own, 2);
  const handed = await phone.act((journal) =>
    moveSalvage(journal, { haul: shared.id, option: 'copper wire', slots: 3, from: GROUND, to: moth }),
  );
  expect(await phone.act((journal) => quickUndo(journal, shared.id))).toEqual({ later: [handed], isDone: false });
  expect(await phone.act((journal) => quickUndo(journal, own.id))).toEqual({ later: [taken], isDone: true });
  expect([await carried(phone), await carried(phone, moth)]).toEqual([0, 3]);
});

test('a quick undo in player view neither names a secret that goes with it nor takes back one by itself', async () => {
  const phone = newPhone();
  const roll = await cut(phone);
  const note = await phone.act(async (journal) =>
    addNote(journal, 'It was a mimic', 'gm', { id: roll.id, origin: roll.id }),
  );
  phone.view = 'player';
  expect(await phone.act((journal) => quickUndo(journal, note.id))).toBeUndefined();
  expect(await phone.thing('note', note.id)).toBeDefined();
  expect(await phone.act((journal) => quickUndo(journal, roll.id))).toEqual({ later: [], isDone: true });
  expect(await phone.thing('note', note.id)).toBeUndefined();
});
