import { describe, expect, test } from 'vitest';
import { editRoute, revealHazard } from '../../../src/actions/climbing/routes';
import { removeCarcass, saveCarcass } from '../../../src/actions/dissection/carcasses';
import { rollDissection } from '../../../src/actions/dissection/dissection';
import { revealFact } from '../../../src/actions/dissection/questions';
import { readMajorRows } from '../../../src/actions/dissection/secrets';
import { readStatblock } from '../../../src/actions/dissection/statblocks';
import { addNote } from '../../../src/actions/log/notes';
import { revealLook } from '../../../src/actions/machines/discovery';
import { editMachine, readChain } from '../../../src/actions/machines/machines';
import { readLevels, readRooms, readUnplaced } from '../../../src/actions/prep/prep';
import { planLabel } from '../../../src/actions/prep/prepared';
import {
  editLevel,
  editSpot,
  moveRoom,
  placeThing,
  removeLevel,
  revealRoom,
  revealThing,
} from '../../../src/actions/prep/rooms';
import { strike } from '../../../src/actions/undo/undo';
import { BLANK_STATBLOCK } from '../../../src/log/folds/dissection';
import { isListed } from '../../../src/log/marks';
import { entryProblem } from '../../../src/log/schemas/validate';
import { range } from '../../../src/rules/arithmetic';
import { STOCK_MAJOR } from '../../../src/rules/dissection/dissection';
import { powerFault } from '../../../src/rules/machines/power-faults';
import { readPage } from '../../../src/widgets/entries/pages';
import { newPhone } from '../../support/phone';
import { factsOf, find, listOf, paste, reveal, textOf } from '../../support/prep';
import { readsOf } from '../../support/reads';

const SUMP = `# The Sump
1. Gatehouse: smells of oil.
Old Rattler (gun drone) HD 3, AC 5. Purpose: guards the lift. Major: rivet gun
- Major 1-2: crushed
- Major 3-10: component. It all but falls out
Its twin (gun drone)
2. Lift shaft: 120ft up, dark. Live wires: 1d6 on failure. Grease: -1 on every check
3. Water wheel -> trip engine -> Kerogenator (Health 3)
Big one (gun drone) HD 6
4. Cistern: a drowned surveyor.`;

const seenByPlayers = async (phone) => JSON.stringify(await phone.entries('player'));

function cut(phone, carcass, faces) {
  const split = { questions: 1, major: 1 };
  return phone.act(
    (journal) => rollDissection(journal, { who: phone.me, intBonus: 0, dissector: false, split, carcass }),
    faces,
  );
}

async function prepared() {
  const phone = newPhone();
  return { phone, ...(await paste(phone, SUMP)) };
}

