import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rollAttempt } from '../../src/actions/climbing/climbing';
import { createRoute, editRoute, readHazards, revealRoute, saveHazard } from '../../src/actions/climbing/routes';
import { carcassOfWreck, removeCarcass, revealCarcass, saveCarcass } from '../../src/actions/dissection/carcasses';
import { recordAnswer, revealFact } from '../../src/actions/dissection/questions';
import { ruleOnMajor } from '../../src/actions/dissection/rulings';
import { saveType } from '../../src/actions/dissection/statblock-edits';
import { setSealing, takeSeat } from '../../src/actions/game/game';
import { confirmWaiting, readWaiting, settleByHand } from '../../src/actions/game/waiting';
import { removeCharacter } from '../../src/actions/party/departure';
import { readWounds, tickOff } from '../../src/actions/party/harm';
import { saveTable } from '../../src/actions/tables/tables';
import { withFactsOnly } from '../../src/features/dissect/guide/guide';
import { BLANK_ROUTE } from '../../src/log/folds/climbing';
import { BLANK_STATBLOCK } from '../../src/log/folds/dissection';
import { isListed } from '../../src/log/marks';
import { unseal } from '../../src/log/seals/seal';
import { wordsOf } from '../../src/log/words/describe';
import { asWritten } from '../../src/log/words/words';
import { ROUTE_KINDS } from '../../src/rules/climbing/climb-chance';
import { DIRECTIONS } from '../../src/rules/climbing/climbing';
import { BITES, BLANK_HAZARD, PENALTIES } from '../../src/rules/climbing/hazards';
import { MAJOR_RESULTS } from '../../src/rules/dissection/dissection';
import { discoveriesIn } from '../../src/sync/discoveries';
import { backUp, codeOf, inviteOf, join, newTable, readFrom, restore, sheetOf, start, sync } from '../support/game';
import { newPhone } from '../support/phone';
import { SECRET } from '../support/play';
import { carried, cut, readyMachine, run, undo } from '../support/scenes';

const face = (sides) => fc.integer({ min: 1, max: sides });
const WIRES = { ...BLANK_HAZARD, name: 'Live wires', bites: 'always', damage: '1d4' };
const DRONE = { facts: [{ label: 'AC', value: 'as chain' }], component: 'rivet gun', rows: null };
const ONE_OF_EACH = { questions: 1, major: 1 };
const allRows = (result, text = result) => [{ low: 1, high: 10, result, text }];

function prepareRoute(gm, keys, fields = {}) {
  return gm.act(async (journal) => {
    const id = createRoute(journal, { ...BLANK_ROUTE, name: 'The shaft', ...fields }, { hidden: true });
    for (const key of keys) await saveHazard(journal, id, undefined, key);
    return id;
  });
}

async function revealedRoute(gm, keys, fields) {
  const id = await prepareRoute(gm, keys, fields);
  await gm.act((journal) => revealRoute(journal, id));
  return id;
}

async function revealedCarcass(gm, statblock = DRONE) {
  const id = await gm.act((journal) => saveCarcass(journal, undefined, { name: 'Rattler', type: 'drone' }, statblock));
  await gm.act((journal) => revealCarcass(journal, id));
  return { id, name: '', type: '' };
}

const climb = (phone, route, faces, who = phone.me) =>
  phone.act((journal) => rollAttempt(journal, { who, route, overrides: {} }), faces);
const ask = (phone, entry, question) => phone.act((journal) => revealFact(journal, entry, question));
const asItReads = async (phone, { id }) => (await phone.read((reader) => reader.entry(id), 'player')).entry.data;
const waitingOn = (gm) => gm.read(readWaiting);
const confirm = (gm, dice) => gm.act(async (journal) => confirmWaiting(journal, await readWaiting(journal), dice));

/** Plays one roll by Vex in each of the three places where it can be settled, and reads it on her phone afterwards. */
async function eachWay(prepare, roll, read, faces) {
  const outcomes = [];
  for (const way of ['on the GM’s phone', 'sealed', 'later']) {
    const [gm, vex] = await newTable(['Vex'], { sealing: way === 'sealed' });
    const subject = await prepare(gm);
    await sync(gm, vex);
    gm.me = vex.me;
    const entry = await roll(way === 'on the GM’s phone' ? gm : vex, subject);
    await sync(gm, vex);
    const settled = await confirm(
      gm,
      () =>
        ({ purpose, count }) =>
          Array(count).fill(faces[purpose]),
    );
    expect(settled > 0).toBe(way === 'later');
    await sync(gm, vex);
    outcomes.push(await read(vex, entry, subject));
  }
  return outcomes;
}

