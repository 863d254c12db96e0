import { describe, expect, test } from 'vitest';
import { readNotes } from '../../../src/exchange/prep/read';
import { SAMPLE_NOTES } from '../../../src/exchange/prep/sample';
import { writeNotes } from '../../../src/exchange/prep/write';
import { planName } from '../../../src/log/things/plans';

const thingsIn = (text, options) => readNotes(text, options).passages.flatMap(({ things }) => things);
const first = (text) => thingsIn(text)[0];
const factsIn = (text) =>
  first(text)
    .statblock.facts.map(({ label, value }) => `${label}=${value}`)
    .join(' | ');

function outline(text, options) {
  return readNotes(text, options).levels.flatMap(({ name, rooms }) => [
    ...(name ? [`# ${name}`] : []),
    ...rooms.flatMap(({ label, things }) => things.map((thing) => `${label} ${thing.kind} ${planName(thing)}`.trim())),
  ]);
}

describe('levels and rooms', () => {
  test.each(['# The Sump', '## The Sump ##', 'The Sump\n========', '**The Sump**', 'The Sump', '\ufeff#The Sump\r'])(
    '%j heads a level',
    (heading) => expect(outline(`${heading}\n1. Hall: wet`)).toEqual(['# The Sump', '1 note Hall']),
  );

  test.each([
    ['3. Hall', '3'],
    ['3) Hall', '3'],
    ['3: Hall', '3'],
    ['3 - Hall', '3'],
    ['3\tHall', '3'],
    ['(3) Hall', '3'],
    ['#3 Hall', '3'],
    ['Room 3: Hall', '3'],
    ['- 3. Hall', '3'],
    ['**3. Hall**', '3'],
    ['3. **Hall** of mirrors', '3'],
    ['### 3 Hall', '3'],
    ['2.10 Hall', '2.10'],
    ['B4. Hall', 'B4'],
    ['12a. Hall', '12a'],
  ])('%j is a room', (line, label) => expect(outline(line)).toEqual([`${label} note Hall`]));

  test.each(['3 rats sleep here', '1-2 Rust', '20 ft of rope', '2d6 Rats', '   1. an indented list'])(
    '%j is no room',
    (line) => expect(outline(`7. Hall\n${line}`)).toEqual(['7 note Hall']),
  );

  test.each([
    '1. Hall\nWandering monsters (d4):\n1. Rats\n2. Bats\n3. Cats\n4. Gnats\n2. Pool',
    '1. Hall\nOn the indexKey:\n1. A ring\n2. A key\n2. Pool',
    '1. Hall\nOn the indexKey:\n1. A ring\n2. Pool',
    '## 1. Hall\r\n\r\n1. A ring\r\n2. A key\r\n3. A cup\r\n## 2. Pool',
    'Room 1: Hall\n\nOn the indexKey, behind a row of jars, there are:\n1) A ring\n2) A key\n3) A cup\nRm 2: Pool',
  ])('a numbered list stays in its room: %j', (text) => {
    expect(outline(text)).toEqual(['1 note Hall', '2 note Pool']);
  });

  test('bare numbers that count on are rooms, but one or two count things', () => {
    expect(outline('1 hall\n2 pool\n5 rats\n3 loft')).toEqual(['1 note hall', '2 note pool', '3 note loft']);
    expect(outline('1. Hall\n2 rats\n2. Pool\n3 eels')).toEqual(['1 note Hall', '2 note Pool']);
  });

  test('a table of rooms has a room in each row', () => {
    const table =
      '| Room | Name | Contents |\n|--|--|--|\n| 1 | Gate | Oily |\n| 2a | Flue | 90 ft up |\n| 3 | Eel HD 2 | |';
    const rooms = ['1 note Gate', '2a route Flue', '3 carcass Eel'];
    expect(outline(table)).toEqual(rooms);
    expect(outline(table.replace('Contents', 'At night'))).toEqual(['note | Room | Name | At night |', ...rooms]);
    expect(outline('Room | Contents\n---|---\n1 | Rat HD 1, AC 12')).toEqual(['1 carcass Rat']);
  });

  test('a plain title is a level where the numbers start again', () => {
    expect(outline('SUMP\n1. Gate\n\nATTIC\n1. Dust')).toEqual(['# SUMP', '1 note Gate', '# ATTIC', '1 note Dust']);
  });

  test('headings nest as dungeon, level, room and part', () => {
    const text =
      '# Works\nFor four players.\n## Sump\n### 1. Gate\nOily.\n#### Loot\n9 sp\n### 2. Pool\n## Level 2\n7. Loft';
    expect(outline(text)).toEqual([
      '# Works',
      'note',
      '# Sump',
      '1 note Gate',
      '1 note Loot',
      '2 note Pool',
      '# Level 2',
      '7 note Loft',
    ]);
  });

  test('a room’s description is kept apart from what is in it, and a sentence is no name', () => {
    expect(
      outline(
        '4. Pump room. Knee-deep. Rattler (gun drone) HD 3\n5. Galley - a kerogenator\n6. The floor is a trap. Ouch.',
      ),
    ).toEqual(['4 note Pump room', '4 carcass Rattler', '5 note Galley', '5 machine a kerogenator', '6 note']);
  });
});

