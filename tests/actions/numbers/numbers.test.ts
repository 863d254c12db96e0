import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rollAttempt } from '../../../src/actions/climbing/climbing';
import { readKeys } from '../../../src/actions/climbing/keys';
import { editRoute } from '../../../src/actions/climbing/routes';
import { saveCarcass } from '../../../src/actions/dissection/carcasses';
import { revealFact } from '../../../src/actions/dissection/questions';
import { saveType } from '../../../src/actions/dissection/statblock-edits';
import { setSealing } from '../../../src/actions/game/game';
import { acceptOpening, openNumber, readNumberLengths, readOpenedUnasked } from '../../../src/actions/numbers/opening';
import { readSaying } from '../../../src/actions/numbers/saying';
import { pasteNotes } from '../../../src/actions/prep/paste';
import { readRoomOf } from '../../../src/actions/prep/prep';
import { editLevel, editSpot, placeThing, revealRoom, revealThing } from '../../../src/actions/prep/rooms';
import { readNotes } from '../../../src/exchange/prep/read';
import { BLANK_STATBLOCK } from '../../../src/log/folds/dissection';
import { isListed } from '../../../src/log/marks';
import { range } from '../../../src/rules/arithmetic';
import {
  backUp,
  codeOf,
  inviteOf,
  join,
  newTable,
  readFrom,
  restore,
  sheetOf,
  start,
  sync,
  wordsOn,
} from '../../support/game';
import { newPhone, seeded } from '../../support/phone';
import { readsOf } from '../../support/reads';
import { cut, undo } from '../../support/scenes';

const NOTES = `# Belfry level
1. Bellringer (gun drone) HD 3, AC 15. Major: clapper cannon
2. Ropeshaft: 60ft climb up. Livewires: 1d6 on every check. Razorwire: 1d4 at 50 ft
Sexton (gun drone) HD 3, AC 17
3. Crypt: it smells of wax.
Gargoyle (stone drone) HD 5, AC 19`;
const WORDS = /belfry|bellringer|drone|clapper|ropeshaft|livewires|sexton|gargoyle|crypt/i;

async function prepare(gm, notes, sendAhead = true) {
  const { levelIds } = await gm.act((journal) => pasteNotes(journal, readNotes(notes).levels));
  await gm.act((journal) => editLevel(journal, levelIds[0], { sendAhead }));
  return levelIds[0];
}

async function revealOn(gm, { id, kind }) {
  const entry = await gm.act((journal) => revealThing(journal, kind, id));
  return { entry, ...(await gm.read((reader) => readSaying(reader, [id]))) };
}

async function sentAhead({ seed = 1, sendAhead = true, sealing = true } = {}) {
  const [gm, vex, moth] = await newTable(['Vex', 'Moth'], { sealing, seed });
  const level = await prepare(gm, NOTES, sendAhead);
  await sync(gm, vex, moth);
  for (const player of [vex, moth]) player.view = 'player';
  const found = await gm.read(async (reader) => [...(await reader.list('carcass')), ...(await reader.list('route'))]);
  const things = found.map(({ id, name, length }) => [name, { id, kind: length ? 'route' : 'carcass' }]);
  const numberOf = async ({ id }) => (await gm.thing('number', id)).number;
  const reveal = (thing) => revealOn(gm, thing);
  return { gm, vex, moth, level, things: Object.fromEntries(things), numberOf, reveal };
}

const enter = (phone, number) => phone.act((journal) => openNumber(journal, number));
const toldOn = async (phone, { id }) =>
  (await phone.read((reader) => reader.everything(), 'player')).filter(
    ({ entry, void: undone }) => !undone && isListed(entry) && entry.data.created && entry.data.id === id,
  );

test('nothing that is sent ahead is readable before its number, and a number opens only its own thing', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      const { gm, vex, things, numberOf } = await sentAhead({ seed });
      const held = async () =>
        JSON.stringify([await vex.stored(), await vex.cache(), await backUp(vex), await inviteOf(vex)]);
      const unsealed = async () => (await held()).replace(/[A-Za-z0-9+/]{40,}/g, '');
      expect(await unsealed()).not.toMatch(WORDS);
      expect(await unsealed()).not.toMatch(/carcass|route|room/);
      for (const thing of Object.values(things)) {
        expect(await held()).not.toContain(thing.id);
        expect(await held()).not.toContain(`"${await numberOf(thing)}"`);
      }
      expect(JSON.stringify(await inviteOf(gm)).replace(/[A-Za-z0-9+/]{40,}/g, '')).not.toMatch(WORDS);

      await enter(vex, await numberOf(things.Bellringer));
      expect(await unsealed()).toMatch(/Bellringer/);
      expect(await unsealed()).not.toMatch(/belfry|clapper|ropeshaft|livewires|sexton|gargoyle|stone/i);
    }),
    { numRuns: 4 },
  );
});

