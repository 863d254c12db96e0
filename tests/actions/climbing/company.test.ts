import { expect, test } from 'vitest';
import { readAttempts, rollAttempts } from '../../../src/actions/climbing/climbing';
import { turnClimber } from '../../../src/actions/climbing/perches';
import { createRoute, saveHazard } from '../../../src/actions/climbing/routes';
import { addCharacter } from '../../../src/actions/party/party';
import { BLANK_ROUTE } from '../../../src/log/folds/climbing';
import { BLANK_CHARACTER } from '../../../src/log/folds/party';
import { BLANK_HAZARD } from '../../../src/rules/climbing/hazards';
import { perform } from '../../../src/storage/journal';
import { newPhone } from '../../support/phone';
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
  return { phone, route, all, places };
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

test('real dice are asked for by name, in order, and never for a key’s secret chance', async () => {
  const { phone, route, all } = await threeAtShaft();
  const flood = { ...BLANK_HAZARD, name: 'Flood', bites: 'always', chance: 2, damage: '1d4' };
  await phone.act((journal) => saveHazard(journal, route, undefined, flood));
  const asked = [];
  function dice({ whose, purpose, count }) {
    asked.push(`${whose} ${purpose}`);
    return Array(count).fill(1);
  }
  const surroundings = { ...phone.surroundings({ keyChance: 2 }), dice, view: 'player' };
  const attempts = await phone.database.write((tables) => perform(tables, phone.campaign, surroundings, all));
  // The key is known once it has bitten Vex.
  expect(asked).toEqual(['Vex check', 'Moth check', 'Moth hazardDamage', 'Tarn check', 'Tarn hazardDamage']);
  expect(JSON.stringify(attempts)).not.toContain('keyChance');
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