describe('statblocks', () => {
  test.each([
    'Eel HD 2, AC 13, ML 7',
    'Eel: HD 2; AC 13; ML 7',
    'Eel (HD 2, AC 13, ML 7)',
    'Eel - HD 2 AC 13 ML 7',
    'Eel hd2,ac13,ML 7',
    'Eel\nHD: 2 | AC: 13 | ML: 7',
    '**Eel**\n**HD** 2, **AC** 13, **ML** 7',
    'Eel HD 2,\nAC 13, ML 7',
    '### Eel\n*Small construct*\n\n* Hit Dice 2\n* Armour Class 13\n* ML 7',
    '## Eel\n| HD | 2 |\n| AC | 13 |\n| ML | 7 |',
    'Eel hd2 ac13 ML 7',
    '> ## Eel\n> - **HD** 2\n> - **AC** 13\n> - **ML** 7',
    '## Eel\n| HD | AC | ML |\n|---|---|---|\n| 2 | 13 | 7 |',
    'Eel\nHD\t2\nAC\t13\nML\t7',
  ])('%j', (text) => {
    expect(outline(text)).toEqual(['carcass Eel']);
    expect(factsIn(text)).toBe('HD=2 | AC=13 | ML=7');
  });

  test('a label needs no meaning, and prose after a fact is not part of its answer', () => {
    const text = 'Eel HD 2, Grumble rating: 7 (of 9). Purpose: unblocks drains. It fears the warden.';
    expect(factsIn(text)).toBe('HD=2 | Grumble rating=7 (of 9) | Purpose=unblocks drains');
    expect(first(text).note).toEqual(['It fears the warden.']);
  });

  test('amid stats, an unknown label needs no colon', () => {
    expect(factsIn('Eel HD 2, AC 4, #AT 2, Save F3')).toBe('HD=2 | AC=4 | Attacks=2 | Save=F3');
  });

  test.each([
    ['Drone 2 HD 3, AC 13', 'Drone 2'],
    ['Drone 2 HD: 3, AC: 13', 'Drone 2'],
    ['Drone 3 HD, AC 13', 'Drone'],
  ])('a number before HD is part of the name only if HD has its own: %s', (text, type) => {
    expect([first(text).type, first(text).note, factsIn(text)]).toEqual([type, [], 'HD=3 | AC=13']);
  });

  test.each(['|---|---|---|\n', '|---|\n', ''])('a table of statblocks ruled %j has a carcass in each row', (rule) => {
    const table = `| Name | HD | AC |\n${rule}| Eel | 2 | 13 |\n| **Moth** | 1 | 9 |`;
    expect(outline(table)).toEqual(['carcass Eel', 'carcass Moth']);
    expect(factsIn(table)).toBe('HD=2 | AC=13');
  });

  test('a trait that speaks of climbing is no route', () => {
    expect(outline('### Eel\n**Armor Class** 13\n\n***Slither.*** It can climb 30 ft up a wall.')).toEqual([
      'carcass Eel',
    ]);
  });

  test.each([
    ['Eel\nNO. APPEARING: 1-4\nHIT DICE: 2', 'NO. APPEARING=1-4 | HD=2'],
    ['Eel\nSKILL 7\nSTAMINA 12', 'SKILL=7 | STAMINA=12'],
  ])('%j keeps its labels', (text, facts) => expect(factsIn(text)).toBe(facts));

  test('counted carcasses are of the singular type', () => {
    expect(thingsIn('1. Four gun drones (HD 3, AC 5)\n2. Gun drone\n3. 2 gun drones')).toMatchObject([
      { name: 'Four gun drones', type: 'gun drone' },
      { type: 'Gun drone' },
      { name: '2 gun drones', type: 'gun drone' },
    ]);
  });

  test('scores may come before their labels', () => {
    expect(factsIn('Moth\n4 HP, 1 Armor, 6 WIL, scorch (d6)')).toBe('HP=4 | Armor=1 | WIL=6 | Attacks=scorch (d6)');
  });

  test('a type that has a statblock, anywhere in the notes or the campaign, needs only naming', () => {
    expect(outline('1. Twin (gun drone)\n2. Gun drone HD 3')).toEqual(['1 carcass Twin', '2 carcass Gun drone']);
    expect(outline('1. Twin (gun drone)', { types: ['Gun drone'] })).toEqual(['1 carcass Twin']);
    expect(outline('1. Twin (gun drone)')).toEqual(['1 note Twin (gun drone)']);
  });

  test('a major table with a gap stays in the note, and says so', () => {
    const [{ things, guesses }] = readNotes('Eel (eel) HD 2\n- Major 1-5: crushed').passages;
    expect(things[0]).toMatchObject({ statblock: { rows: null }, note: ['Major 1-5: crushed'] });
    expect(guesses.join()).toContain('each of 1 to 10');
  });
});

