import { expect, test } from 'vitest';
import { rollAttempt, shiftClimber } from '../../../src/actions/climbing/climbing';
import { createRoute, readHazards, saveHazard } from '../../../src/actions/climbing/routes';
import { removeCharacter } from '../../../src/actions/party/departure';
import { addCharacter, readParty } from '../../../src/actions/party/party';
import { BLANK_ROUTE, perchId } from '../../../src/log/folds/climbing';
import { BLANK_CHARACTER } from '../../../src/log/folds/party';
import { BLANK_HAZARD } from '../../../src/rules/climbing/hazards';
import { newPhone } from '../../support/phone';
import { carried, cut, redo, take, undo } from '../../support/scenes';

async function onShaft() {
  const phone = newPhone();
  const route = await phone.act(async (journal) => createRoute(journal, { ...BLANK_ROUTE, length: 120, roped: true }));
  return {
    phone,
    route,
    attempt: (faces, overrides = {}) =>
      phone.act((journal) => rollAttempt(journal, { who: phone.me, route, overrides }), faces),
    position: async () => (await phone.thing('perch', perchId(phone.me, route)))?.stance.position,
  };
}

test('climbs undo newest first, each restoring the position before it', async () => {
  const { phone, attempt, position } = await onShaft();
  const fall = await attempt({ check: 6, quarters: 3 });
  const finish = await attempt({ check: 1 });
  expect(finish.data.stance.position).toBe(60);
  await expect(undo(phone, fall)).rejects.toThrow('newest first');
  await undo(phone, finish);
  expect(await position()).toBe(60);
  await attempt({ check: 6, quarters: 4 });
  await expect(redo(phone, finish)).rejects.toThrow('newest first');
});

test('after a sudden change the next check starts where the GM said', async () => {
  const { phone, route, attempt } = await onShaft();
  await phone.act((journal) =>
    shiftClimber(journal, { who: phone.me, route, reason: 'changed', position: 100, text: '' }),
  );
  expect((await attempt({ check: 6, quarters: 2 })).data).toMatchObject({ reached: 110, fall: 30, position: 80 });
});

test('a crushed hand costs a point unless it is overridden', async () => {
  const { phone, attempt } = await onShaft();
  await cut(phone, { major: [1, 2] }, { split: { questions: 0, major: 2 } });
  expect((await attempt({ check: 1 })).data.chances.climb).toBe(3);
  expect((await attempt({ check: 1 }, { handFull: false })).data.chances.climb).toBe(4);
});

test('players see a secret key’s modifier at once, and the key only when it bites', async () => {
  const { phone, route, attempt } = await onShaft();
  await phone.act((journal) =>
    saveHazard(journal, route, undefined, { ...BLANK_HAZARD, name: 'Grease', modifier: -1 }),
  );
  const known = async () =>
    (await phone.read((reader) => readHazards(reader, route), 'player')).map(({ name }) => name);
  expect((await attempt({ check: 3 })).data).toMatchObject({ chances: { climb: 3 }, outcome: 'passed' });
  expect(JSON.stringify(await phone.entries('player'))).not.toContain('Grease');
  const fall = await attempt({ check: 4, quarters: 1 });
  expect(await known()).toEqual(['Grease']);
  await undo(phone, fall);
  expect(await known()).toEqual([]);
});

test('a character who is removed leaves their pack behind and comes off the route, until that is undone', async () => {
  const { phone, attempt, position } = await onShaft();
  await take(phone, await cut(phone, { minor: [7, 4] }), 11);
  await attempt({ check: 6, quarters: 3 });
  await phone.act((journal) => addCharacter(journal, { ...BLANK_CHARACTER, name: 'Moth' }));
  const state = async () => [(await phone.read(readParty)).length, await carried(phone, 'ground'), await position()];
  const removal = await phone.act((journal) => removeCharacter(journal, phone.me));
  expect(await state()).toEqual([1, 11, 0]);
  await undo(phone, removal);
  expect(await state()).toEqual([2, 0, 60]);
});
