import { expect, test } from 'vitest';
import { rollAttempt } from '../../src/actions/climbing/climbing';
import { createRoute, editRoute, revealHazard, revealRoute, saveHazard } from '../../src/actions/climbing/routes';
import { revealCarcass, saveCarcass } from '../../src/actions/dissection/carcasses';
import { readCutSecrets } from '../../src/actions/dissection/secrets';
import { saveType } from '../../src/actions/dissection/statblock-edits';
import { setSealing, takeSeat } from '../../src/actions/game/game';
import { isSealedNewer } from '../../src/actions/game/sealing';
import { addNote, editNote, publishNote } from '../../src/actions/log/notes';
import { editSpot } from '../../src/actions/prep/rooms';
import { revealTable, saveTable } from '../../src/actions/tables/tables';
import { BLANK_ROUTE } from '../../src/log/folds/climbing';
import { BLANK_STATBLOCK } from '../../src/log/folds/dissection';
import { isListed } from '../../src/log/marks';
import { mask } from '../../src/log/seals/make-seal';
import { unmask } from '../../src/log/seals/seal';
import { BLANK_HAZARD } from '../../src/rules/climbing/hazards';
import { packCode } from '../../src/sync/code';
import { backUp, codeOf, join, newTable, restore, sheetOf, sync } from '../support/game';
import { newPhone } from '../support/phone';
import { find, paste, reveal } from '../support/prep';
import { undo } from '../support/scenes';

const armour = (value, more = {}) => ({ ...BLANK_STATBLOCK, facts: [{ label: 'AC', value }], ...more });
const NAMES = { name: 'Rattler', type: 'drone' };
const save = (phone, id, statblock) => phone.act((journal) => saveCarcass(journal, id, NAMES, statblock));
const inForce = async (phone, id) =>
  (await phone.act((journal) => readCutSecrets(journal, { id, ...NAMES }))).statblock;
const sealsOn = async (phone) => (await phone.entries()).filter(({ kind }) => kind === 'seal');

async function revealed(gm, statblock) {
  const id = await save(gm, undefined, statblock);
  await gm.act((journal) => revealCarcass(journal, id));
  return id;
}

async function spareOf(gm) {
  return restore(newPhone({ seed: 9, campaign: gm.campaign, clock: gm.clock }), await backUp(gm));
}

test('an old spare overwrites no newer seal, says that it is out of date, and rolls by the seal', async () => {
  const [gm, vex] = await newTable(['Vex'], { sealing: true });
  const old = await revealed(gm, armour('as leather'));
  await sync(gm, vex);
  const spare = await spareOf(gm);
  await save(gm, old, armour('as plate'));
  const recent = await revealed(gm, armour('as chain'));
  await sync(gm, vex, spare);
  const seals = await sealsOn(gm);
  const moth = await join(newPhone({ seed: 5 }), spare, sheetOf('Moth'));
  for (const hub of [spare, gm]) await sync(hub, ...[gm, spare, vex, moth].filter((phone) => phone !== hub));

  expect(await sealsOn(moth)).toEqual(seals);
  for (const phone of [gm, spare, moth]) {
    expect([await inForce(phone, old), await inForce(phone, recent)]).toEqual([armour('as plate'), armour('as chain')]);
  }
  const warned = (phone) => Promise.all([old, recent].map((id) => phone.read((r) => isSealedNewer(r, 'carcass', id))));
  expect([await warned(spare), await warned(gm)]).toEqual([
    [true, true],
    [false, false],
  ]);
});

test('an edit outranks any seal that its phone had seen, whatever the clocks say, and so does an undo', async () => {
  const [gm, vex] = await newTable(['Vex'], { sealing: true });
  const id = await revealed(gm, armour('as leather'));
  const spare = await spareOf(gm);
  gm.clock += 400 * 24 * 3600 * 1000;
  await save(gm, id, armour('as plate'));
  await sync(gm, vex, spare);
  await save(spare, id, armour('as silk'));
  await sync(gm, vex, spare);
  expect([await inForce(gm, id), await inForce(vex, id)]).toEqual([armour('as silk'), armour('as silk')]);
  await undo(
    spare,
    (await spare.entries()).findLast(({ kind }) => kind === 'statblock'),
  );
  await sync(gm, vex, spare);
  expect(await inForce(vex, id)).toEqual(armour('as leather'));
});

