import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rollAttempt } from '../../src/actions/climbing/climbing';
import { createRoute } from '../../src/actions/climbing/routes';
import { changeHouse } from '../../src/actions/game/house';
import { addNote, eraseNote } from '../../src/actions/log/notes';
import { editCharacter } from '../../src/actions/party/party';
import { moveSalvage } from '../../src/actions/party/salvage';
import { saveTable } from '../../src/actions/tables/tables';
import { withoutRules } from '../../src/exchange/share';
import { BLANK_ROUTE } from '../../src/log/folds/climbing';
import { CONFLICTED } from '../../src/log/things/things';
import { listTable } from '../../src/rules/tables/table';
import { listMerges, merge, takeBack } from '../../src/storage/merges';
import { previewShare, readTargets } from '../../src/sync/old-shares';
import { start } from '../support/game';
import { newPhone } from '../support/phone';
import { play } from '../support/play';
import { carried, cut, readyMachine, run, take, undo } from '../support/scenes';

const HOUR = 3_600_000;
const send = async (from, to) => to.accept(await from.share());
const back = (phone, record) => phone.database.write((tables) => takeBack(tables, phone.campaign.id, record));
const note = (phone, text) => phone.act(async (journal) => addNote(journal, text, undefined));
const everything = async (phone) => [
  await phone.read((reader) => reader.everything()),
  await phone.cache(),
  await phone.read((reader) => reader.heads()),
];
const pair = () => [newPhone({ seed: 1 }), newPhone({ seed: 2 })];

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
    expect((await phone.read((reader) => reader.list('haul', CONFLICTED)))[0].conflicts[0]).toContain('had left 3');
  }
  await undo(other, late);
  await send(other, one);
  expect(await one.read((reader) => reader.list('haul', CONFLICTED))).toEqual([]);
});

test('two people cutting one carcass is a visible clash, and a warned second cut is not', async () => {
  const [one, other] = pair();
  const rattler = { carcass: { name: 'Rattler', type: '' } };
  const clashes = () => one.read((reader) => reader.list('cuts', CONFLICTED));
  await cut(one, {}, rattler);
  await cut(one, {}, rattler);
  expect(await clashes()).toEqual([]);
  await cut(other, {}, rattler);
  await send(other, one);
  expect((await clashes())[0].conflicts).toEqual([expect.stringContaining('both cut Rattler')]);
});

test('a shared machine cannot be run without its secrets, and its return erases no secret', async () => {
  const [gm, player] = pair();
  const forge = await readyMachine(gm, { notes: 'cursed' });
  const worn = await run(gm, forge, { operator: 6, breakdown: 4 });
  await send(gm, player);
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
  const regret = await note(one, 'regrettable');
  await send(one, other);
  await one.act((journal) => eraseNote(journal, regret.id));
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
  expect(await back(one, record)).toBe(0);
  expect([await one.entries(), await one.cache()]).toEqual(before);
});

test('taking a merge back keeps what one’s own later entries need', async () => {
  const [one, other] = pair();
  const [wanted, unwanted] = [await cut(other, { minor: [7, 4] }), await cut(other)];
  await other.act((journal) => editCharacter(journal, other.me, { name: 'Vex' }));
  const record = await send(other, one);
  await take(one, wanted, 5);
  await back(one, record);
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
  const newer = await one.accept({ from: other.campaign, entries: (await other.stored()).slice(-1) });
  expect(await back(one, older)).toBe(4);
  expect(await carried(one, 'ground')).toBe(0);
  await back(one, newer);
  await back(one, (await one.database.read((tables) => listMerges(tables, one.campaign.id)))[0]);
  expect(await one.entries()).toEqual([]);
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

test('taking back a share that undid, redid and built on what was there leaves the log just as it was', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      const [one, other] = [newPhone({ seed }), newPhone({ seed: seed + 1 })];
      await play(one, 40, { secrets: true });
      await send(one, other);
      await play(other, 25);
      const before = await everything(one);
      expect(await back(one, await send(other, one))).toBe(0);
      expect(await everything(one)).toEqual(before);
    }),
    { numRuns: 12 },
  );
});

test('the preview names all that a share would undo or erase, and Take back returns it', async () => {
  const [gm, player] = pair();
  const [haul, warning] = [await cut(gm, { minor: [7, 4] }), await note(gm, 'The door is trapped')];
  await send(gm, player);
  const taken = await take(gm, haul, 3);
  await undo(player, haul);
  await player.act((journal) => eraseNote(journal, warning.id));
  const [share, before] = [await player.share(), await everything(gm)];
  const preview = await gm.database.read((tables) => previewShare(tables, gm.campaign.id, [share], false));
  expect([preview.undone, preview.erased]).toEqual([[haul, taken], [warning]]);
  await back(gm, await gm.accept(share));
  expect(await everything(gm)).toEqual(before);
});

test('what a later share also brought stays until that one is taken back too', async () => {
  const [one, other] = pair();
  const [both, first] = [await note(other, 'Both'), await note(other, 'First only')];
  const older = await one.accept({ from: other.campaign, entries: [both, first] });
  const last = await note(other, 'Second only');
  const newer = await one.accept({ from: other.campaign, entries: [both, last] });
  expect([await back(one, older), await one.entries()]).toEqual([1, [both, last]]);
  expect([await back(one, newer), await one.entries()]).toEqual([0, []]);
  await expect(back(one, newer)).rejects.toThrow('already been taken back');
});

test('a campaign is the usual one for a sender until their share is taken back, and a game never is', async () => {
  const [one, other] = pair();
  await note(other, 'Hello');
  const targets = () => one.database.read((tables) => readTargets(tables, [one.campaign], other.campaign.id));
  const record = await send(other, one);
  expect((await targets()).usual).toBe(one.campaign.id);
  await back(one, record);
  expect((await targets()).usual).toBeUndefined();

  const again = await send(other, one);
  await start(one);
  expect((await targets()).solo).toEqual([]);
  await expect(back(one, again)).rejects.toThrow('a game now');
  await expect(send(other, one)).rejects.toThrow('a game now');
});

test('a merge that is cancelled part-way stores nothing', async () => {
  const [one, other] = pair();
  const first = await note(other, 'One of many');
  const entries = Array.from({ length: 1500 }, (_, place) => ({
    ...first,
    id: `${first.id.slice(0, 16)}${1000 + place}`,
  }));
  const cancel = (done) => {
    if (done > 0) throw new Error('Cancelled');
  };
  const merging = one.database.write((tables) => merge(tables, one.campaign, entries, { at: 0, from: 'Test' }, cancel));
  await expect(merging).rejects.toThrow('Cancelled');
  expect(await one.entries()).toEqual([]);
});