test('a number brings a carcass with its facts and component, and a route with its keys', async () => {
  const { vex, things, reveal } = await sentAhead();
  expect(await vex.read(readNumberLengths, 'player')).toEqual([4]);
  for (const [name, ac] of [
    ['Bellringer', '15'],
    ['Sexton', '17'],
  ]) {
    const [{ thing }] = await enter(vex, (await reveal(things[name])).number);
    const entry = await cut(vex, { major: 10 }, { split: { questions: 1, major: 1 }, carcass: thing });
    await vex.act((journal) => revealFact(journal, entry, 'AC'));
    expect(entry.data).toMatchObject({ carcass: { name }, major: { component: 'clapper cannon' } });
    expect((await vex.thing('findings', entry.id)).answers).toMatchObject([{ answer: ac }]);
  }
  const [{ thing: shaft }] = await enter(vex, (await reveal(things.Ropeshaft)).number);
  const attempt = await vex.act((journal) => rollAttempt(journal, { who: vex.me, route: shaft.id, overrides: {} }));
  expect(attempt.data).toMatchObject({
    provisional: false,
    stings: [{ name: 'Livewires' }, { name: 'Razorwire', key: { place: [50, 50] } }],
  });
});

test('a wrong number changes nothing, and a number entered again finds the same thing', async () => {
  const { vex, things, reveal } = await sentAhead();
  const { number } = await reveal(things.Gargoyle);
  const before = await vex.stored();
  expect(await enter(vex, `${(Number(number[0]) + 1) % 10}${number.slice(1)}`)).toBeUndefined();
  expect(await vex.stored()).toEqual(before);
  const opened = await enter(vex, number);
  const after = await vex.stored();
  expect([await enter(vex, number), await vex.stored()]).toEqual([opened, after]);
});

test('a room has one number for all that it holds, which a tick does not outdate', async () => {
  const { gm, vex, things } = await sentAhead();
  const ids = [things.Ropeshaft.id, things.Sexton.id];
  await gm.act(async (journal) => revealRoom(journal, (await readRoomOf(journal, ids[0])).id));
  await gm.act((journal) => editSpot(journal, ids[0], { done: true }));
  const { number } = await gm.read((reader) => readSaying(reader, ids));
  expect((await enter(vex, number)).map(({ thing }) => thing.id)).toEqual(ids);
});

test('the GM’s reveal and any openings make one thing, told once, in any order', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      const { gm, vex, moth, things, numberOf, reveal } = await sentAhead({ seed });
      const { pick, below } = seeded(seed);
      const thing = pick(Object.values(things));
      const phones = [gm, vex, moth];
      const steps = [
        async () => (await gm.thing(thing.kind, thing.id)).secrecy && reveal(thing),
        ...[vex, moth].map((phone) => async () => enter(phone, await numberOf(thing))),
        ...phones.map((phone) => () => readFrom(phone, pick(phones.filter((other) => other !== phone)))),
      ];
      for (const phone of phones) phone.clock += (below(3) - 1) * 3_600_000;
      while (steps.length > 0) await steps.splice(below(steps.length), 1)[0]();
      await sync(...phones);
      for (const phone of phones) {
        expect(await wordsOn(phone)).toBe(await wordsOn(gm));
        expect(await phone.cache({ publicOnly: true })).toEqual(await gm.cache({ publicOnly: true }));
        expect(await phone.read((reader) => reader.list(thing.kind), 'player')).toMatchObject([{ id: thing.id }]);
        expect(await toldOn(phone, thing)).toHaveLength(1);
      }
    }),
    { numRuns: 8 },
  );
});

test('the GM is told who opened what was never revealed, or was taken back', async () => {
  const { gm, vex, moth, things, numberOf, reveal } = await sentAhead();
  await enter(vex, await numberOf(things.Gargoyle));
  await enter(moth, (await reveal(things.Bellringer)).number);
  const slip = await reveal(things.Ropeshaft);
  await enter(moth, slip.number);
  await undo(gm, slip.entry);
  await sync(gm, vex, moth);
  const told = await gm.read(readOpenedUnasked);
  expect(told.map(({ thing }) => [thing.name, thing.opener.name])).toEqual([
    ['Gargoyle', 'Vex'],
    ['Ropeshaft', 'Moth'],
  ]);
  for (const each of told) await gm.act((journal) => acceptOpening(journal, each));
  expect([await gm.read(readOpenedUnasked), (await toldOn(gm, things.Gargoyle)).length]).toEqual([[], 1]);
});