describe('the same faces give the same outcome on the GM’s phone, sealed, and settled later', () => {
  const key = fc.record({
    name: fc.constantFrom('Wires', 'Gears', 'Steam'),
    text: fc.string(),
    bites: fc.constantFrom(...BITES),
    modifier: fc.integer({ min: -2, max: 1 }),
    damage: fc.constantFrom('', '1d4', '2d6+1'),
    penalty: fc.constantFrom(...PENALTIES),
    place: fc.option(
      fc.tuple(fc.nat(60), fc.nat(30)).map(([from, more]) => [from, from + more]),
      { freq: 2 },
    ),
    chance: fc.option(face(5), { freq: 2 }),
  });
  const route = fc.record({
    kind: fc.constantFrom(...ROUTE_KINDS),
    direction: fc.constantFrom(...DIRECTIONS),
    length: fc.integer({ min: 10, max: 200 }),
    legs: face(3),
    roped: fc.boolean(),
    poor: fc.boolean(),
  });

  test('for a keyed route', async () => {
    const faces = fc.record({
      check: face(6),
      quarters: face(4),
      fallDamage: face(6),
      hazardDamage: face(4),
      keyChance: face(6),
    });
    const read = async (phone, entry, id) => {
      const { outcome, fall, damage, stings, provisional } = await asItReads(phone, entry);
      const { footing, stance } = await phone.thing('perch', `${phone.me}-${id}`);
      const known = (await phone.read((reader) => readHazards(reader, id))).map(({ name }) => name);
      const bites = stings.map(({ name, text, damage: harm }) => [name, text, harm]);
      return { outcome, fall, damage, bites, provisional, footing, position: stance.position, known };
    };
    await fc.assert(
      fc.asyncProperty(route, fc.array(key, { maxLength: 3 }), faces, async (fields, keys, dice) => {
        const roll = (phone, id) => climb(phone, id, dice);
        const [direct, ...others] = await eachWay((gm) => revealedRoute(gm, keys, fields), roll, read, dice);
        expect(others).toEqual([direct, direct]);
      }),
      { numRuns: 20 },
    );
  });

  test('for a carcass, with a table of its own, its type’s, the campaign’s or the stock one', async () => {
    const rows = fc.option(fc.constantFrom(...MAJOR_RESULTS).map(allRows));
    const read = async (phone, entry) => ({
      major: (await asItReads(phone, entry)).major,
      answers: (await phone.thing('findings', entry.id)).answers.map(({ question, answer }) => [question, answer]),
      guide: (await phone.thing('guide', 'drone')).answers.length,
      crushed: (await phone.thing('character', phone.me)).crushedHand,
      pack: (await phone.read((reader) => reader.list('haul', phone.me))).map(({ name }) => name),
    });
    await fc.assert(
      fc.asyncProperty(rows, rows, rows, face(10), fc.boolean(), async (own, type, campaign, major, onTheSpot) => {
        const prepare = async (gm) => {
          await gm.act(async (journal) => saveType(journal, 'drone', { ...DRONE, rows: type }));
          if (campaign) await gm.act((journal) => saveTable(journal, 'major', { rows: campaign }));
          const carcass = await revealedCarcass(gm, { ...BLANK_STATBLOCK, rows: own });
          return onTheSpot ? { name: 'Another', type: 'Drone' } : carcass;
        };
        const roll = async (phone, carcass) => {
          const entry = await cut(phone, { major }, { split: ONE_OF_EACH, carcass });
          await ask(phone, entry, 'AC');
          return entry;
        };
        const [direct, ...others] = await eachWay(prepare, roll, read, {});
        expect(direct.answers).toEqual([['AC', 'as chain']]);
        expect(others).toEqual([direct, direct]);
      }),
      { numRuns: 15 },
    );
  });
});