describe('routes', () => {
  test.each([
    ['Well: 40 feet down', 'climb down 40'],
    ['Well 40ft down', 'climb down 40'],
    ['Well (climb, 40’ down)', 'climb down 40'],
    ['## 3. Well\n\n40 ft. down', 'climb down 40'],
    ['Well: a 40-foot ladder', 'climb up 40'],
    ['Well: 1,200 ft crawl', 'tunnel up 1200'],
    ['Well: 12 m down a pipe', 'pipe down 39'],
  ])('%j', (text, expected) => {
    const { name, shape } = first(text);
    expect(`${name}: ${shape.kind} ${shape.direction} ${shape.length}`).toBe(`Well: ${expected}`);
  });

  test.each([
    'Hall: 30ft x 40ft, stairs down',
    'Hall: ceiling 20 ft up',
    'Chest: 50 ft of rope',
    'Font: heals 3 hp',
    'Exits: north -> 2',
  ])('%j is a note', (text) => expect(first(text).kind).toBe('note'));

  test('keys take dice, a modifier and a penalty, and each guess is named', () => {
    const [{ things, guesses }] = readNotes(
      'Flue: 90 ft up, icy, not dark, 3 legs\n- Gears: 2d6+1, -1, no fall. They bite.',
    ).passages;
    expect(things[0].shape).toMatchObject({ kind: 'pipe', hostile: true, dark: false, legs: 3 });
    expect(things[0].keys).toEqual([
      {
        name: 'Gears',
        damage: '2d6+1',
        modifier: -1,
        penalty: 'held',
        bites: 'failure',
        text: 'They bite.',
        place: null,
        chance: null,
      },
    ]);
    expect(guesses).toEqual([expect.stringContaining('“Gears” bites on a failure'), '“icy” counts as hostile.']);
  });

  test.each([
    '. Live wires, 1d6 on a failure',
    '\n\nLive wires 1d6 on a failure',
    '\n- Live wires (1d6 if you fail)',
    '. Live wires - 1d6 damage on failure.',
    '. Live wires deal 1d6 on a failed check.',
    ', Live wires 1d6 on a failure',
    ', Live wires: 1d6 on a failure',
  ])('%j is a key', (key) => {
    expect(thingsIn(`Shaft: 120 ft up, dark${key}`)).toMatchObject([
      { shape: { length: 120, dark: true }, keys: [{ name: 'Live wires', damage: '1d6', bites: 'failure' }], note: [] },
    ]);
  });

  test.each(['1d4 rats nest here.', 'If you fall, the warden hears.', 'There are always 2d6 bats.'])(
    '%j is no key',
    (text) => expect(first(`Shaft: 120 ft up. ${text}`)).toMatchObject({ keys: [], note: [text] }),
  );

  test('dice that count something else are no damage', () => {
    expect(first('Flue: 90 ft up. Nest: 1d6 bats burst out on a failure.').keys[0]).toMatchObject({
      damage: '',
      text: expect.stringContaining('1d6 bats'),
    });
  });
});

