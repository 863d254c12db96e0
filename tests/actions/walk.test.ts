import fc from 'fast-check';
import { expect, test } from 'vitest';
import { endsOf, isOnGround } from '../../src/log/folds/hauls';
import { entryProblem } from '../../src/log/schemas/validate';
import { sum } from '../../src/rules/arithmetic';
import { isOnRoute } from '../../src/rules/climbing';
import { rebuild } from '../../src/storage/rebuild';
import { newPhone } from '../support/phone';
import { PLANTED, walk } from '../support/walk';

/** The things of one type on the given sides, by id. Public ones hide their secret twins. */
function thingsOf({ things }, type, sides = ['']) {
  const found = sides.flatMap((side) => Object.entries(things).filter(([key]) => key.startsWith(`${side}/${type}/`)));
  return new Map(found.map(([, thing]) => [thing.id, thing]));
}

function expectEverySlotInOnePlace(cache, inForce) {
  const characters = thingsOf(cache, 'character');
  for (const { id, kind, data } of inForce) {
    if (kind !== 'dissection' || data.slots === 0) continue;
    const { held, conflicts } = thingsOf(cache, 'haul').get(id);
    const moves = inForce
      .filter((other) => other.kind === 'move' && other.data.haul.id === id)
      .map((move) => move.data);
    const spent = moves.filter((move) => ['used', 'traded'].includes(endsOf(move).to)).map(({ slots }) => slots);
    expect([sum(Object.values(held)) + sum(spent), conflicts]).toEqual([data.slots, []]);
  }
  for (const { held, withdrawn } of thingsOf(cache, 'haul').values()) {
    const holders = Object.keys(held).filter((holder) => held[holder] > 0 && !withdrawn);
    expect(holders.filter((holder) => !isOnGround(holder) && !characters.has(holder))).toEqual([]);
  }
}

function expectMachinesSound(cache) {
  const machines = thingsOf(cache, 'machine', ['gm', '']);
  for (const card of machines.values()) {
    const passed = new Set();
    for (let link = card; link && !link.removed; link = machines.get(link.supply)) {
      expect(passed.has(link.id), 'a power loop').toBe(false);
      passed.add(link.id);
    }
    expect(thingsOf(cache, 'works', ['gm']).has(card.id), 'a machine without works').toBe(true);
    expect(thingsOf(cache, 'carcass').has(card.id) && !card.destroyed, 'the wreck of a whole machine').toBe(false);
  }
}

function expectClimbersOnRoutes(cache) {
  for (const { who, route, stance, footing } of thingsOf(cache, 'perch').values()) {
    if (!isOnRoute(footing)) continue;
    const { length, removed } = thingsOf(cache, 'route').get(route.id);
    expect([removed, thingsOf(cache, 'character').get(who.id).removed]).toEqual([false, false]);
    expect(stance.position).toBeLessThan(length);
  }
}

function expectOnlyStandingReveals(readable, inForce, telling) {
  const told = new Set(JSON.stringify(inForce.filter(({ id, secrecy }) => !secrecy && telling.has(id))).match(PLANTED));
  expect((JSON.stringify(readable).match(PLANTED) ?? []).filter((secret) => !told.has(secret))).toEqual([]);
}

test('no run of actions, undos, removals and reveals loses a slot, loops power, strands a climber or leaks', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      const phone = newPhone({ seed });
      let step = 0;
      await walk(phone, 220, async (telling) => {
        if (++step % 4) return;
        const [cache, log] = [await phone.cache(), await phone.read((reader) => reader.everything())];
        const inForce = log.filter((standing) => !standing.void).map(({ entry }) => entry);
        expectEverySlotInOnePlace(cache, inForce);
        expectMachinesSound(cache);
        expectClimbersOnRoutes(cache);
        const publicThings = Object.entries(cache.things).filter(([key]) => key.startsWith('/'));
        expectOnlyStandingReveals([await phone.entries('player'), publicThings], inForce, telling);
      });

      const state = async () => [await phone.cache(), await phone.entries('player')];
      const before = await state();
      expect(JSON.stringify(before[1])).toMatch(PLANTED);
      expect((await phone.entries()).map(entryProblem).filter(Boolean)).toEqual([]);
      await phone.database.write(rebuild);
      expect(await state()).toEqual(before);
    }),
    { numRuns: Number(process.env.WALKS ?? 5), endOnFailure: true },
  );
});