test('what has changed, or has not been carried, has no number until the next code', async () => {
  const { gm, vex, things, reveal } = await sentAhead();
  await gm.act((journal) => editRoute(journal, things.Ropeshaft.id, { set: { length: 90 } }));
  await gm.act(async (journal) => saveType(journal, 'stone drone', { ...BLANK_STATBLOCK, component: 'spout' }));
  for (const thing of [things.Ropeshaft, things.Gargoyle]) {
    const { entry, problem } = await reveal(thing);
    expect(problem).toBe('changed');
    await undo(gm, entry);
  }
  await readFrom(vex, gm);
  const [{ thing }] = await enter(vex, (await reveal(things.Ropeshaft)).number);
  expect(thing.length).toBe(90);
  const [{ thing: carcass }] = await enter(vex, (await reveal(things.Gargoyle)).number);
  expect((await cut(vex, { major: 10 }, { split: { questions: 0, major: 1 }, carcass })).data.major.component).toBe(
    'spout',
  );

  await gm.act((journal) => pasteNotes(journal, readNotes(`${NOTES}\n4. Newcomer (gun drone) HD 1`).levels));
  const [{ id }] = await gm.read((reader) => reader.list('carcass'));
  expect((await reveal({ id, kind: 'carcass' })).problem).toBe('unsent');
});

test('a further code sends nothing again', async () => {
  const { gm } = await sentAhead();
  await gm.act(async (journal) => saveType(journal, 'unrelated', { ...BLANK_STATBLOCK, component: 'spout' }));
  const before = await gm.stored();
  await codeOf(gm);
  expect(await gm.stored()).toEqual(before);
});

test.each([{ sendAhead: false }, { sealing: false }])(
  'with %j nothing travels, and there is no number',
  async (options) => {
    const { vex, things, reveal } = await sentAhead(options);
    expect((await vex.stored()).filter(({ kind }) => kind === 'seal')).toEqual([]);
    expect(await vex.read(readNumberLengths, 'player')).toEqual([]);
    expect(Object.keys(await reveal(things.Gargoyle))).toEqual(['entry']);
  },
);

const componentOf = async (phone, carcass) =>
  (await cut(phone, { major: 10 }, { split: { questions: 0, major: 1 }, carcass })).data.major.component;
const giveGargoyle = (gm, { id }, component) =>
  gm.act((journal) =>
    saveCarcass(journal, id, { name: 'Gargoyle', type: 'stone drone' }, { ...BLANK_STATBLOCK, component }),
  );
const hallsOf = (level, count) =>
  `# ${level}\n${range(1, count)
    .map((room) => `${room}. ${level} guard ${room} (gun drone) HD 1`)
    .join('\n')}`;

test('a number outlasts a title that is read out, the same notes pasted again, and an edit that is undone', async () => {
  const { gm, vex, things, reveal } = await sentAhead();
  await gm.act((journal) => pasteNotes(journal, readNotes(NOTES).levels));
  const [title] = Object.keys((await gm.read((reader) => readRoomOf(reader, things.Gargoyle.id))).spots);
  await gm.act((journal) => revealThing(journal, 'note', title));
  await giveGargoyle(gm, things.Gargoyle, 'spout');
  await undo(gm, (await gm.stored()).at(-1));
  for (const thing of Object.values(things)) {
    expect(await enter(vex, (await reveal(thing)).number)).toMatchObject([{ thing: { id: thing.id } }]);
  }
});

test('the next code brings a move between rooms, and notes pasted again with changes', async () => {
  const { gm, vex, level, things, reveal } = await sentAhead();
  await gm.act((journal) => pasteNotes(journal, readNotes(NOTES.replace('at 50 ft', 'at 20 ft')).levels));
  await gm.act((journal) => placeThing(journal, { ...things.Bellringer, name: 'Bellringer' }, { level, label: '3' }));
  for (const thing of [things.Ropeshaft, things.Bellringer]) {
    const { entry, problem } = await reveal(thing);
    expect(problem).toBe('changed');
    await undo(gm, entry);
  }
  await readFrom(vex, gm);
  const ids = [things.Gargoyle.id, things.Bellringer.id];
  await gm.act(async (journal) => revealRoom(journal, (await readRoomOf(journal, ids[0])).id));
  const opened = await enter(vex, (await gm.read((reader) => readSaying(reader, ids))).number);
  expect(opened.map(({ thing }) => [thing.id, thing.room])).toEqual(ids.map((id) => [id, 'Room 3']));
  const [{ thing }] = await enter(vex, (await reveal(things.Ropeshaft)).number);
  expect((await vex.act((journal) => readKeys(journal, thing))).keys.at(-1).place).toEqual([20, 20]);
});

test('a level that was switched on before the game travels with the invite, and not again', async () => {
  const gm = newPhone();
  await prepare(gm, NOTES);
  await start(gm, { sealing: true });
  const vex = await join(newPhone({ seed: 2 }), gm, sheetOf('Vex'));
  expect((await codeOf(gm)).entries).toEqual([]);
  for (const kind of ['carcass', 'route']) {
    const [{ id }] = await gm.read((reader) => reader.list(kind));
    expect(await enter(vex, (await revealOn(gm, { id, kind })).number)).toMatchObject([{ thing: { id } }]);
  }
});

