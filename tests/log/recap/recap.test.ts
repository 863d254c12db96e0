import { expect, test } from 'vitest';
import { rollAttempt, rollAttempts } from '../../../src/actions/climbing/climbing';
import { createRoute, saveHazard } from '../../../src/actions/climbing/routes';
import { recordAnswer } from '../../../src/actions/dissection/questions';
import { addNote } from '../../../src/actions/log/notes';
import { readCast, readStint } from '../../../src/actions/log/recap';
import { revealLook, revealMachine, revealPurpose } from '../../../src/actions/machines/discovery';
import { noteGmsWord, rollOperatorDice } from '../../../src/actions/machines/gms-word';
import { createMachine, editMachine, fitCore } from '../../../src/actions/machines/machines';
import { nextRound } from '../../../src/actions/machines/rounds';
import { runMachine } from '../../../src/actions/machines/runs';
import { removeCharacter } from '../../../src/actions/party/departure';
import { addItem, editStack } from '../../../src/actions/party/packs';
import { addCharacter, editCharacter } from '../../../src/actions/party/party';
import { rollNotation } from '../../../src/actions/tables/tray';
import { BLANK_ROUTE } from '../../../src/log/folds/climbing';
import { stackKey } from '../../../src/log/folds/hauls';
import { BLANK_CHARACTER } from '../../../src/log/folds/party';
import { holdingsAfter } from '../../../src/log/recap/holdings';
import { readLeftOff } from '../../../src/log/recap/left-off';
import { withoutDice } from '../../../src/log/recap/prose';
import { inForce, recapOf } from '../../../src/log/recap/recap';
import { mishapLines } from '../../../src/log/words/machines';
import { asWritten } from '../../../src/log/words/words';
import { EXAMPLE_HAZARDS } from '../../../src/rules/climbing/stock-hazards';
import { parseNotation } from '../../../src/rules/dice/notation-parser';
import { newPhone } from '../../support/phone';
import { play, SECRET } from '../../support/play';
import { addCore, cut, readyMachine, run, take } from '../../support/scenes';

const DAY = 86_400_000;
const BAD = { operator: 1, breakdown: 2 };
const GOOD = { operator: 6, breakdown: 1 };

async function vexAlone() {
  const phone = newPhone();
  await phone.act((journal) => editCharacter(journal, phone.me, { name: 'Vex' }));
  return phone;
}

async function recap(phone, period = 'latest', options = {}) {
  const nameOf = await phone.read(readCast, 'outsider');
  const stint = await phone.read((reader) => readStint(reader, period, nameOf, phone.clock), 'outsider');
  const { story, leftOff } = recapOf(stint.entries, nameOf, { ...options, leftOff: stint.leftOff });
  return { story: story.map(({ form, text }) => (form === 'prose' ? text : `${form}: ${text}`)), leftOff };
}

test('repeated runs fold into one sentence, with what was made and kept', async () => {
  const phone = await vexAlone();
  const forge = await readyMachine(phone, { good: 'A fine sword.' });
  await run(phone, forge, BAD);
  await run(phone, forge, BAD);
  const { id } = await run(phone, forge, GOOD);
  const sword = { name: 'sword', description: '', count: 1, each: 1 };
  await phone.act((journal) => addItem(journal, phone.me, sword, { run: id }));
  expect((await recap(phone)).story.at(-1)).toBe(
    'After three tries Vex gets the Forge to work: a fine sword. Vex keeps the sword.',
  );
});

test('a climb is told once for each climber, and those who had no trouble go together', async () => {
  const phone = await vexAlone();
  const join = (name) => phone.act((journal) => addCharacter(journal, { ...BLANK_CHARACTER, name }));
  const [moth, tarn] = [await join('Moth'), await join('Tarn')];
  const route = await phone.act(async (journal) => {
    const id = createRoute(journal, { ...BLANK_ROUTE, name: 'The chimney', length: 40 });
    await saveHazard(journal, id, undefined, { ...EXAMPLE_HAZARDS[0], bites: 'failure' });
    return id;
  });
  const climb = (who, check) =>
    phone.act((journal) => rollAttempt(journal, { who, route, overrides: {} }), {
      check,
      quarters: 2,
      fallDamage: 2,
      hazardDamage: 3,
    });
  for (const [who, check] of [
    [phone.me, 6],
    [moth, 1],
    [phone.me, 6],
    [tarn, 1],
    [phone.me, 1],
  ])
    await climb(who, check);
  const { story, leftOff } = await recap(phone);
  expect(story).toEqual([
    'Moth and Tarn join the party.',
    'Vex falls twice, 40 ft in all, for 8 damage, but makes it up the chimney after three tries. ' +
      'Moth and Tarn make it up. Every third handhold is carrying current. ' +
      'Vex takes 6 damage from the live wires.',
  ]);
  expect(leftOff).toEqual(['Vex has taken 14 damage.']);
});

