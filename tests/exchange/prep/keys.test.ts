import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readNotes } from '../../../src/exchange/prep/read';
import { writeNotes } from '../../../src/exchange/prep/write';
import { BITES, BLANK_HAZARD } from '../../../src/rules/climbing/hazards';

const routeIn = (text) => readNotes(text).levels[0].rooms[0].things[0];
const keysIn = (line) => routeIn(`1. Lift shaft: 80 ft climb down\n${line}`).keys;

test.each([
  ['Live wires: 1d6 at 40 ft, on a failure', { name: 'Live wires', place: [40, 40], bites: 'failure', damage: '1d6' }],
  ['Live wires at 40 ft: 1d6 on every check', { name: 'Live wires', place: [40, 40], bites: 'always', damage: '1d6' }],
  ['Live wires (at 40 ft): 1d6', { name: 'Live wires', place: [40, 40], bites: 'always', damage: '1d6' }],
  ['Live wires at 40 ft, 1d6 on a failure', { name: 'Live wires', place: [40, 40], bites: 'failure', damage: '1d6' }],
  ['Live wires at 40 ft.', { name: 'Live wires', place: [40, 40], bites: 'always' }],
  ['Live wires at 12 m, 1d6', { name: 'Live wires', place: [39, 39], bites: 'always', damage: '1d6' }],
  ['Grease: from 20 to 30 ft, -1', { name: 'Grease', place: [20, 30], bites: 'always', modifier: -1 }],
  ['Grease: -1 between 30 and 20 feet up', { name: 'Grease', place: [20, 30], bites: 'always', modifier: -1 }],
  ['Gas: 20–30 ft, 1d4 on every check', { name: 'Gas', place: [20, 30], bites: 'always', damage: '1d4' }],
  ['Floods 1 time in 6', { name: 'Floods', chance: 1, bites: 'always' }],
  ['Flood: 2d6 on every check, 2 in 6', { name: 'Flood', chance: 2, bites: 'always', damage: '2d6' }],
  ["Steam: a 1-in-2 chance at 60', 1d8", { name: 'Steam', chance: 3, place: [60, 60], bites: 'always', damage: '1d8' }],
])('%s', (line, key) => {
  expect(keysIn(line)).toEqual([{ ...BLANK_HAZARD, ...key }]);
});

test('a key’s place on the route’s own line is not taken for its length', () => {
  const { shape, keys } = routeIn('1. Lift shaft: 80 ft climb down, live wires at 40 ft, 1d6 on a failure');
  expect([shape.length, keys]).toMatchObject([80, [{ place: [40, 40], damage: '1d6' }]]);
});

test.each(['A ledge at 40 ft.', 'Secret door: 2 in 6 to find', 'Wandering monsters: 1 in 6'])(
  '%s is no key',
  (line) => {
    expect(keysIn(line)).toEqual([]);
  },
);

test.each([
  ['Flood: 2d6 on every check, 1 in 10', /must be 1 to 5 in 6/],
  ['Flood: 2d6 on every check, 2 in 6, -1', /cannot go with a modifier/],
  ['Wires: 1d6 on a failure, at 30 ft down', /30 ft from the foot/],
])('%s names its guess', (line, guess) => {
  expect(JSON.stringify(readNotes(`1. Lift shaft: 80 ft climb down\n${line}`).passages)).toMatch(guess);
});

test('a place and a chance are read back from a level saved as text', () => {
  const key = fc.record({
    bites: fc.constantFrom(...BITES),
    damage: fc.constantFrom('', '2d6'),
    place: fc.option(fc.tuple(fc.nat(5000), fc.nat(2)).map(([from, more]) => [from, from + more * 1000])),
    chance: fc.option(fc.integer({ min: 1, max: 5 })),
  });
  fc.assert(
    fc.property(key, (fields) => {
      const { levels } = readNotes('1. Lift shaft: 9000 ft climb down');
      const keys = [{ ...BLANK_HAZARD, name: 'Wires', text: 'They spark at 10 ft, 1 in 6.', ...fields }];
      levels[0].rooms[0].things[0].keys = keys;
      expect(routeIn(writeNotes(levels))).toMatchObject({ shape: { length: 9000 }, keys });
    }),
  );
});
