import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../../src/rules/arithmetic';
import { FEATS, ROUTE_KINDS, whatWouldHelp } from '../../../src/rules/climbing/climb-chance';
import { check } from '../../../src/rules/climbing/climb-check';
import { DIRECTIONS, formatFeet } from '../../../src/rules/climbing/climbing';
import { BLANK_HAZARD, PENALTIES } from '../../../src/rules/climbing/hazards';
import { finishingOf, stakesOf } from '../../../src/rules/climbing/stakes';
import { EXAMPLE_HAZARDS } from '../../../src/rules/climbing/stock-hazards';
import { resolve } from '../../../src/rules/dice/dice';
import { DEFAULT_HOUSE } from '../../../src/rules/house';

const situations = fc
  .record({
    kind: fc.constantFrom(...ROUTE_KINDS),
    direction: fc.constantFrom(...DIRECTIONS),
    length: fc.integer({ min: 1, max: 10_000 }),
    legs: fc.integer({ min: 1, max: 12 }),
    roped: fc.boolean(),
    covered: fc.integer({ min: 0, max: 99 }),
    climb: fc.integer({ min: 0, max: 6 }),
    crawl: fc.integer({ min: 0, max: 6 }),
    penalty: fc.constantFrom(...PENALTIES),
  })
  .map(({ covered, climb, crawl, penalty, ...stance }) => ({
    stance: { ...stance, position: (stance.length * covered) / 100 },
    chances: {
      climb: FEATS[stance.kind].includes('climb') ? climb : null,
      crawl: FEATS[stance.kind].includes('crawl') ? crawl : null,
    },
    hazards: [{ ...BLANK_HAZARD, penalty }],
  }));

function rolled(stance, chances, hazards, d6, d4) {
  const dice = ({ purpose, count }) => Array(count).fill({ check: d6, quarters: d4 }[purpose] ?? 2);
  return resolve(check(stance, chances, hazards), dice).outcome;
}

test('the drawn stakes match the resolver for every d6 and d4', () => {
  fc.assert(
    fc.property(situations, ({ stance, chances, hazards }) => {
      const { faces, failures } = stakesOf(stance, chances, hazards);
      for (const d6 of range(1, 6)) {
        for (const d4 of range(1, 4)) {
          const drawn = failures.find(({ slip }) => slip === faces[d6 - 1])?.landings[d4 - 1];
          expect(rolled(stance, chances, hazards, d6, d4)).toMatchObject(drawn ?? { outcome: 'passed' });
        }
      }
    }),
  );
});

test('the chance of finishing is that of passing every leg that the resolver needs', () => {
  fc.assert(
    fc.property(situations, ({ stance, chances }) => {
      const { faces } = stakesOf(stance, chances);
      const { finishChance } = finishingOf(stance, () => chances);
      let [legs, now] = [0, { position: stance.position }];
      for (; now.footing !== 'finished'; legs++)
        now = rolled({ ...stance, position: now.position }, { climb: 6, crawl: 6 }, [], 1, 1);
      expect(finishChance.valueOf()).toBeCloseTo((faces.filter((face) => face === 'passed').length / 6) ** legs, 12);
    }),
  );
});

test('a position never leaves the route', () => {
  const checks = fc.array(fc.tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 4 })), {
    minLength: 1,
    maxLength: 30,
  });
  fc.assert(
    fc.property(situations, checks, ({ stance, chances, hazards }, dice) => {
      let { position } = stance;
      for (const [d6, d4] of dice) {
        const landing = rolled({ ...stance, position }, chances, hazards, d6, d4);
        for (const feet of [landing.position, landing.reached, landing.fall]) {
          expect(feet).toBeGreaterThanOrEqual(0);
          expect(feet).toBeLessThanOrEqual(stance.length);
        }
        position = landing.footing === 'finished' ? 0 : landing.position;
      }
    }),
  );
});

const SHAFT = { kind: 'climb', direction: 'up', length: 100, legs: 1, position: 0, roped: false };
const example = (name) => EXAMPLE_HAZARDS.filter((hazard) => hazard.name === name);

test.each([
  ['Hungry gears', false, { fall: 25, position: 50, footing: 'stuck', stings: [{ damage: 2 }] }],
  ['Rotten anchors', true, { fall: 75, position: 0, footing: 'start' }],
  ['Weeping sealant', false, { fall: 0, position: 75, footing: 'stuck' }],
  ['Things in the walls', false, { fall: 75, stings: [{ damage: null }] }],
])('%s changes or adds to a failure', (name, roped, expected) => {
  expect(rolled({ ...SHAFT, roped }, { climb: 4, crawl: null }, example(name), 6, 3)).toMatchObject(expected);
});

test('only a key that bites on every check bites on a pass', () => {
  const { stings } = rolled(
    SHAFT,
    { climb: 4, crawl: null },
    [...example('Live wires'), ...example('Hungry gears')],
    1,
    1,
  );
  expect(stings.map(({ hazard }) => hazard.name)).toEqual(['Live wires']);
});

test('help is offered only where it would raise the chance', () => {
  const given = {
    kind: 'climb',
    poor: false,
    str: 10,
    dex: 10,
    climbSkill: 'none',
    crawlSkill: 'none',
    line: true,
    studied: true,
    slots: 6,
    handFull: false,
    dark: false,
    hostile: false,
    modifiers: [],
  };
  expect(whatWouldHelp(given, DEFAULT_HOUSE)).toEqual([{ remedy: 'slots', from: 5, to: 6 }]);
  expect(whatWouldHelp(given, { ...DEFAULT_HOUSE, extremes: 'never-certain' })).toEqual([]);
});

test('feet are never rounded up to a whole number that was not reached', () => {
  expect([14.985, 15, 82.39, 9990, 10 / 3].map(formatFeet)).toEqual([
    '14.9 ft',
    '15 ft',
    '82.4 ft',
    '9,990 ft',
    '3.33 ft',
  ]);
});