test('an edit that arrives by a restore is sealed, even if it is older than the last edit and the last code', async () => {
  const [gm, vex] = await newTable(['Vex'], { sealing: true });
  const id = await revealed(gm, armour('as leather'));
  const laptop = await spareOf(gm);
  await save(laptop, id, armour('as leather', { component: 'rivet gun' }));
  gm.clock += 60_000;
  await save(gm, id, armour('as plate'));
  await sync(gm, vex);
  await restore(gm, await backUp(laptop));
  await sync(gm, vex);
  expect(await inForce(vex, id)).toEqual(armour('as plate', { component: 'rivet gun' }));
});

test('a key that one of the GM’s phones adds does not displace the other’s', async () => {
  const [gm, vex] = await newTable(['Vex'], { sealing: true });
  const route = await gm.act(async (journal) => createRoute(journal, { ...BLANK_ROUTE, name: 'The shaft' }));
  const spare = await spareOf(gm);
  for (const [phone, name] of [
    [gm, 'Wires'],
    [spare, 'Gears'],
  ]) {
    await phone.act((journal) => saveHazard(journal, route, undefined, { ...BLANK_HAZARD, name, bites: 'always' }));
    await sync(gm, vex, spare);
  }
  const { data } = await vex.act((journal) => rollAttempt(journal, { who: vex.me, route, overrides: {} }));
  expect(data.stings.map(({ name }) => name)).toEqual(['Wires', 'Gears']);
  expect(await gm.read((reader) => isSealedNewer(reader, 'route', route))).toBe(true);
});

test('an edit to a type is sealed once, however many carcasses it has', async () => {
  const [gm, vex] = await newTable(['Vex'], { sealing: true });
  await gm.act(async (journal) => saveType(journal, 'drone', armour('as leather')));
  const ids = [];
  for (let made = 0; made < 12; made++) ids.push(await revealed(gm, { ...BLANK_STATBLOCK, component: `gun ${made}` }));
  await sync(gm, vex);
  await sync(gm, vex);
  await gm.act(async (journal) => saveType(journal, 'drone', armour('as plate')));
  const code = await codeOf(gm);
  expect([code.entries.map(({ data }) => data.subject), (await packCode(code)).length < 1500]).toEqual([
    ['type drone'],
    true,
  ]);
  await sync(gm, vex);
  expect(await inForce(vex, ids[3])).toEqual(armour('as plate', { component: 'gun 3' }));
  // What 1.3 reads of a carcass's seal must not pass for its whole statblock.
  const { data } = (await sealsOn(vex)).find((entry) => entry.data.subject === `carcass ${ids[3]}`);
  expect(unmask(data.pieces, data.salt)).toBeNull();
});

test('a seal from 1.3 stands until its carcass or its type changes', async () => {
  const [gm, vex] = await newTable(['Vex'], { sealing: true });
  await gm.act(async (journal) => saveType(journal, 'drone', armour('as leather')));
  const id = await revealed(gm, BLANK_STATBLOCK);
  await gm.act(async (journal) => {
    for (const subject of [`carcass ${id}`, 'type drone']) {
      const salt = journal.newId();
      journal.write('seal', { subject, salt, pieces: mask(armour('as leather'), salt) }, { quiet: true });
    }
  });
  await sync(gm, vex);
  expect([(await sealsOn(vex)).length, await inForce(vex, id)]).toEqual([2, armour('as leather')]);
  await gm.act(async (journal) => saveType(journal, 'drone', armour('as plate')));
  await sync(gm, vex);
  expect(await inForce(vex, id)).toEqual(armour('as plate'));
});

