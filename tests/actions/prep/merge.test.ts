import { describe, expect, test } from 'vitest';
import { revealHazard, saveHazard } from '../../../src/actions/climbing/routes';
import { saveCarcass } from '../../../src/actions/dissection/carcasses';
import { rollDissection } from '../../../src/actions/dissection/dissection';
import { revealFact } from '../../../src/actions/dissection/questions';
import { saveType } from '../../../src/actions/dissection/statblock-edits';
import { editMachine, readChain } from '../../../src/actions/machines/machines';
import { readHeld } from '../../../src/actions/prep/held';
import { improvise } from '../../../src/actions/prep/improvise';
import { mergeNotes } from '../../../src/actions/prep/merge';
import { amendLevel, readAsItStands } from '../../../src/actions/prep/paste';
import { readLevels } from '../../../src/actions/prep/prep';
import { editSpot, moveRoom, placeThing, removeFromPrep } from '../../../src/actions/prep/rooms';
import { strike } from '../../../src/actions/undo/undo';
import { corrected } from '../../../src/exchange/prep/corrections/corrections';
import { withThing } from '../../../src/exchange/prep/corrections/layout-edits';
import { readMonster, readNotes } from '../../../src/exchange/prep/read';
import { SAMPLE_NOTES } from '../../../src/exchange/prep/sample';
import { BLANK_STATBLOCK } from '../../../src/log/folds/dissection';
import { BLANK_HAZARD } from '../../../src/rules/climbing/hazards';
import { powerFault } from '../../../src/rules/machines/power-faults';
import { fixture } from '../../support/fixtures';
import { newTable, restore, sync } from '../../support/game';
import { newPhone } from '../../support/phone';
import { factsOf, find, listOf, paste, placedOn, reveal, textOf } from '../../support/prep';

const SUMP = `# The Sump
1. Gatehouse: smells of oil. The door sticks.
Old Rattler (gun drone) HD 3, AC 5. Purpose: guards the lift
Its twin (gun drone)
2. Lift shaft: 120ft up, dark. Live wires: 1d6 on failure, -1
3. Water wheel -> Frog squeezer (Health 3)
4. Cistern: a drowned surveyor.
5. Tally loom
6. Pipe eel HD 2
7. Boiler (Health 5)`;

async function prepared(text = SUMP) {
  const phone = newPhone();
  return { phone, level: (await paste(phone, text)).levelIds[0] };
}

function changesFor(phone, text) {
  const { levels } = readNotes(text);
  return phone.read(async (reader) => mergeNotes(levels, await readHeld(reader, levels)).changes);
}

const takingAll = async (phone, text) =>
  paste(phone, text, { answers: Object.fromEntries((await changesFor(phone, text)).map(({ id }) => [id, true])) });

async function editByHand(phone, level) {
  const id = async (name) => (await find(phone, name)).id;
  const [gate, twin, shaft, frog, cistern, loom, eel] = await Promise.all(
    ['Gatehouse', 'Its twin', 'Lift shaft', 'Frog squeezer', 'Cistern', 'Tally loom', 'Pipe eel'].map(id),
  );
  const facts = (label, value) => ({ ...BLANK_STATBLOCK, facts: [{ label, value }] });
  await phone.act(async (journal) => {
    await editSpot(journal, gate, { note: ['smells of oil. The door sticks.', 'Vex hid here.'] });
    await saveCarcass(journal, twin, { name: 'Its twin', type: 'gun drone' }, facts('HD', '9'));
    const { name, statblock, from } = await journal.thing('carcassType', 'gun drone');
    saveType(journal, name, { ...statblock, facts: [...statblock.facts, { label: 'Fear', value: 'ice' }] }, from);
    await saveHazard(journal, shaft, undefined, { ...BLANK_HAZARD, name: 'Bats' });
    await editMachine(journal, frog, { works: { health: 1 } });
    await placeThing(journal, { id: twin, kind: 'carcass', name: '' }, { level, label: '3' });
    const stray = await saveCarcass(journal, undefined, { name: 'Stray', type: 'gun drone' }, BLANK_STATBLOCK);
    await placeThing(journal, { id: stray, kind: 'carcass', name: '' }, { level, label: '6' });
    await removeFromPrep(journal, 'note', cistern);
    await removeFromPrep(journal, 'carcass', eel);
  });
  const { room } = await find(phone, 'Lift shaft');
  await phone.act((journal) => moveRoom(journal, room.id, -1));
  await phone.act((journal) =>
    amendLevel(journal, level, (layout) => corrected(layout, { id: loom, kind: 'machine' })),
  );
}