test('a level that is sent after one player has joined reaches them, though another was invited since', async () => {
  const gm = await start(newPhone(), { sealing: true });
  const vex = await join(newPhone({ seed: 2 }), gm, sheetOf('Vex'));
  await prepare(gm, NOTES);
  await join(newPhone({ seed: 3 }), gm, sheetOf('Moth'));
  await readFrom(vex, gm);
  expect(await vex.read(readNumberLengths, 'player')).toEqual([4]);
});

test('a group of carcasses comes with its count', async () => {
  const { gm, vex } = await sentAhead();
  await prepare(gm, `${NOTES}\n4. 3 Ringers (gun drone) HD 1`);
  await readFrom(vex, gm);
  const [{ id }] = await gm.read((reader) => reader.list('carcass'));
  const [{ thing }] = await enter(vex, (await revealOn(gm, { id, kind: 'carcass' })).number);
  expect(thing.count).toBe(3);
});

test('numbers open nothing while the GM’s yes is withdrawn', async () => {
  const { gm, vex, things, numberOf, reveal } = await sentAhead();
  await gm.act((journal) => setSealing(journal, false));
  await readFrom(vex, gm);
  expect(await vex.read(readNumberLengths, 'player')).toEqual([]);
  expect(await enter(vex, await numberOf(things.Gargoyle))).toBeUndefined();
  expect(Object.keys(await reveal(things.Sexton))).toEqual(['entry']);
  await gm.act((journal) => setSealing(journal, true));
  await readFrom(vex, gm);
  expect(await enter(vex, (await reveal(things.Gargoyle)).number)).toHaveLength(1);
});

async function spareOf(gm, backup) {
  const spare = await restore(newPhone({ seed: 9, campaign: gm.campaign, clock: gm.clock }), backup);
  await spare.act((journal) => setSealing(journal, true));
  return spare;
}

test('a restored spare says the same numbers, and a tick on it does not send its older prep', async () => {
  const { gm, vex, things, numberOf, reveal } = await sentAhead();
  const backup = await backUp(gm);
  await giveGargoyle(gm, things.Gargoyle, 'spout');
  const spare = await spareOf(gm, backup);
  await sync(gm, spare, vex);
  await spare.act((journal) => editSpot(journal, things.Gargoyle.id, { done: true }));
  await sync(spare, gm, vex);
  expect((await revealOn(spare, things.Sexton)).number).toBe(await numberOf(things.Sexton));
  const [{ thing }] = await enter(vex, (await reveal(things.Gargoyle)).number);
  expect(await componentOf(vex, thing)).toBe('spout');
});

test('older prep that a spare sends under numbers of its own gives way to the newer', async () => {
  const { gm, vex, moth, level, things } = await sentAhead({ sendAhead: false });
  await giveGargoyle(gm, things.Gargoyle, 'old spout');
  const backup = await backUp(gm);
  await giveGargoyle(gm, things.Gargoyle, 'new spout');
  const spare = await spareOf(gm, backup);
  await spare.act((journal) => editLevel(journal, level, { sendAhead: true }));
  await readFrom(vex, spare);
  const [{ thing }] = await enter(vex, (await revealOn(spare, things.Gargoyle)).number);
  await sync(gm, spare, vex, moth);
  expect(await componentOf(moth, thing)).toBe('new spout');
});

test('what was sent from a level that is now switched off still counts towards the length of numbers', async () => {
  const [gm, vex] = await newTable(['Vex'], { sealing: true });
  const upper = await prepare(gm, hallsOf('Upper', 52));
  await readFrom(vex, gm);
  await gm.act((journal) => editLevel(journal, upper, { sendAhead: false }));
  await prepare(gm, hallsOf('Lower', 52));
  await readFrom(vex, gm);
  expect(await vex.read(readNumberLengths, 'player')).toEqual([4, 5]);
});

test('a code after a reveal and a tick reads no more for all that was sent ahead', async () => {
  const reads = [];
  for (const count of [3, 30]) {
    const [gm, vex] = await newTable(['Vex'], { sealing: true });
    await prepare(gm, hallsOf('Upper', count));
    await sync(gm, vex);
    await sync(gm, vex);
    const [{ id }] = await gm.read((reader) => reader.list('carcass'));
    await revealOn(gm, { id, kind: 'carcass' });
    await gm.act((journal) => editSpot(journal, id, { done: true }));
    reads.push((await readsOf(() => codeOf(gm))).requests);
  }
  expect(reads[1]).toBe(reads[0]);
});
