import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rollAttempt } from '../../src/actions/climbing';
import { changeHouse } from '../../src/actions/house';
import { editMachine } from '../../src/actions/machines';
import { addNote, eraseNote } from '../../src/actions/notes';
import { editCharacter, moveSalvage } from '../../src/actions/party';
import { createRoute, readHazards, revealHazard, saveHazard } from '../../src/actions/routes';
import { saveTable } from '../../src/actions/tables';
import { withoutRules } from '../../src/exchange/share';
import { BLANK_ROUTE } from '../../src/log/folds/climbing';
import { CONFLICTED } from '../../src/log/things';
import { BLANK_HAZARD } from '../../src/rules/hazards';
import { listTable } from '../../src/rules/table';
import { listMerges, takeBack } from '../../src/storage/bulk';
import { NEW_YEAR, newPhone, seeded } from '../support/phone';
import { play } from '../support/play';
import { carried, cut, readyMachine, run, take, undo } from '../support/scenes';

const HOUR = 3_600_000;
const YEAR = 365 * 24 * HOUR;
const send = async (from, to, scope) => to.accept(await from.share(scope));
const pair = () => [newPhone({ seed: 1 }), newPhone({ seed: 2 })];

test('four phones that act, undo and swap shares in any order converge, with clocks a year apart', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      const { pick, coin } = seeded(seed);
      const phones = [0, 0, YEAR, -YEAR].map((skew, index) =>
        newPhone({ seed: seed + index + 1, clock: NEW_YEAR + skew }),
      );
      for (let turn = 0; turn < 24; turn++) {
        await play(pick(phones), 4, { secrets: coin(0.3) });
        await send(pick(phones), pick(phones), pick(['campaign', 'evening']));
      }
      const shares = await Promise.all(phones.map((phone) => phone.share()));
      for (const phone of phones)
        for (const share of [pick(shares), ...(coin() ? shares : shares.toReversed())]) await phone.accept(share);

      const states = await Promise.all(
        phones.map(async (phone) => [
          await phone.cache({ publicOnly: true }),
          (await phone.read((reader) => reader.everything(), 'outsider')).map(
            ({ markedBy: _by, ...standing }) => standing,
          ),
        ]),
      );
      expect(states[0][1].length).toBeGreaterThan(40);
      for (const state of states) expect(state).toEqual(states[0]);
    }),
    { numRuns: 6, endOnFailure: true },
  );
});

test('when two people take the same pile, the first gets it and every phone shows the clash', async () => {
  const [one, other] = pair();
  const haul = await cut(one, { minor: [7, 4] });
  await send(one, other);
  await take(one, haul, 8);
  other.clock += HOUR;
  const late = await take(other, haul, 11);
  await send(one, other);
  await send(other, one);
  for (const phone of [one, other]) {
    expect([await carried(phone, one.me), await carried(phone, other.me)]).toEqual([8, 3]);
    expect((await phone.read((reader) => reader.shelf('haul', CONFLICTED)))[0].conflicts[0]).toContain('had left 3');
  }
  await undo(other, late);
  await send(other, one, 'evening');
  expect(await one.read((reader) => reader.shelf('haul', CONFLICTED))).toEqual([]);
});

test('two people cutting one carcass is a visible clash, and a warned second cut is not', async () => {
  const [one, other] = pair();
  const rattler = { carcass: { name: 'Rattler', type: '' } };
  const clashes = () => one.read((reader) => reader.shelf('cuts', CONFLICTED));
  await cut(one, {}, rattler);
  await cut(one, {}, rattler);
  expect(await clashes()).toEqual([]);
  await cut(other, {}, rattler);
  await send(other, one);
  expect((await clashes())[0].conflicts).toEqual([expect.stringContaining('both cut Rattler')]);
});