describe('pasting', () => {
  test('everything arrives hidden, as one line of the log that one undo takes back', async () => {
    const { phone, entry } = await prepared();
    const things = await listOf(phone);
    expect(things).toEqual(
      [
        '1 Gatehouse',
        '1 Old Rattler',
        '1 Its twin',
        '2 Lift shaft',
        '3 Water wheel',
        '3 trip engine',
        '3 Kerogenator',
        '3 Big one',
        '4 Cistern',
      ].map((thing) => `${thing}: hidden`),
    );
    expect(await phone.entries('player')).toEqual([]);
    expect((await phone.entries()).filter(isListed)).toEqual([entry]);
    expect((await phone.entries()).map((each) => entryProblem(each)).filter(Boolean)).toEqual([]);

    await phone.act((journal) => strike(journal, entry.id, true));
    expect((await phone.cache()).things).toEqual({});
    await phone.act((journal) => strike(journal, entry.id, false));
    expect(await listOf(phone)).toEqual(things);
  });

  test('a chain is connected and live', async () => {
    const { phone } = await prepared();
    const card = await phone.thing('machine', (await find(phone, 'Kerogenator')).id);
    const chain = await phone.read((reader) => readChain(reader, card));
    expect(chain.map(({ name }) => name)).toEqual(['Kerogenator', 'trip engine', 'Water wheel']);
    expect(powerFault(chain)).toBeUndefined();
  });

  test('the same notes again change nothing, and nor does the level as it is written out', async () => {
    const { phone } = await prepared();
    const before = await phone.cache();
    await paste(phone, SUMP);
    await paste(phone, await textOf(phone));
    expect(await phone.cache()).toEqual(before);
  });

  test('a level that is written out is the same on another phone', async () => {
    const [{ phone }, other] = [await prepared(), newPhone({ seed: 2 })];
    await paste(other, await textOf(phone));
    expect(await textOf(other)).toBe(await textOf(phone));
    expect((await find(other, 'Its twin')).statblock).toEqual((await find(phone, 'Its twin')).statblock);
  });

  test('corrections keep each thing, and what has been played', async () => {
    const { phone } = await prepared();
    for (const name of ['Old Rattler', 'Lift shaft', 'Kerogenator']) await reveal(phone, name);
    const [rattler, shaft, machine, cistern] = await Promise.all(
      ['Old Rattler', 'Lift shaft', 'Kerogenator', 'Cistern'].map((name) => find(phone, name)),
    );
    await cut(phone, { id: rattler.id });
    await phone.act((journal) => editRoute(journal, shaft.id, { set: { line: true, dark: false } }));
    await phone.act((journal) => revealHazard(journal, shaft.keys[0].id));
    await phone.act((journal) => editMachine(journal, machine.id, { works: { health: 1 } }));
    await phone.act((journal) => editSpot(journal, cistern.id, { done: true }));
    const played = await phone.cache();

    const corrected = SUMP.replace('HD 3', 'HD 4')
      .replace('Its twin', 'Her twin')
      .replace('120ft', '110ft')
      .replace(/ Live wires.*/, '')
      .replace('Big one (gun drone) HD 6\n4.', '4. Stair: new.\n5.');
    const { entry } = await paste(phone, corrected);
    expect(await listOf(phone)).toEqual([
      '1 Gatehouse: hidden',
      '1 Old Rattler: done',
      '1 Her twin: hidden',
      '2 Lift shaft: revealed',
      '3 Water wheel: revealed',
      '3 trip engine: revealed',
      '3 Kerogenator: revealed',
      '4 Stair: hidden',
      '5 Cistern: done',
    ]);
    expect(factsOf((await find(phone, 'Her twin')).statblock)).toContain('HD 4');
    const { plan } = await find(phone, 'Lift shaft');
    expect(plan.shape).toMatchObject({ length: 110, line: true, dark: false });
    expect(plan.keys.map(({ name }) => name)).toEqual(['Live wires']);
    expect((await phone.thing('works', machine.id)).health).toBe(1);
    expect(await phone.read((reader) => reader.list('carcass'))).toHaveLength(2);

    await phone.act((journal) => strike(journal, entry.id, true));
    expect(await phone.cache()).toEqual(played);
  });

  test.each([
    ['Old Rattler', /Old Rattler.*/, 'Tin lich (lich) HD 9'],
    ['Lift shaft', 'Lift shaft', 'Tin lich stair'],
    ['Kerogenator', 'Kerogenator', 'Tin lich press'],
  ])('what takes the place of a revealed %s arrives hidden', async (name, before, after) => {
    const { phone } = await prepared();
    await reveal(phone, name);
    await paste(phone, SUMP.replace(before, after));
    expect(await seenByPlayers(phone)).not.toContain('Tin lich');
    expect((await listOf(phone)).join()).toMatch(new RegExp(`^(?=.*${name}: revealed)(?=.*Tin lich[a-z ]*: hidden)`));
  });

  test('a revealed thing’s spelling can be corrected', async () => {
    const { phone } = await prepared();
    await reveal(phone, 'Old Rattler');
    await paste(phone, SUMP.replace('Old Rattler', 'Old Ratler'));
    expect((await listOf(phone)).filter((line) => line.includes('Old'))).toEqual(['1 Old Ratler: revealed']);
  });

  test('a corrected heading renames the level, unless the GM wants another', async () => {
    const { phone } = await prepared();
    await reveal(phone, 'Old Rattler');
    const names = async () => (await phone.read(readLevels)).map(({ name }) => name);
    const played = await listOf(phone);
    const retitled = SUMP.replace('The Sump', 'The Deep Sump');
    const { entry } = await paste(phone, retitled);
    expect([await names(), await listOf(phone)]).toEqual([['The Deep Sump'], played]);
    expect(await seenByPlayers(phone)).not.toContain('Sump');

    await phone.act((journal) => strike(journal, entry.id, true));
    await paste(phone, '# Attic\n1. Gatehouse: dry.\nIts twin (gun drone)\n4. Cistern: dry.');
    await paste(phone, retitled, { rename: false });
    expect(await names()).toEqual(['The Sump', 'Attic', 'The Deep Sump']);
  });

  test('a few rooms under the same heading add to the level, unless the GM says to prune', async () => {
    const { phone } = await prepared();
    await paste(phone, '# the sump\n5. Outfall: daylight.');
    expect((await listOf(phone)).slice(-2)).toEqual(['4 Cistern: hidden', '5 Outfall: hidden']);
    await paste(phone, '# The Sump\n5. Outfall: daylight.', { prune: true });
    expect(await listOf(phone)).toEqual(['5 Outfall: hidden']);
  });

  test('a machine known only by its look keeps its secret name, in Prep and through a correction', async () => {
    const { phone } = await prepared();
    const { id } = await find(phone, 'Kerogenator');
    await phone.act((journal) => revealLook(journal, id, 'A black vat'));
    await paste(phone, SUMP.replace('Kerogenator', 'Old Kerogenator'));
    expect(await find(phone, 'Old Kerogenator')).toMatchObject({ id, partly: true });
    expect(await seenByPlayers(phone)).not.toContain('Kerogenator');
  });

  test('revealing a room leaves a machine in it known only by its look', async () => {
    const { phone } = await prepared();
    const { id, room } = await find(phone, 'Kerogenator');
    await phone.act((journal) => revealLook(journal, id, 'A black vat'));
    await phone.act((journal) => revealRoom(journal, room.id));
    expect(await seenByPlayers(phone)).toContain('Big one');
    expect(await seenByPlayers(phone)).not.toContain('Kerogenator');
  });

  test('next week’s prep does not bury what is in play', async () => {
    const { phone } = await prepared();
    await reveal(phone, 'Lift shaft');
    await paste(phone, '# Attic\n1. Ladder: 10 ft up\n2. Flue: 20 ft up');
    const routes = await phone.read((reader) => reader.list('route', undefined, 2, { revealedFirst: true }));
    expect(routes.map(({ name }) => name)).toEqual(['Lift shaft', 'Flue']);
  });

  test('a list is full while there is more, whatever has been revealed and removed', async () => {
    const phone = newPhone();
    await paste(phone, Array.from({ length: 14 }, (_, at) => `${at + 1}. Drone ${at + 1} HD 2`).join('\n'));
    const newest = (limit) => phone.read((reader) => reader.list('carcass', undefined, limit));
    const all = await newest();
    for (const { id } of all.slice(0, 9)) {
      await phone.act((journal) => revealThing(journal, 'carcass', id));
      await phone.act((journal) => removeCarcass(journal, id));
    }
    for (const limit of [1, 2, 5, 6]) expect(await newest(limit)).toEqual(all.slice(9, 9 + limit));
  });

  test('a long level’s rooms are read in order as they move', async () => {
    const phone = newPhone();
    await paste(phone, Array.from({ length: 120 }, (_, at) => `${at + 1}. Drone ${at + 1} HD 2`).join('\n'));
    const [level] = await phone.read(readLevels);
    const rooms = () => phone.read((reader) => readRooms(reader, level.id));
    const labels = async () => (await rooms()).map(({ label }) => Number(label));
    const deep = (await rooms())[40];
    await phone.act((journal) => moveRoom(journal, deep.id, -1));
    expect(await labels()).toEqual([...range(1, 39), 41, 40, ...range(42, 120)]);
  });

  test('a page of the log passes over a long paste’s hidden parts, from either end', async () => {
    const phone = newPhone();
    const jot = (text) => phone.act(async (journal) => addNote(journal, text, undefined));
    await jot('Before');
    await paste(phone, Array.from({ length: 400 }, (_, at) => `${at + 1}. Drone ${at + 1} HD 2`).join('\n'));
    await jot('After');
    for (const [viewer, listed] of Object.entries({ gm: ['Before', 'paste', 'After'], player: ['Before', 'After'] })) {
      for (const oldestFirst of [true, false]) {
        const page = (reader) => readPage(reader, { limit: 16, oldestFirst });
        const { result, rows } = await readsOf(() => phone.read(page, viewer));
        expect(result.entries.map(({ entry }) => entry.data.text ?? entry.kind)).toEqual(
          oldestFirst ? listed : listed.toReversed(),
        );
        expect(rows).toBeLessThan(300);
      }
    }
  });

  test('untitled notes do not overwrite other untitled notes', async () => {
    const phone = newPhone();
    await paste(phone, '1. Pipe eel HD 2');
    await paste(phone, '1. Lamp moth HD 1');
    await paste(phone, '1. Lamp moth HD 2');
    expect(await listOf(phone)).toEqual(['1 Pipe eel: hidden', '1 Lamp moth: hidden']);
  });

  test('2,000 things fit in one action, with ids that a backup accepts', { timeout: 120_000 }, async () => {
    const phone = newPhone();
    const levels = Array.from({ length: 2000 }, (_, at) => `# Level ${at}\n1. Drone ${at} (kind ${at}) HD 2`);
    await paste(phone, levels.join('\n'));
    const entries = await phone.entries();
    expect(entries.filter(({ kind }) => kind === 'carcass')).toHaveLength(2000);
    expect(entries.map((entry) => entryProblem(entry)).filter(Boolean)).toEqual([]);
  });
});

