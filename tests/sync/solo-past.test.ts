import { expect, test } from 'vitest';
import { rollAttempt } from '../../src/actions/climbing/climbing';
import { createRoute } from '../../src/actions/climbing/routes';
import { addNote, eraseNote } from '../../src/actions/log/notes';
import { addCharacter, editCharacter, readParty } from '../../src/actions/party/party';
import { SOLE } from '../../src/log/folds/campaign';
import { BLANK_ROUTE } from '../../src/log/folds/climbing';
import { BLANK_CHARACTER } from '../../src/log/folds/party';
import { backUp, join, restore, sheetOf, start, sync } from '../support/game';
import { newPhone } from '../support/phone';
import { carried, cut, readyMachine, run, take, undo } from '../support/scenes';

const names = async (phone) => (await phone.read(readParty)).map(({ name }) => name).sort();
const add = (phone, name) => phone.act((journal) => addCharacter(journal, { ...BLANK_CHARACTER, name }));
const rename = (phone, id, name) => phone.act((journal) => editCharacter(journal, id, { name }));
const copyOf = async (phone) =>
  restore(newPhone({ seed: 50, campaign: phone.campaign, clock: phone.clock + 3_600_000 }), await backUp(phone));

test.each(['before', 'after'])('a practice roll undone %s the start leaves no starter in the game', async (when) => {
  const gm = newPhone();
  if (when === 'after') await start(gm);
  await undo(gm, await cut(gm));
  if (when === 'before') await start(gm);
  const vex = await join(newPhone({ seed: 2 }), gm, sheetOf('Vex'));
  await sync(gm, vex);
  expect([await names(gm), await names(vex)]).toEqual([['Vex'], ['Vex']]);
});

test('the unused starters that shares brought stay out of the game too', async () => {
  const [gm, vex, other] = [newPhone(), newPhone({ seed: 2 }), newPhone({ seed: 3 })];
  await add(other, 'Moth');
  await gm.accept(await other.share());
  const another = newPhone({ seed: 4 });
  const character = await add(another, 'Vex');
  await vex.accept(await another.share());
  await join(vex, await start(gm), { character });
  await sync(gm, vex);
  expect(await names(gm)).toEqual(['Moth', 'Vex']);
});

test('a starter that the game dropped comes back with the log that played it', async () => {
  const [gm, vex] = [newPhone(), newPhone({ seed: 2 })];
  await add(gm, 'Moth');
  await vex.accept(await gm.share());
  await rename(vex, gm.me, 'Vex');
  await join(vex, await start(gm), { character: gm.me });
  await sync(gm, vex);
  expect(await names(gm)).toEqual(['Moth', 'Vex']);
});

test('a starter that two copies of a campaign each stored keeps the name that it was given', async () => {
  const phone = newPhone();
  await phone.act(async (journal) => addNote(journal, 'Prep', 'gm'));
  const laptop = await copyOf(phone);
  await rename(phone, phone.me, 'Vex');
  await cut(laptop);
  await restore(phone, await backUp(laptop));
  expect(await names(phone)).toEqual(['Vex']);
});

test('whoever plays the GM’s old starter does not wait for the GM on a route of their own', async () => {
  const gm = newPhone();
  await rename(gm, gm.me, 'Vex');
  const vex = await join(newPhone({ seed: 2 }), await start(gm), { character: gm.me });
  const route = await vex.act(async (journal) => createRoute(journal, BLANK_ROUTE));
  const attempt = await vex.act((journal) => rollAttempt(journal, { who: vex.me, route, overrides: {} }));
  expect(attempt.data.provisional).toBe(false);
});

test('a public note from the GM’s laptop is the GM’s in the game', async () => {
  const gm = newPhone();
  await gm.act(async (journal) => addNote(journal, 'Prep', 'gm'));
  const laptop = await copyOf(gm);
  const vex = await join(newPhone({ seed: 2 }), await start(gm), sheetOf('Vex'));
  const note = await laptop.act(async (journal) => addNote(journal, 'Handout', undefined));
  await restore(gm, await backUp(laptop));
  await sync(gm, vex);
  await expect(vex.act((journal) => eraseNote(journal, note.id))).rejects.toThrow('Only the seat');
  expect(await vex.thing('game', SOLE)).toMatchObject({ gmPhones: 1 });
  await gm.act((journal) => eraseNote(journal, note.id));
});

test('a player who undid “Moth joined” alone does not mend the machine that Moth blew up', async () => {
  const [gm, vex] = [newPhone(), newPhone({ seed: 2 })];
  gm.me = await add(gm, 'Moth');
  const forge = await readyMachine(gm);
  await vex.accept(await gm.share());
  await undo(vex, { id: (await vex.thing('character', gm.me)).origin });
  await run(gm, forge, { operator: 6, breakdown: 6, table: 1 });
  await join(vex, await start(gm), sheetOf('Vex'));
  await sync(gm, vex);
  for (const phone of [gm, vex]) expect((await phone.thing('machine', forge)).destroyed).toBe(true);
});

test('a phone that joins a long campaign finds every slot in the pack', async () => {
  const gm = newPhone();
  for (let evening = 0; evening < 25; evening++) {
    await take(gm, await cut(gm, { minor: [7, 4] }), 10);
    gm.clock += 7 * 24 * 3_600_000;
  }
  const vex = await join(newPhone({ seed: 2 }), await start(gm), sheetOf('Vex'));
  expect(await carried(vex, gm.me)).toBe(250);
});