test('no roll is settled twice, whoever settles it and in whatever order the phones sync', async () => {
  const step = fc.oneof(
    fc.tuple(fc.constant('read'), fc.nat(2), fc.nat(2)),
    fc.tuple(fc.constant('confirm'), fc.nat(1)),
    fc.tuple(fc.constant('note')),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 14 }), async (steps) => {
      const [gm, vex] = await newTable(['Vex']);
      const [route, carcass] = [await revealedRoute(gm, [WIRES]), await revealedCarcass(gm)];
      // The GM's laptop has the same prep, from a backup.
      const laptop = await join(newPhone({ seed: 9 }), gm, { sealing: false });
      await restore(laptop, await backUp(gm));
      const phones = [gm, laptop, vex];
      await sync(...phones);
      const attempt = await climb(vex, route, { check: 1 });
      const entry = await cut(vex, { major: 10 }, { split: ONE_OF_EACH, carcass });
      await ask(vex, entry, 'AC');
      await readFrom(gm, vex);
      await readFrom(laptop, vex);

      for (const [what, one, other] of steps) {
        if (what === 'read' && one !== other) await readFrom(phones[one], phones[other]);
        if (what === 'confirm') await confirm(phones[one]);
        if (what !== 'note' || !(await vex.thing('findings', entry.id)).awaitsGm) continue;
        vex.view = 'player';
        await vex.act((journal) => ruleOnMajor(journal, entry, { result: 'crushed', text: 'Ouch' }));
      }
      await sync(...phones);
      await confirm(gm);
      await sync(...phones);

      for (const phone of phones) {
        const log = (await phone.read((reader) => reader.everything(), 'player')).map((standing) => standing.entry);
        const settlements = log
          .filter(isListed)
          .filter(({ kind, data }) => ['settlement', 'ruling', 'answer'].includes(kind) && !data.noted);
        expect(settlements.map(({ kind }) => kind).sort()).toEqual(['answer', 'ruling', 'settlement']);
        const { result } = settlements.find(({ kind }) => kind === 'ruling').data.major;
        expect([
          (await asItReads(phone, attempt)).stings.length,
          (await phone.thing('findings', entry.id)).answers.length,
          (await asItReads(phone, entry)).major.result,
          (await phone.thing('character', vex.me)).crushedHand,
          await carried(phone, vex.me),
          await waitingOn(phone),
        ]).toEqual([1, 1, result, result === 'crushed', Number(result === 'component'), []]);
      }
    }),
    { numRuns: 15 },
  );
});

test('a secret that was not asked for and has not bitten is unreadable on a player’s phone, and absent without a yes', async () => {
  await fc.assert(
    fc.asyncProperty(fc.boolean(), face(8), fc.nat(), async (sealing, major, seed) => {
      const [gm, vex] = await newTable(['Vex'], { sealing, seed });
      const rows = [
        { low: 1, high: 8, result: 'nothing', text: 'Dust' },
        { low: 9, high: 10, result: 'component', text: SECRET },
      ];
      const facts = [...DRONE.facts, { label: SECRET, value: SECRET }];
      const carcass = await revealedCarcass(gm, { facts, component: SECRET, rows });
      const route = await revealedRoute(gm, [WIRES, { ...BLANK_HAZARD, name: SECRET, text: SECRET }]);
      await gm.act((journal) => saveTable(journal, 'major', { rows: allRows('nothing', SECRET) }));
      await prepareRoute(gm, [{ ...WIRES, name: 'NEVER-REVEALED' }]);
      const codes = [await codeOf(gm), await inviteOf(gm)];
      await sync(gm, vex);
      await climb(vex, route, { check: 1 });
      await ask(vex, await cut(vex, { major }, { split: ONE_OF_EACH, carcass }), 'AC');
      await sync(gm, vex);
      await confirm(gm);
      await sync(gm, vex);

      const stores = await vex.database.read((tables) =>
        Promise.all([tables.entries.toArray(), tables.things.toArray()]),
      );
      const held = JSON.stringify([stores, codes, await inviteOf(vex)]);
      expect(held).toMatch(/as chain.*Live wires|Live wires.*as chain/);
      expect(held).not.toContain(SECRET);
      const seals = (await vex.entries()).filter(({ kind }) => kind === 'seal');
      expect(seals.flatMap(({ data }) => data.pieces.map(atob)).join()).not.toContain(SECRET);
      const opened = JSON.stringify(seals.map(({ data }) => unseal(data)));
      expect([seals.length > 0, opened.includes(SECRET), opened.includes('NEVER')]).toEqual([sealing, sealing, false]);
    }),
    { numRuns: 8 },
  );
});

