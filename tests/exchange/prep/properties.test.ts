import fc from 'fast-check';
import { expect, test } from 'vitest';
import { recast } from '../../../src/exchange/prep/corrections/recast';
import { readNotes } from '../../../src/exchange/prep/read';
import { writeNotes } from '../../../src/exchange/prep/write';
import { hasOverlongField } from '../../../src/log/entry';
import { PLAN_KINDS } from '../../../src/log/things/plans';

const RUNS = { numRuns: Number(process.env.RUNS ?? 600) };

const STARTS = ['', '', '', '# ', '## ', '### ', '- ', '> ', '1. ', '2.1 ', '2.2 ', 'Room 3: ', '## 4) ', '  ', '| '];
const OPENINGS = ['| Name | HD |\n| ', '| Room | Contents |\n| 2 | ', 'Loot (d4):\n1. ', 'Flue: 90 ft up\n', 'Two '];
const PHRASES =
  `HD 3|AC 5 [14]|4 HP|Att 1d6|Purpose:|Major:|Major 1-10: crushed|Type:|(gun drone)|120ft up|60' tunnel|12 m down|pipe
|dark|2 legs|1d6 on failure|on every check|-1|no fall|Health 3|Health 9|Frog squeezer|demon core|henge|Fed by:|Gives:|Size: 4
|Role: engine|->|Level 2|[note]|[carcass]|[route]|[machine]|[type]|[level]|**|*|_|\\|(|)|[|](|#|&amp;|---`.split(
    /\n?\|/,
  );
const JOINTS = [' ', ' ', ' ', ', ', '. ', ': ', '; ', ' - ', ' | '];

/** Notes made of what the reader looks for, in any order, with a word of its own wherever there is an @. */
const notes = fc
  .array(
    fc.tuple(
      fc.constantFrom(...STARTS, ...OPENINGS),
      fc.array(fc.tuple(fc.oneof(fc.constant('@'), fc.constantFrom(...PHRASES)), fc.constantFrom(...JOINTS)), {
        maxLength: 7,
      }),
      fc.boolean(),
    ),
    { maxLength: 10 },
  )
  .map((lines) => {
    const words = [];
    const text = lines
      .map(
        ([start, parts, cut]) =>
          start +
          parts
            .flat()
            .slice(0, cut ? -1 : undefined)
            .join(''),
      )
      .join('\n')
      .replaceAll('@', () => {
        const letters = `${words.length}`.replace(/\d/g, (digit) => 'bcfgjkpqvy'[digit]);
        words.push(`${words.length % 2 ? 'Z' : 'z'}${letters}z`);
        return words.at(-1);
      });
    return { text, words };
  });

/** The reading, after the GM has tapped some kinds. */
function readWithTaps(text, taps) {
  const { levels } = readNotes(text);
  const left = [...taps];
  for (const room of levels.flatMap(({ rooms }) => rooms)) {
    // A link's supply is kept apart from its plan, once it is in a level.
    room.things = room.things.map((plan) => recast(plan, (plan.kind !== 'machine' && left.shift()) || plan.kind));
  }
  return { levels };
}

const taps = fc.array(fc.constantFrom(undefined, ...PLAN_KINDS), { maxLength: 4 });

/** Once written out, a carcass's statblock is its own, since its type is written apart. */
const settled = (levels) =>
  JSON.parse(JSON.stringify(levels, (key, value) => (key === 'apart' || key === 'within' ? undefined : value)));

test('any text is read, and can be written and stored', () => {
  const anything = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ maxLength: 200 }),
    notes.map(({ text }) => text),
  );
  fc.assert(
    fc.property(anything, fc.integer({ min: 1, max: 40 }), (text, times) => {
      const { ok, levels } = readNotes(text.repeat(times));
      expect(ok).toBe(true);
      expect(hasOverlongField(levels)).toBe(false);
      expect(readNotes(writeNotes(levels)).ok).toBe(true);
    }),
    { numRuns: Math.ceil(RUNS.numRuns / 3) },
  );
});

test('no word is lost, whatever kind each thing is said to be', () => {
  fc.assert(
    fc.property(notes, taps, ({ text, words }, chosen) => {
      const kept = JSON.stringify(readWithTaps(text, chosen).levels);
      expect(words.filter((word) => !kept.includes(word))).toEqual([]);
    }),
    RUNS,
  );
});

test('what is written out reads back the same', () => {
  fc.assert(
    fc.property(notes, taps, ({ text }, chosen) => {
      const { levels } = readWithTaps(text, chosen);
      expect(settled(readNotes(writeNotes(levels)).levels)).toEqual(settled(levels));
    }),
    RUNS,
  );
});

test('text typed into any field reads back as it was typed', () => {
  const typed = fc
    .oneof(
      fc.string({ maxLength: 30 }),
      fc.constantFrom(
        ...PHRASES,
        ...STARTS,
        '3 Goblins',
        '%%',
        '<!--',
        '-->',
        '(none)',
        '[[a|b]]',
        '}}',
        'a. b, c: d',
        'Łódź • 鉄',
      ),
    )
    .map((text) => text.replace(/\s+/g, ' ').trim() || 'x');
  fc.assert(
    fc.property(fc.array(typed, { minLength: 5, maxLength: 5 }), ([name, type, label, value, line]) => {
      const statblock = { facts: [{ label: `Its ${label}`, value }], component: line, rows: null };
      const key = {
        name: label,
        text: value,
        bites: 'always',
        modifier: -2,
        damage: '4d6kh3+1',
        penalty: 'caught',
        place: [20, 30],
        chance: null,
      };
      const conditions = { poor: false, line: true, dark: false, hostile: false };
      const shape = { kind: 'pipe', direction: 'down', length: 1200, legs: 3, ...conditions };
      const card = { role: 'engine', purpose: value, size: 4, power: 'star', gives: ['heat'], unstoppable: false };
      const things = [
        { kind: 'note', name, note: [line, value] },
        { kind: 'carcass', name, type, statblock, apart: true, note: [line] },
        { kind: 'route', name, shape, keys: [key], note: [line] },
        { kind: 'machine', name: `${name} rig`, card, works: { health: 0, good: line }, fedBy: '', note: [line] },
      ];
      const rooms = [
        { label: '', things },
        { label: '2.1', things: things.toReversed() },
      ];
      const levels = [{ name, rooms, types: [{ name: type, statblock }] }];
      expect(readNotes(writeNotes(levels)).levels).toEqual(levels);
    }),
    RUNS,
  );
});

test.each([
  ...['(', '[', '*', '\\', ' ', '1', '1.', 'a', ':', '->', '> ', '|', '-'],
  ...['HD 3 ', 'a: b, ', '10 ft ', '1d6 on failure ', 'x. ', 'Aa, \n', '[a](', '**a', 'shaft 9ft up. A: 1d6. '],
])('a megabyte of “%s” comes to an end', (piece) => {
  const { ok, levels, message } = readNotes(piece.repeat(1_000_000 / piece.length));
  if (ok) expect(hasOverlongField(levels)).toBe(false);
  else expect(message).toContain('2,000 things');
});