test('picks, answers and public notes go beside their cut, even a note from the next day', async () => {
  const phone = await vexAlone();
  const first = await cut(
    phone,
    { minor: [1] },
    { split: { questions: 1, major: 0 }, carcass: { name: '', type: 'eel' } },
  );
  await cut(phone, { minor: [1, 2] });
  await take(phone, first, 1);
  const answer = { dissection: first.id, type: 'eel', question: 'Who built it?', answer: 'Nobody' };
  await phone.act((journal) => recordAnswer(journal, answer));
  phone.clock += DAY;
  const on = { id: first.id, origin: first.id };
  await phone.act(async (journal) => addNote(journal, 'It was still warm.', undefined, on));
  await phone.act(async (journal) => addNote(journal, 'Mine alone', 'own', on));
  expect(await recap(phone)).toEqual({
    story: [
      'Vex cuts up an eel for 1 slot of copper wire, and takes it. Vex asks “Who built it?” and learns “Nobody”.',
      'note: It was still warm.',
      'Vex cuts up a dead machine for 3 slots of propylene glycol.',
    ],
    leftOff: ['Vex carries 1 slot of copper wire.', 'Nobody has yet picked up 3 slots of propylene glycol.'],
  });
});

test('tray rolls are told only if asked for', async () => {
  const phone = await vexAlone();
  await phone.act((journal) => rollNotation(journal, parseNotation('d20').notation, 'Save'), { roll: 17 });
  expect((await recap(phone)).story).toEqual([]);
  expect((await recap(phone, 'latest', { withDice: true })).story).toEqual(['A roll of d20 for “Save” comes to 17.']);
});

test('an earlier evening ends as things stood then, and a campaign has a heading for each', async () => {
  const phone = await vexAlone();
  await take(phone, await cut(phone, { minor: [7, 4] }), 11);
  phone.clock += 7 * DAY;
  await take(phone, await cut(phone, { minor: [7, 4] }), 11);
  expect((await recap(phone, {})).leftOff).toEqual(['Vex carries 11 slots of copper wire.']);
  const { story, leftOff } = await recap(phone, 'campaign');
  expect(leftOff).toEqual(['Vex carries 22 slots of copper wire.']);
  expect(story.map((line) => line.startsWith('heading'))).toEqual([true, false, true, false]);
});

test.each([1, 2, 3])('after any play (seed %i) the story is whole sentences, with no secret in it', async (seed) => {
  const phone = newPhone({ seed });
  await play(phone, 120, { secrets: 'planted' });
  const { story, leftOff } = await recap(phone, 'latest', { withDice: true });
  expect(story.length).toBeGreaterThan(20);
  for (const line of [...story, ...leftOff].filter((text) => !text.startsWith('note'))) {
    expect(line).toMatch(/^\p{Lu}.*[.!?]$/u);
    expect(line).not.toMatch(new RegExp(`undefined|NaN|\\.\\d+ ft|  |,[,.]|${SECRET}`));
  }
  const nameOf = await phone.read(readCast, 'outsider');
  const stint = await phone.read((reader) => readStint(reader, 'campaign', nameOf, phone.clock), 'gm');
  const entries = inForce(stint.entries);
  expect(stint.leftOff).toEqual(leftOff);
  expect(await readLeftOff(holdingsAfter(entries), entries, nameOf)).toEqual(leftOff);
});

test('a machine is found when it is revealed, with its source, and a calf is born of its run', async () => {
  const phone = await vexAlone();
  const hide = (card) => phone.act((journal) => createMachine(journal, { card, works: {}, hidden: true }));
  const supply = await hide({ name: 'Kettle', role: 'core', gives: ['mechanical'] });
  const [loom, press] = [await hide({ name: 'Loom', supply }), await hide({ name: 'Press', purpose: 'Prints.' })];
  expect((await recap(phone)).story).toEqual([]);
  await phone.act((journal) => revealMachine(journal, loom));
  await phone.act((journal) => revealLook(journal, press, 'iron cabinet'));
  await phone.act((journal) => revealPurpose(journal, press));
  await run(phone, await readyMachine(phone, { replicates: true }), GOOD);
  const { story } = await recap(phone);
  expect(story.slice(0, 2)).toEqual([
    'The party finds the Loom and the iron cabinet. For power there is the Kettle.',
    'The iron cabinet turns out to be the Press (“Prints”).',
  ]);
  expect(story.at(-1)).toMatch(/^Vex runs the Forge, and it works\. Forge \d is born\.$/);
});