test.each([true, false])('a route with keys looks like one without (sealed: %s)', async (sealing) => {
  const seen = [];
  for (const keys of [[], [{ ...BLANK_HAZARD, name: 'Gears', text: 'They bite.', damage: '1d8' }]]) {
    const [gm, vex] = await newTable(['Vex'], { sealing });
    const route = await revealedRoute(gm, keys);
    await sync(gm, vex);
    await climb(vex, route, { check: 1 });
    seen.push((await vex.entries()).map((entry) => `${entry.kind} ${JSON.stringify(entry).length}`));
  }
  expect(seen[1]).toEqual(seen[0]);
});

test('seals follow the GM’s edits and undos, and a result stands through them', async () => {
  const [gm, vex] = await newTable(['Vex'], { sealing: true });
  const route = await revealedRoute(gm, []);
  const bitesNow = async () => {
    await sync(gm, vex);
    return climb(vex, route, { check: 1 });
  };
  const key = await gm.act((journal) => saveHazard(journal, route, undefined, WIRES));
  await sync(gm, vex);
  await undo(gm, key);
  expect((await bitesNow()).data.stings).toEqual([]);
  const again = await gm.act((journal) => saveHazard(journal, route, undefined, WIRES));
  const bitten = await bitesNow();
  await sync(gm, vex);
  await gm.act((journal) => saveHazard(journal, route, again.data.id, { ...WIRES, name: 'Dead wires' }));
  expect((await bitesNow()).data.stings).toMatchObject([{ name: 'Dead wires' }]);
  expect((await asItReads(vex, bitten)).stings).toMatchObject([{ name: 'Live wires' }]);
  const before = (await gm.entries()).length;
  await codeOf(gm);
  expect(await gm.entries()).toHaveLength(before);
});

test('sealing can be allowed later, for all that is revealed, and stopped again', async () => {
  const [gm, vex] = await newTable(['Vex']);
  const route = await revealedRoute(gm, [{ ...WIRES, bites: 'failure' }]);
  const waits = [];
  for (const allowed of [true, false]) {
    await gm.act((journal) => setSealing(journal, allowed));
    await sync(gm, vex);
    waits.push((await climb(vex, route, { check: 1 })).data.provisional);
  }
  expect(waits).toEqual([false, true]);
});

test('only the GM undoes a roll or a question that unsealed something, even after it has travelled', async () => {
  const [gm, vex] = await newTable(['Vex'], { sealing: true });
  const [route, carcass] = [await revealedRoute(gm, [{ ...WIRES, bites: 'failure' }]), await revealedCarcass(gm)];
  await sync(gm, vex);
  vex.view = 'player';
  await undo(vex, await climb(vex, route, { check: 1 }));
  const asking = await cut(vex, {}, { split: { questions: 1, major: 0 }, carcass });
  await ask(vex, asking, 'AC');
  const rolls = [await climb(vex, route, { check: 6 }), asking, await cut(vex, {}, { split: ONE_OF_EACH, carcass })];
  for (const roll of rolls) await expect(undo(vex, roll)).rejects.toThrow('Only the GM');
  await sync(gm, vex);
  for (const roll of rolls.toReversed()) await undo(gm, roll);
  await sync(gm, vex);
  expect(JSON.stringify(await vex.entries('player'))).not.toMatch(/Live wires|as chain/);
});

