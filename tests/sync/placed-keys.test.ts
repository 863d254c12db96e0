import { expect, test } from 'vitest';
import { rollAttempt, rollAttempts } from '../../src/actions/climbing/climbing';
import { turnClimber } from '../../src/actions/climbing/perches';
import { createRoute, revealHazard, revealRoute, saveHazard } from '../../src/actions/climbing/routes';
import {
  confirmWaiting,
  diceFor,
  readWaiting,
  ruleOnClimb,
  settleByHand,
  workOutClimb,
} from '../../src/actions/game/waiting';
import { readClimb } from '../../src/features/climb/reading';
import { BLANK_ROUTE, perchId } from '../../src/log/folds/climbing';
import { changedFall } from '../../src/log/words/climbing';
import { settledInWords } from '../../src/log/words/settling';
import { BLANK_HAZARD } from '../../src/rules/climbing/hazards';
import { newTable, sync } from '../support/game';
import { undo } from '../support/scenes';

const GLUE = { name: 'Glue', penalty: 'held' };
const GREASE = { name: 'Grease', modifier: -2, place: [73, 77] };
const always =
  (face) =>
  () =>
  ({ count }) =>
    Array(count).fill(face);

async function shaftWith(keys, { sealing = false, known = false, ...shape } = {}) {
  const [gm, vex] = await newTable(['Vex'], { sealing });
  const route = await gm.act(async (journal) => {
    const id = createRoute(journal, { ...BLANK_ROUTE, length: 100, legs: 2, ...shape }, { hidden: true });
    for (const key of keys) {
      const saved = await saveHazard(journal, id, undefined, { ...BLANK_HAZARD, ...key });
      if (known) await revealHazard(journal, saved.data.id);
    }
    return id;
  });
  await gm.act((journal) => revealRoute(journal, route));
  await sync(gm, vex);
  vex.view = 'player';
  return {
    gm,
    vex,
    route,
    climb: (faces, phone = vex) =>
      phone.act((journal) => rollAttempt(journal, { who: vex.me, route, overrides: {} }), faces),
    async listed(dice = diceFor) {
      await sync(gm, vex);
      return (await gm.read((reader) => readWaiting(reader, dice))).map(({ entry, proposal }) =>
        settledInWords(entry.data, proposal).join(' '),
      );
    },
    async confirm(dice = diceFor) {
      await sync(gm, vex);
      await gm.act(async (journal) => confirmWaiting(journal, await readWaiting(journal), dice));
      await sync(gm, vex);
    },
    async place() {
      const { footing, stance } = await vex.thing('perch', perchId(vex.me, route));
      return [footing, stance.position];
    },
  };
}

test.each(['under seal', 'on the GM’s phone'])(
  'players see a placed modifier only on its own check, and never its place, %s',
  async (where) => {
    const { gm, vex, route, climb } = await shaftWith([GREASE], { sealing: where === 'under seal' });
    const phone = where === 'under seal' ? vex : gm;
    const onScreen = () => phone.read((reader) => readClimb(reader, route), 'player');
    expect((await onScreen()).prospects.at(-1).unseen).toEqual([]);
    expect((await climb({ check: 4 }, phone)).data.chances.climb).toBe(4);
    expect((await onScreen()).prospects.at(-1).unseen).toMatchObject([{ value: -2 }]);
    expect(JSON.stringify(await onScreen())).not.toMatch(/Grease|73,77/);
    expect((await climb({ check: 2 }, phone)).data).toMatchObject({ chances: { climb: 2 }, footing: 'finished' });
    expect(JSON.stringify(await phone.entries('player'))).not.toMatch(/Grease|73,77/);
  },
);

test('where secrets stay on the GM’s phone, a placed modifier is applied on confirming', async () => {
  const { climb, listed, confirm, place } = await shaftWith([GREASE]);
  await climb({ check: 4 });
  expect((await climb({ check: 4 })).data).toMatchObject({ chances: { climb: 4 }, footing: 'finished' });
  expect((await listed(always(2)))[1]).toMatch(
    /2 in 6, not 4\. Fell 75 ft: 16 damage\. Now at the bottom\. Grease\. Grease turned no fall/,
  );
  await confirm(always(2));
  expect(await place()).toEqual(['start', 0]);
});

test('a known key’s chance is rolled once, and not again by the GM', async () => {
  const flood = { name: 'Flood', bites: 'always', chance: 2, damage: '1d4' };
  const { climb, listed } = await shaftWith([flood], { known: true });
  await climb({ check: 1, keyChance: 3 });
  await climb({ check: 1, keyChance: 2, hazardDamage: 4 });
  const [missed, bitten] = await listed(always(1));
  expect([missed.includes('Flood'), bitten.includes('Flood: 4 damage')]).toEqual([false, true]);
});

test('the GM’s word on one key with a chance leaves the others as they were', async () => {
  const floods = ['A', 'B', 'C', 'D', 'E', 'F'].map((name) => ({ name, bites: 'always', chance: 3, damage: '1d20' }));
  const { gm, climb, listed } = await shaftWith(floods);
  await climb({ check: 1 });
  await listed();
  const [item] = await gm.read(readWaiting);
  const { stings, rolls } = item.proposal;
  const missed = item.keys.filter(({ id }) => !stings.some(({ key }) => key.id === id));
  const ruled = Object.fromEntries(missed.map(({ id }) => [id, false]));
  expect(ruleOnClimb(item, ruled)).toMatchObject({ stings, rolls });
  const [first, ...others] = stings.map(({ key }) => key);
  expect(ruleOnClimb(item, { ...ruled, [first.id]: false }).stings.map(({ key }) => key)).toEqual(others);
});