test('what a machine makes is described once in an evening, and a new name is told', async () => {
  const phone = await vexAlone();
  const forge = await readyMachine(phone, { good: 'A fine sword.' });
  await run(phone, forge, GOOD);
  const haul = await cut(phone, { minor: [7, 4] });
  await take(phone, haul, 11);
  const wire = { holder: phone.me, key: stackKey(await phone.thing('haul', haul.id)) };
  await phone.act((journal) => editStack(journal, wire, { name: 'snares' }));
  await phone.act((journal) => editMachine(journal, forge, { card: { name: 'Smelter' } }));
  await run(phone, forge, GOOD);
  expect((await recap(phone)).story.slice(-2)).toEqual([
    'The party now calls the copper wire “snares”.',
    'The party now calls the Forge “Smelter”. Vex runs it again, and it works.',
  ]);
});

test('a pick is told even when an answer has brought back a cut from an earlier evening', async () => {
  const phone = await vexAlone();
  const eel = await cut(phone, { minor: [4] }, { split: { questions: 1, major: 0 } });
  phone.clock += 7 * DAY;
  await phone.act((journal) => recordAnswer(journal, { dissection: eel.id, type: 'eel', question: 'HD', answer: '2' }));
  await take(phone, eel, 4);
  expect((await recap(phone)).story).toEqual([
    'The party learns the eel’s HD (“2”).',
    'Vex takes 4 slots of copper wire.',
  ]);
});

test('someone who is renamed and then leaves has one name throughout', async () => {
  const phone = await vexAlone();
  const id = await phone.act((journal) => addCharacter(journal, { ...BLANK_CHARACTER, name: 'Mohh' }));
  await phone.act((journal) => editCharacter(journal, id, { name: 'Moth' }));
  await phone.act((journal) => removeCharacter(journal, id));
  expect((await recap(phone)).story).toEqual(['Moth joins the party. Moth leaves the party.']);
});

const CATASTROPHE = { operator: 6, breakdown: 5 };

test('after a calf is born, its parent is named again', async () => {
  const phone = await vexAlone();
  const forge = await readyMachine(phone, { replicates: true });
  await run(phone, forge, GOOD);
  await run(phone, forge, BAD);
  expect((await recap(phone)).story.at(-1)).toBe(
    'Vex runs the Forge, and it works. Forge 2 is born. Vex runs the Forge again, and it goes wrong.',
  );
});

test('a catastrophe follows the run that caused it', async () => {
  const phone = await vexAlone();
  const forge = await readyMachine(phone);
  await run(phone, forge, GOOD);
  await run(phone, forge, BAD);
  await run(phone, forge, { ...CATASTROPHE, table: [4] });
  expect((await recap(phone)).story.at(-1)).toMatch(
    /second time it goes wrong\. Vex runs it again, and it works\. Then pieces shear off/,
  );
});

test('a delayed catastrophe is one catastrophe, and is not blamed on a later run', async () => {
  const phone = await vexAlone();
  const forge = await readyMachine(phone);
  await run(phone, forge, { ...CATASTROPHE, table: [7], delay: 1 });
  await run(phone, forge, GOOD);
  for (const row of [7, 8, 4]) await phone.act((journal) => nextRound(journal, 'app'), { table: row, delay: 1 });
  expect(recapOf(await phone.read((reader) => reader.everything(), 'outsider'), asWritten).totals).toBe(
    '2 machine runs, 1 catastrophe.',
  );
  expect((await recap(phone)).story.at(-1)).toMatch(/The strain tells on the Forge at last: pieces shear off/);
});

test('a machine with a burst core is not said to stand as it was', async () => {
  const phone = await vexAlone();
  const forge = await readyMachine(phone, {}, { supply: await addCore(phone, 5) });
  await run(phone, forge, { ...CATASTROPHE, table: [3], breach: 1 });
  expect((await recap(phone)).leftOff.at(-1)).toMatch(/^The Forge has a burst core\./);
});

test('a machine that was added by mistake and removed is left out, but one that was used is not', async () => {
  const phone = await vexAlone();
  const [mistake, used] = [await readyMachine(phone, {}, { name: 'Loom' }), await readyMachine(phone)];
  await phone.act((journal) => fitCore(journal, mistake));
  await run(phone, used, GOOD);
  for (const id of [mistake, used]) await phone.act((journal) => editMachine(journal, id, { card: { removed: true } }));
  expect((await recap(phone)).story).toEqual([
    expect.stringMatching(/^The party finds the Forge\. [^,]+/),
    'Vex runs the Forge, and it works.',
  ]);
});

test.each([
  ['flasks of flaming oil', 'one of the flasks of flaming oil'],
  ['iron boots', 'the iron boots'],
  ['spyglass', 'the spyglass'],
])('a single piece of %j is %j', async (name, words) => {
  const phone = await vexAlone();
  await phone.act((journal) => addItem(journal, phone.me, { name, description: '', count: 1, each: 1 }));
  expect((await recap(phone)).leftOff).toEqual([`Vex carries ${words}.`]);
});