test('a settlement moves a climber only if that roll is their latest, and goes with its roll', async () => {
  const [gm, vex] = await newTable(['Vex']);
  const route = await revealedRoute(gm, [{ ...BLANK_HAZARD, name: 'Glue', penalty: 'held' }], { length: 100 });
  await sync(gm, vex);
  const [fall, next] = [await climb(vex, route, { check: 6, quarters: 2 }), await climb(vex, route, { check: 1 })];
  await sync(gm, vex);
  expect(await confirm(gm)).toBe(2);
  const footing = async () => (await gm.thing('perch', `${vex.me}-${route}`))?.footing;
  expect([await footing(), (await asItReads(gm, fall)).outcome]).toEqual(['finished', 'stuck']);
  await undo(gm, next);
  expect(await footing()).toBe('stuck');
  await undo(gm, fall);
  expect([await footing(), await gm.read((reader) => readHazards(reader, route), 'player')]).toEqual([undefined, []]);
});

test('what the prep cannot answer stays waiting, and the GM’s own word outranks an earlier settlement', async () => {
  const [gm, vex] = await newTable(['Vex']);
  const carcass = await revealedCarcass(gm);
  await sync(gm, vex);
  const entry = await cut(vex, {}, { split: { questions: 2, major: 0 }, carcass });
  for (const question of ['AC', 'Smell']) await ask(vex, entry, question);
  await sync(gm, vex);
  const [armour] = await waitingOn(gm);
  expect(await confirm(gm)).toBe(1);
  const [smell, ...others] = await waitingOn(gm);
  expect([smell.proposal, others]).toEqual([undefined, []]);
  await gm.act((journal) => settleByHand(journal, { ...smell, proposal: 'Ozone' }));
  await gm.act((journal) => settleByHand(journal, { ...armour, proposal: 'as plate' }));
  await sync(gm, vex);
  for (const thing of [await vex.thing('findings', entry.id), await vex.thing('guide', 'drone')]) {
    expect(thing.answers.map(({ answer }) => answer)).toEqual(['as plate', 'Ozone']);
  }
});

test('a player’s own route and carcass wait for nobody, and a GM’s phone without the prep works nothing out', async () => {
  const [gm, vex] = await newTable(['Vex']);
  const [route, carcass] = [await revealedRoute(gm, [WIRES]), await revealedCarcass(gm)];
  await sync(gm, vex);
  await climb(vex, BLANK_ROUTE);
  await cut(vex, {}, { split: ONE_OF_EACH, carcass: { name: '', type: 'toaster' } });
  await climb(vex, route);
  await cut(vex, {}, { split: ONE_OF_EACH, carcass });
  const newGm = await join(newPhone({ seed: 9 }), vex, { sealing: false });
  expect((await waitingOn(newGm)).map(({ kind, proposal }) => [kind, proposal])).toEqual([
    ['climb', undefined],
    ['major', undefined],
  ]);
});

const GLUE = { ...BLANK_HAZARD, name: 'Glue', penalty: 'held' };

test.each([
  [
    'the route is removed',
    ({ gm, route }) => gm.act((journal) => editRoute(journal, route, { set: { removed: true } })),
  ],
  ['the climber is removed', ({ gm, vex }) => gm.act((journal) => removeCharacter(journal, vex.me))],
  ['the climber has crossed another route', ({ vex }) => climb(vex, BLANK_ROUTE, { check: 1 })],
])('a settlement strands nobody once %s', async (_, moveOn) => {
  const [gm, vex] = await newTable(['Vex']);
  const route = await revealedRoute(gm, [GLUE], { length: 100 });
  await sync(gm, vex);
  const fall = await climb(vex, route, { check: 6, quarters: 2 });
  await sync(gm, vex);
  await moveOn({ gm, vex, route });
  await sync(gm, vex);
  expect(await confirm(gm)).toBe(1);
  await sync(gm, vex);
  expect((await asItReads(vex, fall)).stings).toMatchObject([{ name: 'Glue' }]);
  expect(await vex.read((reader) => reader.list('perch'))).toEqual([]);
});

test('a cut is settled from its prep after its carcass and its cutter are removed', async () => {
  const [gm, vex] = await newTable(['Vex']);
  const carcass = await revealedCarcass(gm);
  await sync(gm, vex);
  const entry = await cut(vex, { major: 10 }, { split: ONE_OF_EACH, carcass });
  await ask(vex, entry, 'AC');
  await sync(gm, vex);
  await gm.act((journal) => removeCarcass(journal, carcass.id));
  await gm.act((journal) => removeCharacter(journal, vex.me));
  expect(await confirm(gm)).toBe(2);
  expect([await carried(gm, vex.me), await gm.read((reader) => reader.list('haul', 'ground'))]).toMatchObject([
    0,
    [{ name: 'rivet gun' }],
  ]);
});