test('an evening brings what it depends on, as it stands now, and nothing else from before', async () => {
  const [one, other] = pair();
  const [unrelated, haul] = [await cut(one), await cut(one, { minor: [7, 4] })];
  await take(one, haul, 11);
  await one.act((journal) => editCharacter(journal, one.me, { name: 'Vex' }));
  await undo(one, await one.act((journal) => editCharacter(journal, one.me, { name: 'Mistake' })));
  one.clock += 7 * HOUR;
  await one.act((journal) => moveSalvage(journal, { haul: haul.id, slots: 2, from: one.me, to: 'used' }));
  await send(one, other, 'evening');
  expect([await carried(other, one.me), (await other.thing('character', one.me)).name]).toEqual([9, 'Vex']);
  expect(await other.thing('haul', unrelated.id)).toBeUndefined();
});

test('a shared machine cannot be run without its secrets, and its return erases no secret', async () => {
  const [gm, player] = pair();
  const forge = await readyMachine(gm, { notes: 'cursed' });
  const worn = await run(gm, forge, { operator: 6, breakdown: 4 });
  await send(gm, player, { type: 'machine', id: forge });
  expect((await player.thing('machine', forge)).symptoms).toBe(worn.data.symptoms);
  await expect(run(player, forge)).rejects.toThrow('Say how it stands first');
  expect((await send(player, gm)).entryIds).toEqual([]);
  expect(await gm.thing('works', forge)).toMatchObject({ health: 3, notes: 'cursed' });
});

test('a phone without the GM’s secrets passes off no stock result, even if it declined the rules', async () => {
  const [gm, player] = pair();
  await gm.act((journal) =>
    saveTable(journal, 'major', { rows: [{ low: 1, high: 10, text: 'Bees', result: 'nothing' }] }),
  );
  await gm.act((journal) => changeHouse(journal, { haul: 'tens' }));
  const route = await gm.act(async (journal) => createRoute(journal, BLANK_ROUTE));
  const share = await gm.share();
  await player.accept({ ...share, entries: withoutRules(share.entries) });
  const [faces, options] = [{ minor: [9], major: [10] }, { split: { questions: 0, major: 1 } }];
  expect((await cut(gm, faces, options)).data).toMatchObject({ slots: 1, major: { text: 'Bees' } });
  expect((await cut(player, faces, options)).data).toMatchObject({ slots: 9, best: 10, major: null });
  for (const phone of [gm, player]) {
    expect(
      (await phone.act((journal) => rollAttempt(journal, { who: phone.me, route, overrides: {} }))).data.provisional,
    ).toBe(phone === player);
  }
});

test('a declined table can be accepted later', async () => {
  const [gm, player] = pair();
  await gm.act((journal) => saveTable(journal, 'minor', listTable(Array(10).fill('teeth'))));
  const share = await gm.share();
  await player.accept({ ...share, entries: withoutRules(share.entries) });
  expect((await cut(player, { minor: [1, 2] })).data.options).not.toEqual(['teeth']);
  await player.accept(share);
  expect((await cut(player, { minor: [1, 2] })).data.options).toEqual(['teeth']);
});

test('an erasure wins a merge in either direction', async () => {
  const [one, other] = pair();
  const note = await one.act(async (journal) => addNote(journal, 'regrettable', undefined));
  await send(one, other);
  await one.act((journal) => eraseNote(journal, note.id));
  await send(other, one);
  await send(one, other);
  for (const phone of [one, other]) expect(JSON.stringify(await phone.entries())).not.toContain('regrettable');
});

test('a merge into the wrong campaign is taken back whole, leaving no undo to travel', async () => {
  const [one, stranger] = pair();
  await play(one, 30);
  await play(stranger, 30);
  const before = [await one.entries(), await one.cache()];
  const record = await send(stranger, one);
  expect(await one.database.write((tables) => takeBack(tables, one.campaign.id, record))).toBe(0);
  expect([await one.entries(), await one.cache()]).toEqual(before);
});

test('taking a merge back keeps what one’s own later entries need', async () => {
  const [one, other] = pair();
  const [wanted, unwanted] = [await cut(other, { minor: [7, 4] }), await cut(other)];
  await other.act((journal) => editCharacter(journal, other.me, { name: 'Vex' }));
  const record = await send(other, one);
  await take(one, wanted, 5);
  await one.database.write((tables) => takeBack(tables, one.campaign.id, record));
  expect([await carried(one), await one.thing('haul', unwanted.id)]).toEqual([5, undefined]);
  expect((await one.thing('character', other.me)).name).toBe('Vex');
});