describe('machines', () => {
  test.each(['->', '-->', '→', '=>'])('%s links a chain, which is live', (arrow) => {
    const chain = thingsIn(`Demon core (6 HD) ${arrow} boiler ${arrow} Kerogenator, Health 2`);
    expect(chain.map(({ card, fedBy }) => [card.role, fedBy])).toEqual([
      ['core', ''],
      ['engine', 'Demon core'],
      ['machine', 'boiler'],
    ]);
    expect([chain[0].spiritHd, chain[2].works.health]).toEqual([6, 2]);
    expect(chain[1].card.gives).toContain('steam');
  });

  test('a demon-core’s HD are its spirit’s', () => {
    expect(first('Kettle (demon-core, 4 HD, cannot be stopped)')).toMatchObject({
      name: 'Kettle',
      spiritHd: 4,
      card: { role: 'core', unstoppable: true },
      note: [],
    });
  });

  test.each(['frog squeezer', 'The old Frog-squeezer', 'Frog squeezer 2', 'A frog squeezer in the corner'])(
    '%j is one of the twelve',
    (text) => expect(first(text).works.supplies).toContain('poison frogs'),
  );

  test('a role leaves what the machine was said to give', () => {
    expect(first('Mill (Health 3, Gives: light, Role: engine)').card).toMatchObject({
      role: 'engine',
      gives: ['light'],
    });
  });

  test('a source that is named again feeds both chains', () => {
    expect(outline('1. Wheel -> mill\nWheel -> saw')).toEqual(['1 machine Wheel', '1 machine mill', '1 machine saw']);
  });

  test('a loop is broken, and a Health out of range is kept as a note', () => {
    const [one, other] = thingsIn('1. Mill (Health 9, Fed by: Saw)\n2. Saw (Health 1, Fed by: Mill)');
    expect([one.fedBy, other.fedBy].filter(Boolean)).toHaveLength(1);
    expect(one.note).toContain('Health: 9');
  });
});

describe('what players will see', () => {
  test.each([
    ['In the corner stands a war golem (HD 8, AC 18).', 'a war golem', 'corner'],
    ['A clerk waits here, all brass (HD 8, AC 18).', 'Clerk', 'waits here'],
    ['Usher (secretly a spy) HD 8, AC 18', 'Usher', 'secretly a spy'],
    ['Usher - actually the warden HD 8, AC 18', 'Usher', 'the warden'],
    ['Eel (owes money) HD 8, AC 18', 'Eel', 'owes money'],
    ['Eel (poisonous) HD 8, AC 18', 'Eel', 'poisonous'],
    ['Eel HD 8, AC 18, serves the warden', 'Eel', 'serves the warden'],
    ['Eel HD 8, AC 18. Exits: north\nGM note: bluff', 'Eel', 'bluff'],
    ['The Statue Is Really A Golem HD 8, AC 18', 'The Statue', 'Golem'],
    ['Butler aka the killer HD 8, AC 18', 'Butler', 'killer'],
    ['Statue turns out to be a golem HD 8, AC 18', 'Statue', 'golem'],
    ['Beggar [really the warden] HD 8, AC 18', 'Beggar', 'warden'],
    ['Maid (secret cultist) HD 8, AC 18', 'Maid', 'cultist'],
    ['Secretly a mimic HD 8, AC 18', '', 'mimic'],
    ['Eel HD 8, AC 18 (actually a hologram)', 'Eel', 'hologram'],
    ['Eel HD 8, AC 18\nPurpose: secretly spies', 'Eel', 'spies'],
    ['Eel HD 8, AC 18\nTrue identity: the king\nIts secret: he lies\nCarries: a key', 'Eel', 'the king'],
    ['Eel HD 8, AC 18\n> [!secret] Master: the king', 'Eel', 'the king'],
  ])('%j keeps its remark in the note', (text, type, remark) => {
    expect([first(text).type, factsIn(text)]).toEqual([type, 'HD=8 | AC=18']);
    expect(first(text).note.join(' ')).toContain(remark);
  });
});

test.each(['Shaft (actually an illusion): 40 ft down', 'Shaft is really a throat: 40 ft down'])(
  '%j is only a shaft to the players',
  (text) => expect(first(text).name).toBe('Shaft'),
);

test('what is confided after a key is no part of its text', () => {
  expect(first('Shaft: 60 ft up\nWires: 1d6 on failure. They hum. The warden secretly cut them.')).toMatchObject({
    keys: [{ text: 'They hum.' }],
    note: ['The warden secretly cut them.'],
  });
});