describe('types', () => {
  test('a carcass inherits what it does not say', async () => {
    const { phone } = await prepared();
    expect(factsOf((await find(phone, 'Its twin')).statblock)).toEqual(['HD 3', 'AC 5', 'Purpose guards the lift']);
    expect(factsOf((await find(phone, 'Big one')).statblock)).toEqual(['HD 6', 'AC 5', 'Purpose guards the lift']);
  });

  test('one that a player names on the spot has its type’s facts, table and component', async () => {
    const { phone } = await prepared();
    const entry = await cut(phone, { name: 'Stray', type: 'Gun  Drone' }, { major: 3 });
    expect(entry.data.major).toEqual({ result: 'component', text: 'It all but falls out', component: 'rivet gun' });
    expect(await phone.act((journal) => revealFact(journal, entry, 'AC'))).toBe(true);
    expect(await seenByPlayers(phone)).not.toContain('guards the lift');
  });

  test('another level’s statblock changes that carcass alone', async () => {
    const { phone } = await prepared();
    await paste(phone, '# Attic\n1. Runt (gun drone) HD 1');
    expect(factsOf((await find(phone, 'Runt')).statblock)[0]).toBe('HD 1');
    expect(factsOf((await find(phone, 'Its twin')).statblock)[0]).toBe('HD 3');
  });

  test('a carcass prepared before its type keeps all that it had', async () => {
    const phone = newPhone();
    const own = { facts: [{ label: 'hd', value: '9' }], component: 'lens', rows: STOCK_MAJOR };
    const id = await phone.act((journal) => saveCarcass(journal, undefined, { name: 'Elder', type: 'gun drone' }, own));
    await paste(phone, SUMP);
    const statblock = await phone.read((reader) => readStatblock(reader, { id, type: 'gun drone' }));
    expect(statblock).toMatchObject({ component: 'lens', rows: STOCK_MAJOR });
    expect(factsOf(statblock)).toEqual(['hd 9', 'AC 5', 'Purpose guards the lift']);
  });

  test('players cannot tell whether a type has a table', async () => {
    const views = [];
    for (const text of [SUMP, SUMP.replace(/- Major.*\n/g, '')]) {
      const phone = newPhone();
      await paste(phone, text);
      const { data } = await reveal(phone, 'Its twin');
      const carcass = { id: data.id, type: 'gun drone' };
      const read = (reader) => Promise.all([readMajorRows(reader, carcass), readStatblock(reader, carcass)]);
      views.push([data.set, await phone.read(read, 'player')]);
    }
    expect(views[0]).toEqual(views[1]);
  });
});

