import { expect, test } from 'vitest';
import { rollAttempt } from '../../src/actions/climbing/climbing';
import { createRoute } from '../../src/actions/climbing/routes';
import { readClashes } from '../../src/actions/game/clashes';
import { addNote, eraseNote } from '../../src/actions/log/notes';
import { saveTable } from '../../src/actions/tables/tables';
import { BLANK_ROUTE } from '../../src/log/folds/climbing';
import { newPhone } from '../support/phone';
import { carried, cut, readyMachine, run, take, undo } from '../support/scenes';

// Releases up to 1.3 mixed shares into solo campaigns, and those logs must still read as they did.

const HOUR = 3_600_000;
const send = async (from, to) => to.accept(await from.share());
const note = (phone, text) => phone.act(async (journal) => addNote(journal, text, undefined));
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
    expect((await phone.read(readClashes))[0].lost).toContain('goes without 8 slots');
  }
  await undo(other, late);
  await send(other, one);
  expect(await one.read(readClashes)).toEqual([]);
});

test('two people cutting one carcass is a visible clash, and a warned second cut is not', async () => {
  const [one, other] = pair();
  const rattler = { carcass: { name: 'Rattler', type: '' } };
  const clashes = () => one.read(readClashes);
  await cut(one, {}, rattler);
  await cut(one, {}, rattler);
  expect(await clashes()).toEqual([]);
  await cut(other, {}, rattler);
  await send(other, one);
  expect((await clashes())[0].first).toContain('cut Rattler first');
});

test('a shared machine cannot be run without its secrets, and its return erases no secret', async () => {
  const [gm, player] = pair();
  const forge = await readyMachine(gm, { notes: 'cursed' });
  const worn = await run(gm, forge, { operator: 6, breakdown: 4 });
  await send(gm, player);
  expect((await player.thing('machine', forge)).symptoms).toBe(worn.data.symptoms);
  await expect(run(player, forge)).rejects.toThrow('Say how it stands first');
  expect(await send(player, gm)).toEqual([]);
  expect(await gm.thing('works', forge)).toMatchObject({ health: 3, notes: 'cursed' });
});

test('a phone without the GM’s secrets passes off no stock result', async () => {
  const [gm, player] = pair();
  await gm.act((journal) =>
    saveTable(journal, 'major', { rows: [{ low: 1, high: 10, text: 'Bees', result: 'nothing' }] }),
  );
  const route = await gm.act(async (journal) => createRoute(journal, BLANK_ROUTE));
  await send(gm, player);
  const [faces, options] = [{ minor: [9], major: [10] }, { split: { questions: 0, major: 1 } }];
  expect((await cut(gm, faces, options)).data).toMatchObject({ slots: 9, major: { text: 'Bees' } });
  expect((await cut(player, faces, options)).data).toMatchObject({ slots: 9, best: 10, major: null });
  for (const phone of [gm, player]) {
    expect(
      (await phone.act((journal) => rollAttempt(journal, { who: phone.me, route, overrides: {} }))).data.provisional,
    ).toBe(phone === player);
  }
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

test('a player who resets a major table of their own does not switch off the GM’s', async () => {
  const [gm, player] = pair();
  const table = { rows: [{ low: 1, high: 10, text: 'Bees', result: 'nothing' }] };
  await gm.act((journal) => saveTable(journal, 'major', table));
  player.clock += HOUR;
  for (const fields of [table, { removed: true }]) await player.act((journal) => saveTable(journal, 'major', fields));
  await send(player, gm);
  expect((await cut(gm, { major: 1 }, { split: { questions: 0, major: 1 } })).data.major.text).toBe('Bees');
});
