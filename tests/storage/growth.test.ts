import { beforeAll, expect, test } from 'vitest';
import { readClashes } from '../../src/actions/game/clashes';
import { readWaiting } from '../../src/actions/game/waiting';
import { readStint } from '../../src/actions/log/recap';
import { readPowered } from '../../src/actions/machines/chains';
import { nextRound } from '../../src/actions/machines/rounds';
import { readDroppable } from '../../src/actions/party/carried';
import { readWounds } from '../../src/actions/party/harm';
import { readInventory } from '../../src/actions/party/inventory';
import { addItem, moveStack } from '../../src/actions/party/packs';
import { GROUND, stackKey } from '../../src/log/folds/hauls';
import { OPERABLE } from '../../src/log/folds/machines';
import { asWritten } from '../../src/log/words/words';
import { newTable, sync } from '../support/game';
import { readsOf } from '../support/reads';
import { cut, readyMachine, run, take, undo } from '../support/scenes';
import { repeated, store } from '../support/shapes';

const DAY = 86_400_000;

/** A sealed game whose past holds some hauls, machines and runs, many times over. */
async function gameWithPast(times) {
  const [gm, player] = await newTable(['Vex'], { sealing: true });
  gm.me = player.me;
  const machine = await readyMachine(gm, { health: 6 });
  for (const play of [
    () => gm.act((journal) => addItem(journal, gm.me, { name: 'Cog', count: 1 })),
    () => gm.act((journal) => addItem(journal, GROUND, { name: 'Slag', count: 1 })),
    () => readyMachine(gm),
    () => run(gm, machine, { operator: 6, breakdown: 1 }),
  ]) {
    const before = (await gm.stored()).length;
    await play();
    await store(gm, repeated((await gm.stored()).slice(before), times));
  }
  gm.clock += DAY;
  await sync(gm, player);
  return { gm, player, machine };
}

async function moveRope({ gm }, holder) {
  const { data } = await gm.act((journal) => addItem(journal, holder, { name: 'Rope', count: 1 }));
  const key = stackKey(await gm.thing('haul', data.id));
  const address = { holder: holder === GROUND ? `${GROUND}:` : holder, key };
  await gm.act((journal) => moveStack(journal, address, { count: 1, to: 'used' }));
}

const DOINGS = {
  'a cut, its haul and an undo': async ({ gm }) => undo(gm, await take(gm, await cut(gm, { minor: [3, 4] }), 1)),
  'a run': ({ gm, machine }) => run(gm, machine, { operator: 6, breakdown: 1 }),
  'the next round': ({ gm }) => gm.act((journal) => nextRound(journal, 'app')),
  'moving a stack in a pack': (game) => moveRope(game, game.gm.me),
  'moving a stack on the ground': (game) => moveRope(game, GROUND),
  'listing machines': ({ gm }) => gm.read((reader) => readPowered(reader, OPERABLE, 20)),
  'listing packs': ({ gm }) => gm.read((reader) => readInventory(reader, 50)),
  'listing what could be dropped': ({ gm }) => gm.read((reader) => readDroppable(reader, gm.me)),
  'listing harm': ({ gm }) => gm.read((reader) => readWounds(reader, gm.clock)),
  'listing what waits for the GM': ({ gm }) => gm.read(readWaiting),
  'the latest recap': ({ gm }) => gm.read((reader) => readStint(reader, 'latest', asWritten, gm.clock)),
  'a routine sync': ({ gm, player }) => sync(gm, player),
};

const games = [];
beforeAll(async () => {
  for (const times of [210, 280]) games.push(await gameWithPast(times));
}, 240_000);

test.each(Object.entries(DOINGS))('%s reads no more as the log grows', { timeout: 60_000 }, async (_, doing) => {
  const [shorter, longer] = [await readsOf(() => doing(games[0])), await readsOf(() => doing(games[1]))];
  expect(shorter.requests).toBeGreaterThan(0);
  expect([longer.requests, longer.rows]).toEqual([shorter.requests, shorter.rows]);
});

/** A game in which two players have cut one carcass, many times over. */
async function gameWithClashes(times) {
  const phones = await newTable();
  const [gm, vex, moth] = phones;
  for (let time = 0; time < times; time++) {
    for (const phone of [vex, moth]) await cut(phone, {}, { carcass: { name: `Rat ${time}`, type: 'drone' } });
  }
  await sync(...phones);
  for (const phone of phones) phone.clock = vex.clock + DAY;
  return { gm, vex, moth };
}

test('a roll, a sync and the list of clashes read no more as clashes pile up', async () => {
  const counts = [];
  for (const times of [105, 130]) {
    const { gm, vex, moth } = await gameWithClashes(times);
    const { result, ...reads } = await readsOf(async () => {
      for (const phone of [vex, moth])
        await cut(phone, { minor: [3, 4] }, { carcass: { name: 'Last', type: 'drone' } });
      await sync(gm, vex, moth);
      return moth.read((reader) => readClashes(reader, [], 5), 'player');
    });
    expect(result[0].first).toBe('Vex cut Last (drone) first.');
    counts.push(reads);
  }
  expect(counts[1]).toEqual(counts[0]);
});
