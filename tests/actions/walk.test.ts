import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readInventory } from '../../src/actions/party/inventory';
import { endsOf } from '../../src/log/folds/hauls';
import { entryProblem } from '../../src/log/schemas/validate';
import { sum } from '../../src/rules/arithmetic';
import { isOnRoute } from '../../src/rules/climbing/footing';
import { rebuild } from '../../src/storage/things/rebuild';
import { newPhone } from '../support/phone';
import { plantedIn, walk } from '../support/walk';

/** The things of one type on the given sides, by id. Public ones hide their secret twins. */
function thingsOf({ things }, type, sides = ['']) {
  const found = sides.flatMap((side) => Object.entries(things).filter(([key]) => key.startsWith(`${side}/${type}/`)));
  return new Map(found.map(([, thing]) => [thing.id, thing]));
}

/** Counted from the entries, and held against what the Party screen lists. */
function expectEverySlotInOnePlace({ packs, places, unpicked }, cache, inForce) {
  const lots = [...packs, ...places].flatMap(({ stacks }) => stacks.flatMap((stack) => stack.lots));
  const made = inForce.flatMap(({ id, kind, data }) => {
    if (kind === 'dissection') return [[id, data.slots]];
    const lot = kind === 'item' && (data.gained ?? data.share);
    return lot ? [[data.id, lot.count]] : [];
  });
  const components = [...thingsOf(cache, 'haul').values()].filter(({ major, overruled }) => major && !overruled);
  const spendings = inForce.filter(({ kind, data }) => kind === 'move' && ['used', 'traded'].includes(endsOf(data).to));
  for (const [id, count] of [...made, ...components.map((haul) => [haul.id, 1])]) {
    const listed = lots.filter(({ haul }) => haul.id === id).map((lot) => lot.count);
    const waiting = unpicked.filter((haul) => haul.id === id).flatMap(({ held }) => Object.values(held));
    const spent = spendings.filter(({ data }) => data.haul.id === id).map(({ data }) => data.slots);
    const split = inForce.flatMap(({ data }) => (data.share?.haul === id ? data.share.count : []));
    expect(sum([...listed, ...waiting, ...spent, ...split]), `the slots of ${id}`).toBe(count);
  }
  expect([...thingsOf(cache, 'haul').values()].flatMap(({ shorts = [] }) => shorts)).toEqual([]);
  for (const { member, load, stacks } of packs) expect(load).toBe(member.gear + sum(stacks.map(({ slots }) => slots)));
}

function expectMachinesSound(cache) {
  const [machines, hidden] = [thingsOf(cache, 'machine', ['gm', '']), thingsOf(cache, 'machine', ['gm'])];
  const feederOf = ({ id, supply, withheld }) =>
    machines.get(withheld?.includes('supply') ? hidden.get(id).supply : supply);
  for (const card of machines.values()) {
    const passed = new Set();
    for (let link = card; link && !link.removed; link = feederOf(link)) {
      expect(passed.has(link.id), 'a power loop').toBe(false);
      passed.add(link.id);
    }
    const feeder = !card.secrecy && !card.removed && machines.get(card.supply);
    expect(!!feeder?.secrecy && !feeder.removed, 'a traced supply that is hidden').toBe(false);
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
  const told = new Set(inForce.flatMap(({ id, secrecy }) => (secrecy ? [] : (telling.get(id) ?? []))));
  expect(readable.filter((item) => plantedIn(item).some((secret) => !told.has(secret)))).toEqual([]);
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
        expectEverySlotInOnePlace(await phone.read(readInventory, 'player'), cache, inForce);
        expectMachinesSound(cache);
        expectClimbersOnRoutes(cache);
        const publicThings = Object.entries(cache.things).filter(([key]) => key.startsWith('/'));
        expectOnlyStandingReveals([...(await phone.entries('player')), ...publicThings], inForce, telling);
      });

      const state = async () => [await phone.cache(), await phone.entries('player')];
      const before = await state();
      expect(plantedIn(before[1])).not.toEqual([]);
      expect((await phone.entries()).map(entryProblem).filter(Boolean)).toEqual([]);
      await phone.database.write(rebuild);
      expect(await state()).toEqual(before);
    }),
    { numRuns: Number(process.env.WALKS ?? 5), endOnFailure: true },
  );
});