test('a plural name keeps its shape', async () => {
  const phone = await vexAlone();
  const { id } = await cut(phone, {}, { split: { questions: 2, major: 0 }, carcass: { name: '', type: 'Crabs' } });
  await phone.act((journal) => recordAnswer(journal, { dissection: id, type: 'Crabs', question: 'HD', answer: '2' }));
  expect((await recap(phone)).story).toEqual(['Vex cuts up some Crabs. Vex learns the Crabs’ HD (“2”).']);
});

test.each([
  ['The rungs are live, 1d6 damage on every check.', 'The rungs are live.'],
  ['Steam scalds for 2d6+1 fire damage. It smells of eggs', 'Steam scalds. It smells of eggs.'],
  ['Slick with oil (-1), and swaying', 'Slick with oil, and swaying.'],
  ['A main blows, 2d6 damage, save for half.', 'A main blows.'],
  ['d4 damage', ''],
])('a key’s text %j is told as %j', (text, told) => {
  expect(withoutDice(text)).toBe(told);
});

async function party(...names) {
  const phone = await vexAlone();
  const ids = [phone.me];
  for (const name of names) ids.push(await phone.act((journal) => addCharacter(journal, { ...BLANK_CHARACTER, name })));
  return { phone, ids };
}

test('those who fail in turn share a sentence, under names that read as names', async () => {
  const { phone, ids } = await party('moth', 'The Widow');
  const forge = await readyMachine(phone, { bad: 'A lump of slag.' });
  for (const who of ids) await phone.act((journal) => runMachine(journal, forge, who, 'app'), BAD);
  expect((await recap(phone)).story.at(-1)).toBe(
    'Vex runs the Forge, and it goes wrong: a lump of slag. Moth and the Widow do no better.',
  );
});

test('a party’s climb names the route once, and those who had no trouble together', async () => {
  const { phone, ids } = await party('Moth', 'Tarn');
  const climbers = ids.map((who) => ({ who, overrides: {} }));
  const checks = [1, 6, 1];
  await phone.act((journal) => rollAttempts(journal, { ...BLANK_ROUTE, name: 'The flue', length: 40 }, climbers), {
    get check() {
      return checks.shift();
    },
    quarters: 2,
    fallDamage: 2,
  });
  expect((await recap(phone)).story.at(-1)).toBe(
    'Vex and Tarn make it up the flue. Moth falls 20 ft for 4 damage and ends up at the bottom.',
  );
});

test('calves of repeated runs are born together', async () => {
  const phone = await vexAlone();
  const forge = await readyMachine(phone, { replicates: true });
  await run(phone, forge, GOOD);
  await run(phone, forge, GOOD);
  expect((await recap(phone)).story.at(-1)).toBe(
    'Vex runs the Forge twice, and each time it works. Forge 2 and Forge 3 are born.',
  );
});

test('all that a GM says of a machine on paper is told, and damage alone is no catastrophe', async () => {
  const phone = await vexAlone();
  const mill = await phone.act((journal) =>
    createMachine(journal, { card: { name: 'Mill' }, works: {}, gmRuns: true }),
  );
  for (const word of [
    { verdict: 'good', text: 'A sack of flour' },
    { verdict: 'good', text: 'Two more' },
    { verdict: 'bad', text: 'It bites', damage: 2 },
  ]) {
    const call = await phone.act((journal) => rollOperatorDice(journal, mill, phone.me));
    await phone.act((journal) => noteGmsWord(journal, call.id, { damage: 0, destroyed: false, ...word }));
  }
  expect((await recap(phone)).story.at(-1)).toMatch(/a sack of flour\..*two more\..*it bites\. Vex takes 2 damage\.$/);
  expect(recapOf(await phone.read((reader) => reader.everything()), asWritten).totals).toBe('3 machine runs.');
});

test('a core that comes to light by bursting is not found afterwards', async () => {
  const phone = await vexAlone();
  const design = { card: { name: 'Loom' }, works: { health: 4, needsSetUp: false }, hidden: true };
  const loom = await phone.act((journal) => createMachine(journal, design));
  await phone.act((journal) => fitCore(journal, loom));
  await phone.act((journal) => revealLook(journal, loom, 'iron cabinet'));
  await phone.act((journal) => editMachine(journal, loom, { card: { fed: { what: '', plainlyWrong: false } } }));
  await run(phone, loom, { ...CATASTROPHE, table: [3], breach: 1 });
  expect((await recap(phone)).story.at(-1)).toContain('The spirit bursts out');
});

test('bystanders are counted, not numbered', () => {
  const mishap = { text: '', damage: { full: 6 }, victims: ['bystander 2', 'Vex', 'bystander 1'] };
  expect(mishapLines(mishap)).toEqual(['6 damage to Vex and two bystanders.']);
});
