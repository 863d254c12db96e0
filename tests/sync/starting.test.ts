import { expect, test } from 'vitest';
import { createRoute, revealRoute } from '../../src/actions/climbing/routes';
import { sheetOf as withoutLog } from '../../src/actions/game/game';
import { changeHouse } from '../../src/actions/game/house';
import { isKeptHere } from '../../src/actions/game/seats';
import { readHouse } from '../../src/actions/lookup';
import { addCharacter, editCharacter } from '../../src/actions/party/party';
import { BLANK_ROUTE } from '../../src/log/folds/climbing';
import { BLANK_CHARACTER } from '../../src/log/folds/party';
import { startFrom } from '../../src/sync/start';
import { backUp, inviteOf, restore } from '../support/game';
import { newPhone } from '../support/phone';
import { cut, readyMachine, run, take } from '../support/scenes';

/** The same phone, with the game open. */
async function startLeaving(phone, leaving) {
  const fresh = { id: 'freshgame000', name: 'The Sump', createdAt: phone.clock };
  const starting = { solo: phone.campaign, fresh, choice: { sealing: false }, leaving };
  const campaign = await phone.database.write((tables) => startFrom(tables, starting, phone.surroundings()));
  return newPhone({ seed: 7, name: phone.name, campaign, clock: phone.clock });
}

const partyOn = async (phone) => (await phone.read((reader) => reader.list('character'))).map(({ name }) => name);
const rollsIn = async (game) =>
  (await inviteOf(game)).entries.filter(({ kind }) => ['dissection', 'run'].includes(kind));

test.each([[['practice']], [['play', 'practice']]])(
  'prep and rules come into a game that leaves %s behind',
  async (leaving) => {
    const solo = newPhone();
    await solo.act((journal) => changeHouse(journal, { haul: 'tens' }));
    const route = await solo.act(async (journal) =>
      createRoute(journal, { ...BLANK_ROUTE, name: 'Flue' }, { hidden: true }),
    );
    await solo.act((journal) => revealRoute(journal, route));
    const forge = await readyMachine(solo);
    await take(solo, await cut(solo, { minor: [7, 4] }), 1);
    await run(solo, forge, { operator: 1, breakdown: 5 });
    const before = await solo.stored();

    const game = await startLeaving(solo, leaving);
    expect([await partyOn(game), await rollsIn(game), await solo.stored()]).toEqual([[], [], before]);
    expect([(await game.read(readHouse)).haul, (await game.thing('works', forge)).health]).toEqual(['tens', 4]);
    expect(await game.read(async (reader) => isKeptHere(reader, (await reader.thing('route', route)).keeper))).toBe(
      true,
    );
  },
);

test('characters with names bring their play, and the starter stays out', async () => {
  const solo = newPhone();
  await cut(solo);
  solo.me = await solo.act((journal) => addCharacter(journal, { ...BLANK_CHARACTER, name: 'Vex' }));
  const real = await cut(solo);
  const game = await startLeaving(solo, ['practice']);
  expect([await partyOn(game), await rollsIn(game)]).toMatchObject([['Vex'], [{ id: real.id }]]);
});

test('a campaign with no practice in it becomes the game itself', async () => {
  const solo = newPhone();
  await solo.act((journal) => editCharacter(journal, solo.me, { name: 'Vex' }));
  await cut(solo);
  expect((await startLeaving(solo, ['practice'])).campaign.id).toBe(solo.campaign.id);
});

test('a sheet that comes without its log has no crushed hand', async () => {
  const solo = newPhone();
  await cut(solo, { major: 1 }, { split: { questions: 0, major: 2 } });
  const character = await solo.thing('character', solo.me);
  expect([character.crushedHand, withoutLog(character).crushedHand]).toEqual([true, false]);
});

test('later prep from a laptop reaches a game that left practice behind, and its practice does not', async () => {
  const laptop = newPhone();
  await readyMachine(laptop);
  const phone = await restore(
    newPhone({ seed: 2, campaign: laptop.campaign, clock: laptop.clock }),
    await backUp(laptop),
  );
  await cut(phone);
  const game = await startLeaving(phone, ['practice']);

  laptop.clock = game.clock;
  const forge = await readyMachine(laptop, { health: 5 });
  await cut(laptop);
  await restore(game, await backUp(laptop));
  expect([(await game.thing('works', forge))?.health, await partyOn(game), await rollsIn(game)]).toEqual([5, [], []]);
  await run(game, forge, { operator: 6, breakdown: 1 });
});