describe('files from other apps', () => {
  test('a second title, an alias and the page behind a link are kept', () => {
    const { type, note } = first('---\ntitle: Pests\naliases: [Wriggler]\n---\n# [[The warden|Eel]]\nHD 2');
    expect([type, note]).toEqual(['Eel', ['Title: Pests', 'Aliases: Wriggler', 'See The warden']]);
  });

  test.each([
    '--- \nname: Eel\nhit_dice: 2\nac: 13\nlayout: monster\n--- \n',
    '# Eel\nIt lives in drains.\n\n```statblock\nname: Eel\nhit_dice: 2\nac: 13\n```',
    '## Eel\nIt lives in drains.\n### Stats\nHD 2, AC 13',
    '<h2>Eel</h2>\n<p><b>HD</b> 2, <b>AC</b> 13</p>',
    '## Eel\n| Stat | Value |\n|--|--|\n| **HD** | 2 |\n| **AC** | 13 |',
  ])('%j is one named monster', (text) => {
    expect([outline(text), factsIn(text)]).toEqual([['carcass Eel'], 'HD=2 | AC=13']);
  });

  test('comments, and front matter that is not bookkeeping, stay in a note', () => {
    const { note } = first('---\nsummary: a pest\ntags: [x]\n---\n## Eel\nHD 2 %%too weak%%\n<!-- see\npage 3 -->');
    expect(note).toEqual(['Summary: a pest', 'too weak', 'see page 3']);
  });
});

test.each([
  ['Four gun drones HD 3', 4],
  ['Gun drone x3 HD 3', 3],
  ['Gun drone (2) HD 3', 2],
  ['1d6 gun drones HD 3', 6],
])('%j is a group, and is written out as one', (text, count) => {
  expect(first(writeNotes(readNotes(text).levels))).toMatchObject({
    count,
    type: expect.stringMatching(/^gun drone$/i),
  });
});

test('a machine that is not set up says so in words, and a chain uses one that is keyed later', () => {
  const things = thingsIn('1. Boiler -> Press (Health 2)\nNot set up.\n2. Boiler (Health 4)');
  expect(things).toMatchObject([{ fedBy: 'Boiler', works: { needsSetUp: true } }, { works: { health: 4 } }]);
});

test('the sample has every kind, and says that it holds secrets when written out', () => {
  expect(new Set(thingsIn(SAMPLE_NOTES).map(({ kind }) => kind)).size).toBe(4);
  expect(writeNotes(readNotes(SAMPLE_NOTES).levels)).toMatch(/^GM only: .*secrets/);
});

test('2,000 things and 1 MB are read, and more is refused', () => {
  const rooms = (count) => Array.from({ length: count }, (_, at) => `${at + 1}. Hall`).join('\n');
  expect(thingsIn(rooms(2000))).toHaveLength(2000);
  expect(readNotes(rooms(2001)).message).toContain('2,000 things');
  expect(first('word '.repeat(200_000)).note.join(' ').split(' ')).toHaveLength(200_000);
  expect(readNotes('a\n'.repeat(60_001)).message).toContain('60,000 lines');
  expect(readNotes('é'.repeat(600_000)).message).toContain('1 MB');
});

describe('a thing that has only AC and hit points', () => {
  test.each([
    'Door (AC 15, 20 hp)',
    'Rusted portcullis: AC 19, HP 30, damage threshold 10',
    'The door to the vault is locked (AC 15, 20 hp).',
    'Behind the tapestry is an iron grate (AC 19, 18 hp).',
    'Pump room. Knee-deep. Two oak doors (AC 15, 20 hp)',
    'Iron door\nAC 15\nHP 20',
  ])('is a note, with all its words, if it is a fixture: %j', (text) => {
    const things = thingsIn(`1. ${text}`);
    expect(things.map(({ kind }) => kind)).toEqual(['note']);
    expect([things[0].name, ...things[0].note].join(' ').match(/\w+/g)).toEqual(text.match(/\w+/g));
  });

  test.each(['Door (AC 15, 20 hp)', '- Door: AC 15, 20 hp'])('adds nothing to the carcass above it: %j', (line) => {
    const text = `1. Gun drone HD 3\n${line}`;
    expect([thingsIn(text).map(({ kind }) => kind), factsIn(text)]).toEqual([['carcass', 'note'], 'HD=3']);
  });

  test.each([
    'Gun drone (AC 15, 20 hp)',
    'Door warden (AC 15, 20 hp)',
    'Warden of the iron gate (AC 15, 20 hp)',
    'A locked door. Gun drone (AC 15, 20 hp)',
    'Door (mimic) AC 12, 58 hp',
    'Animated chain (AC 15, 20 hp)',
    'Door (HD 4, AC 15, 20 hp)',
    'Chest (AC 12, 58 hp, bite 1d8)',
    '[carcass] Door (AC 15, 20 hp)',
  ])('is otherwise a carcass: %j', (text) => expect(thingsIn(`1. ${text}`).at(-1).kind).toBe('carcass'));
});