test('a fall that the GM makes worse adds only the difference to harm that is already on the sheet', async () => {
  const [gm, vex] = await newTable(['Vex']);
  const route = await revealedRoute(gm, [], { length: 100 });
  await sync(gm, vex);
  const fall = await climb(vex, route, { check: 6, quarters: 2, fallDamage: 1 });
  await vex.act((journal) => tickOff(journal, { entry: fall.id, who: vex.me }));
  await sync(gm, vex);
  const [item] = await waitingOn(gm);
  await gm.act((journal) =>
    settleByHand(journal, { ...item, proposal: { ...item.proposal, damage: fall.data.damage + 3 } }),
  );
  await sync(gm, vex);
  const wounds = await vex.read((reader) => readWounds(reader, vex.clock));
  expect(wounds).toMatchObject([{ harms: [{ damage: 3 }] }]);
});

test.each([true, false])('a wreck that a player cuts follows the GM’s prep (sealed: %s)', async (sealing) => {
  const [gm, vex] = await newTable(['Vex'], { sealing });
  gm.me = vex.me;
  const id = await readyMachine(gm, { health: 1 });
  await sync(gm, vex);
  await run(gm, id, { breakdown: 6, table: 1 });
  await sync(gm, vex);
  await gm.act(async (journal) => saveType(journal, 'forge', DRONE));
  await sync(gm, vex);
  const carcass = await vex.act((journal) => carcassOfWreck(journal, id));
  const entry = await cut(vex, { major: 10 }, { split: ONE_OF_EACH, carcass });
  await ask(vex, entry, 'AC');
  await sync(gm, vex);
  expect(await confirm(gm)).toBe(sealing ? 0 : 2);
  await sync(gm, vex);
  expect(await vex.thing('findings', entry.id)).toMatchObject({
    major: { component: 'rivet gun' },
    answers: [{ answer: 'as chain' }],
  });
});

test('a sealed phone that takes the GM’s seat shows no secret, and its seals still work', async () => {
  const [gm, vex] = await newTable(['Vex'], { sealing: true });
  const route = await revealedRoute(gm, [WIRES, { ...BLANK_HAZARD, name: SECRET }]);
  await revealedCarcass(gm, BLANK_STATBLOCK);
  await gm.act(async (journal) => saveType(journal, 'drone', { ...DRONE, facts: [{ label: 'HD', value: SECRET }] }));
  await sync(gm, vex);
  await vex.act((journal) => takeSeat(journal, { sealing: true }));
  await sync(vex, gm);
  expect((await climb(vex, route, { check: 1 })).data.stings).toMatchObject([{ name: 'Live wires' }]);
  const entry = await cut(vex, { major: 10 }, { split: ONE_OF_EACH, carcass: { name: '', type: 'drone' } });
  expect(entry.data.major.component).toBe('rivet gun');
  expect(JSON.stringify([await vex.entries(), await vex.cache(), await waitingOn(vex)])).not.toContain(SECRET);
});

test('a GM’s phone without the prep neither seals a route as keyless nor settles a cut by the stock table', async () => {
  const [gm, vex] = await newTable(['Vex']);
  const route = await revealedRoute(gm, [WIRES]);
  await revealedCarcass(gm);
  await sync(gm, vex);
  const newGm = await join(newPhone({ seed: 9 }), vex, { sealing: true });
  await sync(newGm, vex);
  await climb(vex, route, { check: 1 });
  await cut(vex, {}, { split: ONE_OF_EACH, carcass: { name: '', type: 'drone' } });
  await sync(newGm, vex);
  expect((await waitingOn(newGm)).map(({ proposal }) => proposal)).toEqual([undefined, undefined]);
});

test('with no GM’s phone, only a route that came out of someone’s prep waits', async () => {
  const vex = await start(newPhone(), sheetOf('Vex'));
  const moth = await join(newPhone({ seed: 2 }), vex, sheetOf('Moth'));
  const open = (await climb(vex, BLANK_ROUTE, { check: 1 })).data.route.id;
  const prepared = await revealedRoute(vex, []);
  await sync(vex, moth);
  const checks = [await climb(moth, open, { check: 1 }), await climb(moth, prepared, { check: 1 })];
  expect(checks.map(({ data }) => data.provisional)).toEqual([false, true]);
});