/** As 1.1 to 1.3 left a level, with no record of what was read. */
async function forgetReadings(phone) {
  const old = newPhone({ seed: 3 });
  await old.accept({ entries: (await phone.entries()).filter(({ kind }) => kind !== 'reading') });
  return old;
}

describe('hand edits', () => {
  test('outlast a corrected word, which is the only change', async () => {
    const { phone, level } = await prepared();
    await editByHand(phone, level);
    const [before, text] = [await textOf(phone), SUMP.replace('oil', 'tar')];
    expect(await changesFor(phone, text)).toMatchObject([{ subject: 'Gatehouse', field: 'note', isTaken: true }]);
    await paste(phone, text);
    expect(await textOf(phone)).toBe(before.replace('oil', 'tar'));
  });

  test('are chosen where the text changes the same field, until the GM takes the text', async () => {
    const { phone, level } = await prepared();
    await editByHand(phone, level);
    const text = SUMP.replace('Health 3', 'Health 4');
    expect(await changesFor(phone, text)).toMatchObject([{ before: 1, after: 4, doubt: 'edited', isTaken: false }]);
    const { entry } = await paste(phone, text);
    expect((await find(phone, 'Frog squeezer')).plan.works.health).toBe(1);
    expect(await changesFor(phone, text)).toEqual([]);
    await phone.act((journal) => strike(journal, entry.id, true));
    await takingAll(phone, text);
    expect((await find(phone, 'Frog squeezer')).plan.works.health).toBe(4);
  });

  test('outlast the level as it is written out, and then the first text again', async () => {
    const { phone, level } = await prepared();
    await editByHand(phone, level);
    const before = await textOf(phone);
    await paste(phone, before);
    await paste(phone, SUMP);
    expect(await textOf(phone)).toBe(before);
  });

  test('include those made with Edit as text', async () => {
    const { phone } = await prepared();
    const since = await phone.read(async (reader) => readAsItStands(reader, (await readLevels(reader))[0]));
    const edited = (await textOf(phone)).replace('120 ft', '90 ft').replace('HD: 3', 'HD: 4');
    await paste(phone, edited, { since });
    await paste(phone, SUMP);
    expect(await textOf(phone)).toBe(edited);
  });

  test('on a level from an older release all stay, and each difference is asked about', async () => {
    const { phone, level } = await prepared();
    await editByHand(phone, level);
    const old = await forgetReadings(phone);
    const [before, text] = [await textOf(old), `${SUMP.replace('120ft', '110ft')}\n8. Outfall: daylight.`];
    const changes = await changesFor(old, text);
    expect(changes.filter(({ isTaken }) => isTaken).map(({ subject }) => subject)).toEqual(['Outfall']);
    await paste(old, text, { answers: { [changes.find(({ field }) => field === 'shape.length').id]: true } });
    const after = await textOf(old);
    expect(after.replace(/## 8 .*\n.*\n\n/, '')).toBe(before.replace('120 ft', '110 ft'));
    await paste(old, text);
    expect(await textOf(old)).toBe(after);
  });

  test('and play on a level that 1.3 itself saved all stay, and a correction then needs no question', async () => {
    const backup = fixture(2, 'backup.txt');
    const [{ id, name, createdAt }] = JSON.parse(backup).campaigns;
    const phone = await restore(newPhone({ campaign: { id, name, createdAt } }), backup);
    const [before, text] = [await textOf(phone), SAMPLE_NOTES.replace('110 ft', '90 ft')];
    expect((await changesFor(phone, text)).filter(({ isTaken }) => isTaken)).toEqual([]);
    await paste(phone, text);
    expect(await textOf(phone)).toBe(before);
    await paste(phone, text.replace('sticky', 'slimy'));
    expect(await textOf(phone)).toBe(before.replace('sticky', 'slimy'));
  });

  test('print no empty labels, and an emptied fact stays emptied on another phone', async () => {
    const [{ phone }, other] = [await prepared(), newPhone({ seed: 2 })];
    const facts = ['AC', 'Attacks'].map((label) => ({ label, value: '' }));
    const { id, plan } = await find(phone, 'Its twin');
    await phone.act((journal) =>
      saveCarcass(journal, id, { name: plan.name, type: plan.type }, { ...BLANK_STATBLOCK, facts }),
    );
    expect(await textOf(phone)).not.toMatch(/:$|Attacks/m);
    await paste(other, await textOf(phone));
    expect(factsOf((await find(other, 'Its twin')).statblock)).toEqual(['HD 3', 'Purpose guards the lift']);
  });
});

describe('corrected text', () => {
  test('renames a key that the players know, and does not double it', async () => {
    const { phone } = await prepared();
    const { id, keys } = await find(phone, 'Lift shaft');
    await phone.act((journal) => revealHazard(journal, keys[0].id));
    await paste(phone, SUMP.replace('Live wires', 'Sparking cable'));
    expect((await find(phone, 'Lift shaft')).keys).toMatchObject([{ id: keys[0].id, name: 'Sparking cable' }]);
    expect(Object.values((await phone.thing('route', id)).modifiers)).toEqual([-1]);
  });

  test('that lacks a key that the players know asks before it goes', async () => {
    const { phone } = await prepared();
    const { keys } = await find(phone, 'Lift shaft');
    await phone.act((journal) => revealHazard(journal, keys[0].id));
    const text = SUMP.replace(' Live wires: 1d6 on failure, -1', '');
    await paste(phone, text);
    expect(await changesFor(phone, text)).toMatchObject([{ doubt: 'known', isTaken: false }]);
    await takingAll(phone, text);
    expect((await find(phone, 'Lift shaft')).keys).toEqual([]);
  });

  test.each(['@\n\n## Locations', '## @\n## Locations', '## Locations', '# Level 1'])(
    'of another dungeon headed %j leaves the first alone',
    async (heading) => {
      const dungeon = (name) =>
        `${heading.replace('@', name)}\n1. ${name} gate: a.\n2. ${name} rat HD 1\n3. ${name} pit: b.`;
      const { phone } = await prepared(dungeon('Sump'));
      for (const name of ['Attic', 'Sump', 'Attic']) await paste(phone, dungeon(name));
      expect((await listOf(phone)).map((line) => line.split(' ')[1]).join()).toBe('Sump,Sump,Sump,Attic,Attic,Attic');
    },
  );

  test('with a room inserted leaves a reveal with its own carcass', async () => {
    const rooms = (...lines) => `# Barracks\n${lines.map((line, at) => `${at + 1}. ${line}`).join('\n')}`;
    const { phone } = await prepared(rooms('Hall: dry.', 'Drone HD 2', 'Drone HD 2'));
    const { id } = (await reveal(phone, 'Drone')).data;
    await paste(phone, rooms('Stair: new.', 'Hall: dry.', 'Drone HD 2', 'Drone HD 2'));
    expect(await listOf(phone)).toEqual(['1 Stair: hidden', '2 Hall: hidden', '3 Drone: revealed', '4 Drone: hidden']);
    expect((await placedOn(phone))[2].id).toBe(id);
  });

  test('keeps a revealed machine powered, and asks before showing its new supply', async () => {
    const { phone } = await prepared();
    const { id } = await find(phone, 'Frog squeezer');
    await reveal(phone, 'Frog squeezer');
    const text = SUMP.replace('Water wheel -> Frog squeezer (Health 3)', 'Frog squeezer (Health 3, Fed by: Boiler)');
    const supply = async () => {
      const chain = await phone.read(async (reader) => readChain(reader, await reader.thing('machine', id)));
      return [chain[1].name, powerFault(chain)];
    };
    await paste(phone, text);
    expect(await supply()).toEqual(['Water wheel', undefined]);
    expect(JSON.stringify(await phone.entries('player'))).not.toContain('Boiler');
    await paste(phone, text.replace('by: Boiler', 'by: Bolier'));
    expect(await supply()).toEqual(['Water wheel', undefined]);
    await takingAll(phone, text);
    expect(await supply()).toEqual(['Boiler', undefined]);
  });

  test('that swaps a hidden machine leaves nothing of the old one', async () => {
    const { phone } = await prepared();
    await paste(phone, SUMP.replace('Frog squeezer', 'Axe forge'));
    expect(await find(phone, 'Frog squeezer')).toBeUndefined();
    expect((await find(phone, 'Axe forge')).plan).toMatchObject({ card: { purpose: '' }, works: { good: '' } });
  });

  test('gives a Health to a machine whose Health was only rolled', async () => {
    const { phone } = await prepared('# Pond\n1. Frog squeezer');
    await paste(phone, '# Pond\n1. Frog squeezer (Health 1)');
    expect((await find(phone, 'Frog squeezer')).plan.works.health).toBe(1);
  });

  test('has a revealed note to reveal again', async () => {
    const { phone } = await prepared();
    await reveal(phone, 'Cistern');
    await paste(phone, SUMP.replace('drowned', 'living'));
    expect(await find(phone, 'Cistern')).toMatchObject({ partly: true });
    await reveal(phone, 'Cistern');
    expect(await find(phone, 'Cistern')).toMatchObject({ partly: false, hidden: false });
    expect(JSON.stringify(await phone.entries('player'))).toContain('a living surveyor');
  });

  test('reaches the type of a level that came by file', async () => {
    const [{ phone }, other] = [await prepared(), newPhone({ seed: 2 })];
    await paste(other, await textOf(phone));
    await paste(other, SUMP.replace('HD 3', 'HD 4'));
    expect(factsOf((await find(other, 'Its twin')).statblock)).toContain('HD 4');
    expect(await listOf(other)).toEqual(await listOf(phone));
  });

  test.each(['Locations', 'Level 1', 'Cellar'])('of another dungeon’s “%s” leaves the first alone', async (heading) => {
    const dungeon = (name, room) => `# ${name}\n## ${heading}\n1. ${room}: wet.\n2. ${room} annex: dry.`;
    const { phone } = await prepared(dungeon('Sump', 'Gate'));
    await paste(phone, dungeon('Attic', 'Loft'));
    await paste(phone, dungeon('Attic', 'Loft'));
    expect(await listOf(phone)).toEqual(
      ['1 Gate', '2 Gate annex', '1 Loft', '2 Loft annex'].map((each) => `${each}: hidden`),
    );
  });
});

describe('groups', () => {
  const cut = (phone, carcass) =>
    phone.act((journal) =>
      rollDissection(journal, {
        who: phone.me,
        intBonus: 0,
        dissector: false,
        split: { questions: 1, major: 0 },
        carcass,
      }),
    );

  test('three mites are cut three times before anyone is warned', async () => {
    const { phone } = await prepared('1. Three rust mites (HD 1)');
    const { id } = (await reveal(phone, 'Three rust mites')).data;
    const seen = [];
    for (let turn = 0; turn < 4; turn++)
      seen.push([(await cut(phone, { id })).data.again, (await placedOn(phone))[0].spent]);
    expect(seen).toEqual([
      [false, false],
      [false, false],
      [false, true],
      [true, true],
    ]);
  });

  test('a type typed in the plural on a player’s phone has its sealed answers', async () => {
    const [gm, vex] = await newTable(['Vex'], { sealing: true });
    await paste(gm, '1. Rust mite HD 7');
    await reveal(gm, 'Rust mite');
    await sync(gm, vex);
    const entry = await cut(vex, { name: '', type: 'rust mites' });
    await vex.act((journal) => revealFact(journal, entry, 'HD'));
    expect((await vex.thing('findings', entry.id)).answers).toMatchObject([{ answer: '7' }]);
  });

  test('a type typed in the plural has its answers', async () => {
    const { phone } = await prepared('1. Rust mite HD 1');
    const entry = await cut(phone, { name: '', type: 'rust mites' });
    expect(await phone.act((journal) => revealFact(journal, entry, 'HD'))).toBe(true);
  });
});

test('a monster made up on the spot is revealed, and its statblock is not', async () => {
  const phone = newPhone();
  for (const line of ['Rust mite HD 1, AC 12. Weakness: oil', 'Rust mite HD 2']) {
    const plan = readMonster(line);
    await phone.act((journal) =>
      improvise(journal, undefined, (layout, id, room) => withThing(layout, id, room, plan)),
    );
  }
  expect((await placedOn(phone)).map(({ hidden, statblock }) => [hidden, factsOf(statblock)[0]])).toEqual([
    [false, 'HD 1'],
    [false, 'HD 2'],
  ]);
  expect(JSON.stringify(await phone.entries('player'))).not.toContain('oil');
});
