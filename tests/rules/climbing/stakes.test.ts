import fc from 'fast-check';
import Fraction from 'fraction.js';
import { expect, test } from 'vitest';
import { range, sum } from '../../../src/rules/arithmetic';
import { FEATS, ROUTE_KINDS } from '../../../src/rules/climbing/climb-chance';
import { check } from '../../../src/rules/climbing/climb-check';
import { DIRECTIONS, placedModifiers } from '../../../src/rules/climbing/climbing';
import { BITES, BLANK_HAZARD, PENALTIES } from '../../../src/rules/climbing/hazards';
import { biteOdds, finishingOf, stakesOf } from '../../../src/rules/climbing/stakes';
import { resolve } from '../../../src/rules/dice/dice';

// Everything is in tens of feet, so that keys often lie just where a leg or a fall ends.
const tens = (most) => fc.integer({ min: 0, max: most }).map((count) => count * 10);
const keys = fc.array(
  fc.record({
    bites: fc.constantFrom(...BITES),
    place: fc.option(fc.tuple(tens(12), tens(3)).map(([from, more]) => [from, from + more])),
    effect: fc.oneof(
      fc.record({ chance: fc.option(fc.integer({ min: 1, max: 5 })) }),
      fc.record({ modifier: fc.integer({ min: -2, max: 2 }), penalty: fc.constantFrom(...PENALTIES) }),
    ),
  }),
  { minLength: 1, maxLength: 3 },
);
const scenes = fc
  .record({
    kind: fc.constantFrom(...ROUTE_KINDS),
    direction: fc.constantFrom(...DIRECTIONS),
    legs: fc.integer({ min: 1, max: 3 }),
    position: tens(11),
    roped: fc.boolean(),
    base: fc.record({ climb: fc.integer({ min: 1, max: 5 }), crawl: fc.integer({ min: 1, max: 5 }) }),
    keys,
  })
  .map(({ base, keys: given, ...stance }) => ({
    stance: { ...stance, length: 120 },
    base,
    hazards: given.map(({ effect, ...key }) => ({ ...BLANK_HAZARD, ...key, ...effect })),
  }));

/** Each fiftieth of a foot from one position to another, as feet from the foot or the mouth. */
function spots({ kind, direction, length }, from, to) {
  const [first, last] = [Math.ceil(Math.min(from, to) * 50 - 1e-6), Math.floor(Math.max(from, to) * 50 + 1e-6)];
  return range(first, last).map((step) => (kind !== 'tunnel' && direction === 'down' ? length - step / 50 : step / 50));
}
const touches = ({ place }, some) => !place || some.some((spot) => spot >= place[0] && spot <= place[1]);

function chancesWith({ kind }, base, modifiers) {
  const chance = (feat) => (FEATS[kind].includes(feat) ? Math.max(0, Math.min(6, base[feat] + sum(modifiers))) : null);
  return { climb: chance('climb'), crawl: chance('crawl') };
}

function walkedChances(stance, base, hazards) {
  const stretch = spots(stance, stance.position + 0.02, Math.min(120, stance.position + 120 / stance.legs));
  const applying = hazards.filter((key) => key.place && touches(key, stretch));
  return chancesWith(
    stance,
    base,
    applying.map(({ modifier }) => modifier),
  );
}

function rolled(stance, chances, hazards, faces) {
  const dice = ({ purpose, count }) => Array(count).fill(faces[purpose] ?? 1);
  return resolve(check(stance, chances, hazards), dice).outcome;
}

test('the stakes of placed keys agree with every roll of the d6, the d4 and a key’s own die', () => {
  fc.assert(
    fc.property(scenes, ({ stance, base, hazards }) => {
      const chances = walkedChances(stance, base, hazards);
      const { faces, failures, worst } = stakesOf(stance, chances, hazards);
      const bites = hazards.map(() => 0);
      const falls = [];
      for (const [d6, d4] of range(1, 6).flatMap((one) => range(1, 4).map((other) => [one, other]))) {
        const landing = rolled(stance, chances, hazards, { check: d6, quarters: d4 });
        const drawn = failures.find(({ slip }) => slip === faces[d6 - 1])?.landings[d4 - 1];
        expect(landing).toMatchObject(drawn ?? { outcome: 'passed' });
        falls.push(landing.fall);

        const fall = landing.outcome === 'passed' ? [] : spots(stance, landing.reached, landing.position);
        const ahead = spots(stance, stance.position + 0.02, landing.reached);
        const point = landing.outcome === 'passed' ? [] : spots(stance, landing.reached - 0.01, landing.reached + 0.01);
        const path = { failure: [...fall, ...point], always: [...fall, ...point, ...ahead] };
        const met = hazards.filter((key) => path[key.bites].length > 0 && touches(key, path[key.bites]));
        expect(landing.stings.map(({ hazard }) => hazard)).toEqual(met);

        for (const keyChance of range(1, 6)) {
          const { stings } = rolled(stance, chances, hazards, { check: d6, quarters: d4, keyChance });
          for (const { hazard } of stings) bites[hazards.indexOf(hazard)]++;
        }
      }
      expect(worst?.fall ?? 0).toBe(Math.max(...falls));
      expect(hazards.map((key) => biteOdds(key, stance, chances, hazards).toFraction())).toEqual(
        bites.map((count) => new Fraction(count, 144).toFraction()),
      );
    }),
    { numRuns: 150 },
  );
});

test('the chance of finishing past placed modifiers is the share of all runs of faces that finish', () => {
  fc.assert(
    fc.property(scenes, ({ stance, base, hazards }) => {
      function finishing(from) {
        const ends = range(1, 6).map((d6) => rolled(from, walkedChances(from, base, hazards), [], { check: d6 }));
        return ends
          .filter(({ outcome }) => outcome === 'passed')
          .map(({ footing, position }) => (footing === 'finished' ? new Fraction(1) : finishing({ ...from, position })))
          .reduce((total, share) => total.add(share.div(6)), new Fraction(0));
      }
      const modifiersAt = (leg) => placedModifiers(hazards, leg).map(({ modifier }) => modifier);
      const { finishChance } = finishingOf(stance, (leg) => chancesWith(leg, base, modifiersAt(leg)));
      expect(finishChance.toFraction()).toBe(finishing(stance).toFraction());
    }),
    { numRuns: 60 },
  );
});

const SHAFT = { kind: 'climb', direction: 'down', length: 100, legs: 1, position: 0, roped: false };

test('a key changes only a failure that happens at its place', () => {
  const gears = { ...BLANK_HAZARD, penalty: 'caught', place: [70, 80] };
  const [{ landings }] = stakesOf(SHAFT, { climb: 4, crawl: null }, [gears]).failures;
  expect(landings.map(({ outcome }) => outcome)).toEqual(['fell-and-stuck', 'fell', 'fell', 'fell']);
});

test('a face is not said to jam where every fall reaches the floor', () => {
  const { faces } = stakesOf({ ...SHAFT, kind: 'pipe', position: 90 }, { climb: 4, crawl: 4 });
  expect(faces.slice(3)).toEqual(['passed', 'fell', 'fell']);
});