test('taking a merge back does not bring back what its entries traded away, and can be finished later', async () => {
  const [one, other] = pair();
  const haul = await cut(other, { minor: [7, 4] });
  await take(other, haul, 11);
  await other.act((journal) => moveSalvage(journal, { haul: haul.id, slots: 11, from: other.me, to: 'traded' }));
  const older = await send(other, one);
  await other.act(async (journal) => addNote(journal, 'Nice', undefined, { id: haul.id, origin: haul.id }));
  const newer = await send(other, one);
  const back = (record) => one.database.write((tables) => takeBack(tables, one.campaign.id, record));
  expect(await back(older)).toBe(4);
  expect(await carried(one, 'ground')).toBe(0);
  await back(newer);
  await back((await one.database.read((tables) => listMerges(tables, one.campaign.id)))[0]);
  expect(await one.entries()).toEqual([]);
});

test('sharing one thing again brings its removals too', async () => {
  const [one, other] = pair();
  const haul = await cut(one, { minor: [7, 4] });
  await take(one, haul, 11);
  const route = await one.act(async (journal) => createRoute(journal, BLANK_ROUTE));
  const key = (await one.act((journal) => saveHazard(journal, route, undefined, BLANK_HAZARD))).data.id;
  await one.act((journal) => revealHazard(journal, key));
  const seenByOther = async () => {
    await send(one, other, { type: 'character', id: one.me });
    await send(one, other, { type: 'route', id: route });
    return [await carried(other, one.me), (await other.read((reader) => readHazards(reader, route))).length];
  };
  expect(await seenByOther()).toEqual([11, 1]);
  await one.act((journal) => moveSalvage(journal, { haul: haul.id, slots: 11, from: one.me, to: 'traded' }));
  await one.act((journal) => saveHazard(journal, route, key, { ...BLANK_HAZARD, removed: true }));
  expect(await seenByOther()).toEqual([0, 0]);
});

test('an evening brings a machine’s state without its old runs', async () => {
  const [gm, player] = pair();
  const forge = await readyMachine(gm);
  for (let runs = 0; runs < 10; runs++) await run(gm, forge, { breakdown: 1 });
  await run(gm, forge, { breakdown: 4 });
  gm.clock += 7 * HOUR;
  await gm.act((journal) => editMachine(journal, forge, { card: { on: false } }));
  await send(gm, player, 'evening');
  expect(await player.thing('machine', forge)).toEqual(await gm.thing('machine', forge));
  expect((await player.entries()).filter(({ kind }) => kind === 'run')).toHaveLength(1);
});

test('a player who resets a major table of their own does not switch off the GM’s', async () => {
  const [gm, player] = pair();
  const table = { rows: [{ low: 1, high: 10, text: 'Bees', result: 'nothing' }] };
  await gm.act((journal) => saveTable(journal, 'major', table));
  player.clock += HOUR;
  for (const fields of [table, { removed: true }]) await player.act((journal) => saveTable(journal, 'major', fields));
  await send(player, gm);
  expect((await cut(gm, { major: 1 }, { split: { questions: 0, major: 1 } })).data.major.text).toBe('Bees');
});

test('an evening brings a character as they are, without every old edit and healed injury', async () => {
  const [one, other] = pair();
  const crush = () => cut(one, { major: 1 }, { split: { questions: 0, major: 2 } });
  for (let gear = 1; gear <= 10; gear++) {
    await crush();
    await one.act((journal) => editCharacter(journal, one.me, { gear, crushedHand: false }));
  }
  await crush();
  one.clock += 7 * HOUR;
  await cut(one);
  await send(one, other, 'evening');
  expect(await other.thing('character', one.me)).toEqual(await one.thing('character', one.me));
  expect(await other.entries()).toHaveLength(4);
});
