import { expect, test } from 'vitest';
import { rollAttempt } from '../../src/actions/climbing/climbing';
import { createRoute, saveHazard } from '../../src/actions/climbing/routes';
import { addNote, publishNote } from '../../src/actions/log/notes';
import { revealMachine } from '../../src/actions/machines/discovery';
import { createMachine, editMachine } from '../../src/actions/machines/machines';
import { BLANK_ROUTE } from '../../src/log/folds/climbing';
import { BLANK_HAZARD } from '../../src/rules/climbing/hazards';
import { backUp, codeOf, inviteOf, join, newTable, restore, sheetOf, start, sync, wordsOn } from '../support/game';
import { withoutAuthors } from '../support/old-share';
import { newPhone } from '../support/phone';
import { SECRET } from '../support/play';
import { redo, undo } from '../support/scenes';
import { store } from '../support/shapes';

const hide = (gm) => gm.act((journal) => createMachine(journal, { card: { name: SECRET }, works: {}, hidden: true }));

async function revealMachineAndEdit(gm) {
  const id = await hide(gm);
  const reveal = await gm.act((journal) => revealMachine(journal, id));
  await gm.act((journal) => editMachine(journal, id, { card: { bystanders: 2 } }));
  return reveal;
}

async function publish(gm) {
  const note = await gm.act(async (journal) => addNote(journal, SECRET, 'gm'));
  return gm.act((journal) => publishNote(journal, note));
}

function springKey(gm, who = gm.me) {
  return gm.act(async (journal) => {
    const route = createRoute(journal, BLANK_ROUTE);
    await saveHazard(journal, route, undefined, { ...BLANK_HAZARD, name: SECRET, bites: 'always' });
    return rollAttempt(journal, { who, route, overrides: {} });
  });
}

const REVEALS = [
  ['a machine, and an edit of it', revealMachineAndEdit],
  ['a note', publish],
  ['a key that bit', springKey],
];

test.each(REVEALS)('%s, undone before any code, travels as an id alone and stays undone', async (_what, reveal) => {
  const [gm, vex] = await newTable(['Vex']);
  const entry = await reveal(gm, vex.me);
  expect(JSON.stringify(entry)).toContain(SECRET);
  await undo(gm, entry);
  await sync(gm, vex);
  expect(await wordsOn(vex)).toBe(await wordsOn(gm));
  expect(JSON.stringify([await vex.stored(), await inviteOf(gm), await inviteOf(vex)])).not.toContain(SECRET);
  await expect(redo(gm, entry)).rejects.toThrow('cannot come back');
  expect(JSON.stringify((await gm.stored()).filter(({ secrecy }) => secrecy))).toContain(SECRET);
});

test.each(REVEALS)('%s, undone before the game began, is in no invite', async (_what, reveal) => {
  const gm = newPhone();
  await undo(gm, await reveal(gm));
  await codeOf(await start(gm));
  const vex = await join(newPhone({ seed: 2 }), gm, sheetOf('Vex'));
  expect(JSON.stringify(await vex.stored())).not.toContain(SECRET);
});

test('a backup from while it stood does not bring it back, and it can be revealed afresh', async () => {
  const [gm, vex] = await newTable(['Vex']);
  const reveal = await revealMachineAndEdit(gm);
  const backup = await backUp(gm);
  await undo(gm, reveal);
  await sync(gm, vex);
  const spare = await restore(newPhone({ seed: 9, campaign: gm.campaign, clock: gm.clock }), backup);
  await sync(vex, spare);
  expect(await spare.cache({ publicOnly: true })).toEqual(await vex.cache({ publicOnly: true }));
  expect(JSON.stringify(await inviteOf(spare))).not.toContain(SECRET);
  await spare.act((journal) => revealMachine(journal, reveal.data.id));
  await sync(vex, spare);
  expect((await vex.thing('machine', reveal.data.id)).name).toBe(SECRET);
});

test('a roll that sprang a key and has travelled can still be undone and redone everywhere', async () => {
  const [gm, vex] = await newTable(['Vex']);
  const attempt = await springKey(gm, vex.me);
  await sync(gm, vex);
  await undo(gm, attempt);
  const moth = await join(newPhone({ seed: 9 }), gm, sheetOf('Moth'));
  await redo(gm, attempt);
  await sync(gm, vex, moth);
  expect(await moth.read((reader) => reader.entry(attempt.id), 'player')).toMatchObject({
    void: false,
    entry: attempt,
  });
});

test('an undone note from format 1 is in no code, and its only words go back to the GM’s notes', async () => {
  const [old, gm] = [newPhone(), newPhone({ seed: 2 })];
  const note = await old.act(async (journal) => addNote(journal, SECRET, undefined));
  await store(gm, withoutAuthors(await old.stored()));
  await undo(gm, note);
  const vex = await join(newPhone({ seed: 3 }), await start(gm), sheetOf('Vex'));
  expect(JSON.stringify([await inviteOf(gm), await vex.stored(), await gm.entries('player')])).not.toContain(SECRET);
  expect((await gm.entries()).filter(({ data }) => data.text === SECRET)).toMatchObject([
    { secrecy: 'gm', at: note.at },
  ]);
});