test('a player can take back a party’s roll that the GM confirmed as it was, as they can one check', async () => {
  const [gm, vex, moth] = await newTable(['Vex', 'Moth']);
  const route = await gm.act(async (journal) => createRoute(journal, { ...BLANK_ROUTE, legs: 2 }));
  await sync(gm, vex, moth);
  vex.view = 'player';
  const party = [vex, moth].map(({ me }) => ({ who: me, overrides: {} }));
  const [first] = await vex.act((journal) => rollAttempts(journal, route, party), { check: 1 });
  await sync(gm, vex);
  expect(await gm.act(async (journal) => confirmWaiting(journal, await readWaiting(journal)))).toBe(2);
  await sync(gm, vex);
  await undo(vex, first);
  expect(await vex.read((reader) => reader.list('perch'))).toEqual([]);
});

test('the list gives a result’s whole damage', async () => {
  const { climb, listed } = await shaftWith([{ name: 'Wires', damage: '1d6' }], { legs: 1 });
  await climb({ check: 6, quarters: 2, fallDamage: 2 });
  expect(await listed(always(6))).toEqual(['Fell 50 ft: 16 damage. Now at the bottom. Wires: 6 damage.']);
});

test('a second check is worked out again from where the first was settled, with the same faces', async () => {
  const { climb, listed, confirm, place } = await shaftWith([GLUE]);
  await climb({ check: 6, quarters: 2 });
  await climb({ check: 1 });
  expect(await place()).toEqual(['part-way', 50]);
  expect((await listed())[1]).toMatch(/same dice: the check before left Vex 25 ft up\. Made headway\. Now 75 ft up/);
  await confirm();
  expect(await place()).toEqual(['part-way', 75]);
});

test('so is one rolled on the GM’s phone, or before news of the settlement came', async () => {
  const { gm, vex, climb, confirm, place } = await shaftWith([GLUE], { legs: 4 });
  await climb({ check: 6, quarters: 2 });
  await sync(gm, vex);
  await climb({ check: 1 }, gm);
  await sync(gm, vex);
  await gm.act(async (journal) => confirmWaiting(journal, await readWaiting(journal)));
  await climb({ check: 1 });
  await confirm();
  expect(await place()).toEqual(['part-way', 62.5]);
});

test.each([
  ['and goes no further', [], ['stuck', 62.5]],
  ['and climbs on', [1], ['part-way', 87.5]],
])('someone who turns round while a check waits is settled from where it left them, %s', async (_, checks, end) => {
  const { vex, route, climb, confirm, place } = await shaftWith([GLUE], { legs: 4, roped: true });
  await climb({ check: 1 });
  await climb({ check: 6, quarters: 2 });
  await vex.act(async (journal) => turnClimber(journal, await journal.thing('perch', perchId(vex.me, route))));
  expect(await place()).toEqual(['hanging', 68.75]);
  for (const check of checks) await climb({ check });
  await confirm();
  expect(await place()).toEqual(end);
});

test('a check does not count if the one before turns out to have finished the route', async () => {
  const anchors = { name: 'Anchors', penalty: 'plunge' };
  const { climb, listed, confirm, place } = await shaftWith([anchors], { direction: 'down', roped: true });
  await climb({ check: 6, quarters: 1 });
  await climb({ check: 6, quarters: 1 });
  expect((await listed())[1]).toMatch(/left Vex at the bottom\. Had no need to roll\. Now at the bottom\.$/);
  await confirm();
  expect(await place()).toEqual(['finished', 100]);
});

test('a second trip up a route is not mistaken for more of the first', async () => {
  const { climb, listed } = await shaftWith([GLUE], { legs: 1 });
  await climb({ check: 1 });
  await climb({ check: 6, quarters: 2 });
  expect((await listed())[1]).toMatch(/^Got stuck\. Now stuck 50 ft up/);
});

test('the GM corrects a confirmed climb, the next check follows, and one undo takes the correction back', async () => {
  const { gm, vex, climb, confirm, place } = await shaftWith([GLUE]);
  const first = await climb({ check: 6, quarters: 2 });
  await climb({ check: 1 });
  await confirm();
  const item = await gm.read((reader) => workOutClimb(reader, first));
  const proposal = ruleOnClimb(item, { [item.keys[0].id]: false });
  const correction = await gm.act((journal) => settleByHand(journal, { ...item, proposal }));
  await sync(gm, vex);
  expect(await place()).toEqual(['part-way', 50]);
  await undo(gm, correction);
  await sync(gm, vex);
  expect(await place()).toEqual(['part-way', 75]);
});

test.each([
  [
    'caught',
    false,
    'Key turned a fall of 75 ft into a fall of 25 ft, so the last 5 dice were dropped from the damage.',
  ],
  ['plunge', true, 'Key turned a fall of 25 ft into a fall of 75 ft, so 5 dice were added to the damage.'],
  ['usual', true, undefined],
])('a result says what a secret key did to the dice of a fall: %s', async (penalty, roped, said) => {
  const { climb } = await shaftWith([{ name: 'Key', penalty }], { sealing: true, legs: 1, roped });
  expect(changedFall((await climb({ check: 6, quarters: 3 })).data)).toBe(said);
});
