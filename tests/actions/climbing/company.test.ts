import { expect, test } from 'vitest';
import { readAttempts, rollAttempts } from '../../../src/actions/climbing/climbing';
import { turnClimber } from '../../../src/actions/climbing/perches';
import { createRoute, saveHazard } from '../../../src/actions/climbing/routes';
import { addCharacter } from '../../../src/actions/party/party';
import { readClimb } from '../../../src/features/climb/reading';
import { BLANK_ROUTE } from '../../../src/log/folds/climbing';
import { BLANK_CHARACTER } from '../../../src/log/folds/party';
import { BLANK_HAZARD } from '../../../src/rules/climbing/hazards';
import { perform } from '../../../src/storage/journal';
import { newPhone } from '../../support/phone';
import { readsOf } from '../../support/reads';
import { redo, undo } from '../../support/scenes';

async function threeAtShaft() {
  const phone = newPhone();
  const party = [];
  for (const sheet of [{ name: 'Vex' }, { name: 'Moth', gear: 6 }, { name: 'Tarn' }])
    party.push(await phone.act((journal) => addCharacter(journal, { ...BLANK_CHARACTER, ...sheet })));
  const shaft = { ...BLANK_ROUTE, length: 80, legs: 2, ropes: { [party[0]]: true } };
  const route = await phone.act(async (journal) => createRoute(journal, shaft));
  const all = (journal) =>
    rollAttempts(
      journal,
      route,
      party.map((who) => ({ who, overrides: {} })),
    );
  const places = async () => (await phone.read((reader) => reader.list('perch'))).map(({ stance }) => stance.position);
  return { phone, party, route, all, places };
}

test('each climber has their own entry, rope and load, and one undo takes back the lot', async () => {
  const { phone, all, places } = await threeAtShaft();
  const attempts = await phone.act(all, { check: 5, quarters: 2 });
  expect(attempts.map(({ data }) => [data.who.name, data.chances.climb, data.fall])).toEqual([
    ['Vex', 4, 10],
    ['Moth', 3, 20],
    ['Tarn', 4, 20],
  ]);
  const shown = await phone.read((reader) => readAttempts(reader, attempts[1].id));
  expect(shown.map(({ entry }) => entry)).toEqual(attempts);

  const next = await phone.act(all, { check: 1 });
  expect((await places()).sort()).toEqual([40, 40, 50]);
  await expect(undo(phone, attempts[2])).rejects.toThrow('newest first');
  await undo(phone, next[1]);
  expect(await places()).toEqual([10]);
  await redo(phone, next[0]);
  expect(await places()).toHaveLength(3);
});

test('real dice are asked for by name, in order, and the keypad gives away no key and no chance', async () => {
  const { phone, route, all } = await threeAtShaft();
  const flood = { ...BLANK_HAZARD, name: 'Flood', bites: 'always', chance: 2, damage: '1d4' };
  await phone.act((journal) => saveHazard(journal, route, undefined, flood));
  const asked = [];
  function dice({ whose, purpose, count }) {
    asked.push(`${whose} ${purpose}`);
    return Array(count).fill(1);
  }
  // The key is secret on the first leg, and known on the second. The keypad can be closed with nothing saved.
  for (const tells of ['prep', false]) {
    const surroundings = { ...phone.surroundings({ keyChance: 2 }), dice, view: 'player' };
    const attempts = await phone.database.write((tables) => perform(tables, phone.campaign, surroundings, all));
    expect(asked.splice(0)).toEqual(['Vex check', 'Moth check', 'Tarn check']);
    expect(attempts).toMatchObject(Array(3).fill({ tells, data: { stings: [{ name: 'Flood' }] } }));
    expect(JSON.stringify(attempts)).not.toContain('keyChance');
  }
});

test('undoing a party’s roll hides a key that bit only the last of them', async () => {
  const { phone, route, all } = await threeAtShaft();
  await phone.act((journal) =>
    saveHazard(journal, route, undefined, { ...BLANK_HAZARD, name: 'Wires', place: [7, 7] }),
  );
  let turn = 0;
  const dice = ({ purpose, count }) => Array(count).fill(purpose === 'check' && ++turn === 3 ? 6 : 1);
  const surroundings = { ...phone.surroundings(), dice, view: 'player' };
  const [first] = await phone.database.write((tables) => perform(tables, phone.campaign, surroundings, all));
  const inView = async () =>
    JSON.stringify([await phone.entries('player'), await phone.read((reader) => readClimb(reader, route), 'player')]);
  expect(await inView()).toContain('Wires');
  phone.view = 'player';
  await expect(undo(phone, first)).rejects.toThrow('GM');
  phone.view = 'gm';
  await undo(phone, first);
  expect(await inView()).not.toMatch(/Wires|\[7,7\]/);
});

test('a party on a new route is stored with it, and nothing is read back', async () => {
  const { phone, party } = await threeAtShaft();
  const climbers = party.map((who) => ({ who, overrides: {} }));
  const { result, requests } = await readsOf(() =>
    phone.act((journal) => rollAttempts(journal, BLANK_ROUTE, climbers)),
  );
  expect(requests).toBeLessThan(30);
  const route = await phone.thing('route', result[0].data.route.id);
  for (const { needs } of result) expect(needs).toContain(route.origin);
});

test('a climber turns round at the same height, and nobody else does', async () => {
  const { phone, all } = await threeAtShaft();
  await phone.act(all, { check: 5, quarters: 2 });
  await phone.act(all, { check: 1 });
  const perches = () => phone.read((reader) => reader.list('perch'));
  const vex = (await perches()).find(({ who }) => who.name === 'Vex');
  await phone.act((journal) => turnClimber(journal, vex));
  expect((await perches()).map(({ who, stance }) => [who.name, stance.direction, stance.position]).sort()).toEqual([
    ['Moth', 'up', 40],
    ['Tarn', 'up', 40],
    ['Vex', 'down', 30],
  ]);
});