test('a player can note what the GM said to a waiting question, which spends no other', async () => {
  const [gm, vex] = await newTable(['Vex']);
  const carcass = await revealedCarcass(gm);
  await sync(gm, vex);
  const entry = await cut(vex, {}, { split: { questions: 1, major: 0 }, carcass });
  await ask(vex, entry, 'Smell');
  await vex.act((journal) =>
    recordAnswer(journal, { dissection: entry.id, type: 'drone', question: 'Smell', answer: 'Ozone' }),
  );
  await sync(gm, vex);
  expect([await waitingOn(gm), (await gm.thing('findings', entry.id)).answers]).toMatchObject([
    [],
    [{ answer: 'Ozone' }],
  ]);
});

test('the GM can undo an overruling after a code has carried it', async () => {
  const [gm, vex] = await newTable(['Vex']);
  const entry = await cut(vex, { major: 5 }, { split: ONE_OF_EACH });
  await sync(gm, vex);
  await gm.act((journal) => ruleOnMajor(journal, entry, { result: 'crushed', text: 'It bites back' }));
  await sync(gm, vex);
  await undo(
    gm,
    (await gm.entries()).find(({ kind }) => kind === 'ruling'),
  );
  await sync(gm, vex);
  expect((await asItReads(vex, entry)).major).toEqual(entry.data.major);
});

test('a code offers what it reveals, except what it also cuts up or removes', async () => {
  const [gm, vex] = await newTable(['Vex']);
  gm.me = vex.me;
  const [gone] = [await revealedRoute(gm, []), await revealedRoute(gm, [], { name: 'The flue' })];
  await cut(gm, {}, { carcass: await revealedCarcass(gm) });
  await gm.act((journal) => editRoute(journal, gone, { set: { removed: true } }));
  const { added } = await readFrom(vex, gm);
  expect(discoveriesIn(added).map(({ label }) => label)).toEqual(['Climb The flue']);
});

test('the GM can clear a question that was answered aloud, without typing', async () => {
  const [gm, vex] = await newTable(['Vex']);
  const carcass = await revealedCarcass(gm);
  await sync(gm, vex);
  const entry = await cut(vex, {}, { split: { questions: 1, major: 0 }, carcass });
  await ask(vex, entry, 'Smell');
  await sync(gm, vex);
  const [smell] = await waitingOn(gm);
  await gm.act((journal) => settleByHand(journal, { ...smell, proposal: '' }));
  await sync(gm, vex);
  expect([await waitingOn(gm), await waitingOn(vex)]).toEqual([[], []]);
  const pages = await vex.read((reader) => reader.list('guide'), 'player');
  expect(pages.map(withFactsOnly)).toEqual([undefined]);
});

test.each(['component', 'crushed'])(
  'a result that a player notes (%s) counts at once, as their note, and still waits for the GM',
  async (result) => {
    const [gm, vex] = await newTable(['Vex']);
    const carcass = await revealedCarcass(gm);
    await sync(gm, vex);
    vex.view = 'player';
    const entry = await cut(vex, { major: 10 }, { split: { questions: 0, major: 2 }, carcass });
    await vex.act((journal) => ruleOnMajor(journal, entry, { result, text: 'As the GM said' }));
    const isCrushed = async () => (await vex.thing('character', vex.me)).crushedHand;
    expect([await isCrushed(), await carried(vex)]).toEqual([result === 'crushed', Number(result === 'component')]);
    expect(wordsOf((await vex.entries()).at(-1), asWritten).headline).toBe('Vex noted the GM’s word: As the GM said');
    await sync(gm, vex);
    expect(await waitingOn(gm)).toMatchObject([{ noted: { result }, proposal: { component: 'rivet gun' } }]);
    await confirm(gm);
    await sync(gm, vex);
    const names = (await vex.read((reader) => reader.list('haul', vex.me))).map(({ name }) => name);
    expect([names, await isCrushed(), await waitingOn(gm)]).toEqual([['rivet gun'], false, []]);
  },
);