test.each([false, true])('a yes on another phone does not overturn the GM’s no (after a yes: %s)', async (sealing) => {
  const [gm, vex, moth] = await newTable(['Vex', 'Moth'], { sealing });
  const id = await revealed(gm, armour('as leather'));
  await sync(gm, vex, moth);
  await gm.act((journal) => setSealing(journal, false));
  await save(gm, id, armour('as plate'));
  await sync(gm, vex, moth);
  const seals = await sealsOn(gm);
  await vex.act((journal) => takeSeat(journal, { sealing: true }));
  await sync(gm, vex, moth);
  await sync(gm, vex, moth, await spareOf(gm));
  expect([await sealsOn(moth), await inForce(moth, id)]).toEqual([seals, undefined]);
  await gm.act((journal) => setSealing(journal, true));
  await sync(gm, vex, moth);
  expect(await inForce(moth, id)).toEqual(armour('as plate'));
});

test('what two phones reveal is told once, and the second puts back nothing that was played', async () => {
  const [gm, vex] = await newTable(['Vex']);
  const route = await gm.act(async (journal) =>
    createRoute(journal, { ...BLANK_ROUTE, name: 'Flue' }, { hidden: true }),
  );
  const spare = await spareOf(gm);
  await gm.act((journal) => revealRoute(journal, route));
  await gm.act((journal) => editRoute(journal, route, { set: { line: true } }));
  spare.clock = gm.clock;
  await spare.act((journal) => revealRoute(journal, route));
  await sync(gm, vex, spare);
  const log = await vex.read((reader) => reader.everything(), 'player');
  expect(log.filter(({ entry }) => entry.tells === 'thing' && isListed(entry))).toHaveLength(1);
  expect(await vex.thing('route', route)).toMatchObject({ line: true });
});

const listedOn = async (phone, kind) =>
  (await phone.read((reader) => reader.everything(), 'player')).flatMap(({ entry }) =>
    entry.kind === kind && isListed(entry) ? entry : [],
  );
const notesOn = async (phone) => (await listedOn(phone, 'note')).map(({ data }) => data.text);

test('so is a key, a table or a note', async () => {
  const [gm, vex] = await newTable(['Vex']);
  const route = await gm.act(async (journal) => createRoute(journal, { ...BLANK_ROUTE, name: 'Flue' }, {}));
  const key = await gm.act((journal) => saveHazard(journal, route, undefined, { ...BLANK_HAZARD, name: 'Wires' }));
  const rows = [{ low: 1, high: 6, text: 'Rats' }];
  const table = await gm.act((journal) => saveTable(journal, undefined, { name: 'Vermin', rows }, { secret: true }));
  const note = await gm.act(async (journal) => addNote(journal, 'It lies', 'gm'));
  await paste(gm, '# Sump\n1. Gatehouse\nIt smells of oil.');
  const spare = await spareOf(gm);
  for (const phone of [gm, spare]) {
    spare.clock = gm.clock;
    await phone.act((journal) => revealHazard(journal, key.data.id));
    await phone.act((journal) => revealTable(journal, table.data.id));
    await phone.act((journal) => publishNote(journal, note));
    await reveal(phone, 'Gatehouse');
    if (phone === gm) await gm.act((journal) => saveTable(journal, table.data.id, { name: 'Pests' }));
  }
  await sync(gm, vex, spare);
  expect(await listedOn(vex, 'hazard')).toHaveLength(1);
  expect((await listedOn(vex, 'table')).map(({ data }) => data.name)).toEqual(['Vermin', 'Pests']);
  expect((await vex.thing('table', table.data.id)).name).toBe('Pests');
  expect(await notesOn(vex)).toEqual(['It lies', 'Gatehouse: It smells of oil.']);

  const [published] = await listedOn(gm, 'note');
  await gm.act((journal) => editNote(journal, published, 'It fibs'));
  expect(await notesOn(gm)).toEqual(['Gatehouse: It smells of oil.', 'It fibs']);
});

test('a note that is reworded is told again, even in words that it once had', async () => {
  const [gm] = await newTable([]);
  await paste(gm, '# Sump\n1. Gatehouse\nDry.');
  const { id } = await find(gm, 'Gatehouse');
  for (const words of ['Dry.', 'Flooded.', 'Dry.']) {
    await gm.act((journal) => editSpot(journal, id, { note: [words] }));
    await reveal(gm, 'Gatehouse');
  }
  expect(await notesOn(gm)).toEqual(['Gatehouse: Dry.', 'Gatehouse: Flooded.', 'Gatehouse: Dry.']);
});