describe('rooms', () => {
  test('a whole room is revealed in one action, without its notes, and one undo hides it', async () => {
    const { phone } = await prepared();
    const { room } = await find(phone, 'Gatehouse');
    const entry = await phone.act((journal) => revealRoom(journal, room.id));
    const carcasses = await phone.read((reader) => reader.list('carcass'), 'player');
    expect(carcasses.map(({ name, room }) => [name, room]).sort()).toEqual([
      ['Its twin', 'Room 1'],
      ['Old Rattler', 'Room 1'],
    ]);
    expect(await seenByPlayers(phone)).not.toMatch(/oil|Sump|Lift|rivet/);
    await phone.act((journal) => strike(journal, entry.id, true));
    expect(await seenByPlayers(phone)).not.toMatch(/Gatehouse|Rattler|twin/);
  });

  test('a room does not borrow the name of a hidden thing', async () => {
    const { phone } = await prepared();
    expect((await reveal(phone, 'Big one')).data.set.room).toBe('Room 3');
  });

  test('a room’s title reaches the players only once its note has', async () => {
    const { phone } = await prepared();
    expect((await reveal(phone, 'Old Rattler')).data.set.room).toBe('Room 1');
    expect(await seenByPlayers(phone)).not.toContain('Gatehouse');
    await reveal(phone, 'Gatehouse');
    expect((await reveal(phone, 'Its twin')).data.set.room).toBe('Gatehouse');
  });

  test('a revealed note is public until that is undone', async () => {
    const { phone } = await prepared();
    const entry = await reveal(phone, 'Cistern');
    expect(await seenByPlayers(phone)).toContain('Cistern: a drowned surveyor.');
    expect(await reveal(phone, 'Cistern')).toBeUndefined();
    await phone.act((journal) => strike(journal, entry.id, true));
    expect(await seenByPlayers(phone)).not.toContain('surveyor');
    expect((await find(phone, 'Cistern')).hidden).toBe(true);
  });

  test('things and rooms move', async () => {
    const { phone, levelIds } = await prepared();
    const [twin, cistern] = [await find(phone, 'Its twin'), await find(phone, 'Cistern')];
    const thing = { id: twin.id, kind: 'carcass', name: 'Its twin' };
    await phone.act((journal) => placeThing(journal, thing, { level: levelIds[0], label: '4' }));
    await phone.act((journal) => moveRoom(journal, cistern.room.id, -1));
    expect((await listOf(phone)).slice(1, 5).map((line) => line.split(':')[0])).toEqual([
      '1 Old Rattler',
      '2 Lift shaft',
      '4 Cistern',
      '4 Its twin',
    ]);
  });

  test('removing a level takes what is hidden, leaves what was revealed, and can be undone', async () => {
    const { phone, levelIds } = await prepared();
    await reveal(phone, 'Old Rattler');
    const before = await listOf(phone);
    const entry = await phone.act((journal) => removeLevel(journal, levelIds[0]));
    expect((await phone.read((reader) => reader.list('carcass'))).map(({ name }) => name)).toEqual(['Old Rattler']);
    expect(await phone.read((reader) => reader.list('machine'))).toEqual([]);
    await phone.act((journal) => strike(journal, entry.id, true));
    expect(await listOf(phone)).toEqual(before);
  });

  test('two levels cannot share a name', async () => {
    const { phone } = await prepared();
    const { levelIds } = await paste(phone, '# Attic\n1. Dust');
    await expect(phone.act((journal) => editLevel(journal, levelIds[0], { name: 'the sump' }))).rejects.toThrow(
      'Another level',
    );
  });
});

test('a carcass outside any level is still listed once a newer one has been revealed and removed', async () => {
  const phone = newPhone();
  await phone.act((journal) => saveCarcass(journal, undefined, { name: 'Stray', type: '' }, BLANK_STATBLOCK));
  await paste(phone, Array.from({ length: 30 }, (_, at) => `${at + 1}. Drone ${at} (gun drone) HD 3`).join('\n'));
  const { id } = await find(phone, 'Drone 25');
  await reveal(phone, 'Drone 25');
  await phone.act((journal) => removeCarcass(journal, id));
  const loose = await phone.read((reader) => readUnplaced(reader, 20));
  expect(loose.map(({ plan }) => planLabel(plan))).toEqual(['Stray']);
});
