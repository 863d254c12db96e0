import Dexie from 'dexie';
import { describe, expect, test } from 'vitest';
import { allowBothCuts, readClashes } from '../../src/actions/game/clashes';
import { confirmWaiting, readWaiting } from '../../src/actions/game/waiting';
import { parsePacked } from '../../src/exchange/packed';
import { wordsOf } from '../../src/log/words/describe';
import { namerFor } from '../../src/log/words/words';
import { unpackCode } from '../../src/sync/code';
import { joinGame } from '../../src/sync/join';
import { asSaved, dumpOf, fixture, kindsIn, writeDump } from '../support/fixtures';
import { inviteOf, restore, sync, wordsOn } from '../support/game';
import { newPhone } from '../support/phone';
import { carried, cut } from '../support/scenes';

// One game of three phones, as 1.3 left it on the GM's. Whatever was never told to the table is named SECRET.
const [{ entries: saved, id, name, createdAt, game }] = JSON.parse(fixture(2, 'backup.txt')).campaigns;
const campaign = { id, name, createdAt };
const VEX = id;
const TARN = saved.find(({ kind, data }) => kind === 'character' && data.name === 'Tärn 🙂').data.id;
const WORDS = 'soft coalfish';

const GM_KINDS =
  'answer attempt carcass carcass-type catastrophe character dissection erase game hazard house item level machine major-replaced move note paste question repair replacement revision roll room round route ruling run seal sealing seat settlement shift statblock strike table table-roll tick works';
const PUBLIC_KINDS =
  'answer attempt carcass catastrophe character dissection erase game hazard house item machine major-replaced move note question repair replacement revision roll round route ruling run seal sealing seat settlement shift strike table table-roll tick withdrawn';

const oldInvite = () => unpackCode(parsePacked(fixture(2, 'invite.txt'))[0].bytes);

const fromBackup = () => restore(newPhone({ campaign }), fixture(2, 'backup.txt'));

async function fromDump(database) {
  await writeDump({ ...dumpOf(2), name: database });
  return newPhone({ campaign, name: database });
}

async function fromInvite() {
  const phone = Object.assign(newPhone({ seed: 2 }), { me: VEX, view: 'player' });
  const joining = { invite: await oldInvite(), choice: { character: VEX } };
  await phone.database.write((tables) => joinGame(tables, phone.campaign, joining, phone.surroundings()));
  return phone;
}

const listed = (phone, type, viewer = 'player') => phone.read((reader) => reader.list(type), viewer);
const namesOf = async (...which) => (await listed(...which)).map((thing) => thing.name).sort();

describe.each([
  ['backup', fromBackup],
  ['database', fromDump],
  ['invite', fromInvite],
])('a format 2 %s', (form, open) => {
  test('shows players the game as the table left it', async () => {
    const phone = await open(`${form} to see`);
    expect(await phone.read((reader) => reader.seating())).toMatchObject({ game, hasGm: true, sealing: true });
    expect(await namesOf(phone, 'character')).toEqual(['Moth', 'Tärn 🙂', 'Vex']);
    expect([await carried(phone, VEX), await carried(phone, TARN)]).toEqual([8, 0]);
    expect(await namesOf(phone, 'carcass')).toEqual(['Its twin', 'Old Rattler']);
    expect(await namesOf(phone, 'machine')).toEqual([
      'A squat iron lump',
      'Boiler',
      'Empowering pyramid',
      'Kerogenator',
      'Pharmaceutical omnireactor',
      'Rooftop henge',
      'The Brass Kettle',
    ]);
    const lengths = (await listed(phone, 'route')).map((route) => [route.name, route.length]);
    // The overflow was 110 ft until its level was pasted again.
    expect(Object.fromEntries(lengths)).toEqual({
      'The chimney': 60,
      'The ledge': 30,
      'The lift shaft': 120,
      'The overflow': 90,
    });
    expect(await listed(phone, 'perch')).toMatchObject([
      { who: { name: 'Moth' }, footing: 'hanging', stance: { position: 60 } },
    ]);
  });

  test('lists two cuts of one carcass as a clash, and keeps both as the GM settled them if there were two', async () => {
    const phone = await open(`${form} to settle`);
    const cuts = saved.filter(({ kind, data }) => kind === 'dissection' && data.carcass.name === 'Its twin');
    const findingsBy = (who) => phone.thing('findings', cuts.find(({ data }) => data.who.id === who).id, 'player');
    expect(await findingsBy(VEX)).toMatchObject({ awaitsGm: false, major: { component: 'rivet gun' } });
    const [clash, ...others] = await phone.read(readClashes, 'player');
    expect([clash.first, others, await findingsBy(TARN)]).toEqual([
      'Vex cut Its twin (gun drone) first.',
      [],
      undefined,
    ]);
    await phone.act((journal) => allowBothCuts(journal, clash.id));
    expect(await carried(phone, TARN)).toBe(2);
    expect((await findingsBy(TARN)).answers).toMatchObject([{ question: 'AC', answer: 'as chain' }]);
  });

  test('hides secrets and undone reveals from players, and has words for what they see', async () => {
    const phone = await open(`${form} to hide`);
    const entries = await phone.entries('player');
    expect(JSON.stringify(entries)).not.toMatch(/SECRET|Sleeper|Razor moss/);
    expect(JSON.stringify(await inviteOf(phone))).not.toMatch(/SECRET|Sleeper/);
    const unread = entries.filter((entry) => wordsOf(entry, namerFor([])).headline.includes('newer Bismuth'));
    expect(kindsIn(unread)).toBe('erase strike');
  });
});

describe.each([
  ['backup', fromBackup],
  ['database', fromDump],
])('the GM’s format 2 %s', (form, open) => {
  test('opens whole, with its prep', async () => {
    const gm = await open(`${form} to read`);
    const entries = await gm.stored();
    expect(asSaved(entries, saved)).toEqual(saved);
    expect(kindsIn(entries)).toBe(GM_KINDS);
    expect(await wordsOn(gm)).toBe(WORDS);
    expect(await namesOf(gm, 'carcass', 'gm')).toEqual(['Its twin', 'Old Rattler', 'SECRET-queen', 'Sleeper']);
    const loom = (await listed(gm, 'machine', 'gm')).find((machine) => machine.name === 'SECRET-loom');
    expect((await gm.thing('works', loom.id)).health).toBe(2);
  });

  test('settles the climb that was waiting, and plays on with a phone that joins by the old invite', async () => {
    const [gm, vex] = [await open(`${form} to play`), await fromInvite()];
    expect(await gm.read(readWaiting)).toMatchObject([{ kind: 'climb' }]);
    await gm.act(async (journal) => confirmWaiting(journal, await readWaiting(journal)));
    const sealed = await cut(
      vex,
      { major: 9 },
      { split: { questions: 0, major: 1 }, carcass: { name: '', type: 'gun drone' } },
    );
    expect(sealed.data.major.component).toBe('rivet gun');
    await sync(gm, vex);
    expect(await gm.read(readWaiting)).toEqual([]);
    expect(await wordsOn(vex)).toBe(await wordsOn(gm));
    expect(await vex.cache({ publicOnly: true })).toEqual(await gm.cache({ publicOnly: true }));
  });
});

test('a format 2 invite brings every public entry whole, or as an id alone if it was withdrawn', async () => {
  const told = saved.filter(({ secrecy }) => !secrecy);
  const brought = (await (await fromInvite()).stored()).slice(0, told.length);
  expect(kindsIn(brought)).toBe(PUBLIC_KINDS);
  expect(brought.map((entry) => entry.id)).toEqual(told.map((entry) => entry.id));
  const isWhole = (_, place) => brought[place].kind !== 'withdrawn';
  expect(asSaved(brought, told).filter(isWhole)).toEqual(told.filter(isWhole));
});

test('an update deletes the stored search pages and records of merges, and keeps what was merged', async () => {
  const merged = saved.filter(({ secrecy }) => !secrecy).map((entry) => entry.id);
  const leftovers = {
    searchPages: [{ key: `${id}/page`, items: [{ text: 'SECRET' }] }],
    merges: [{ key: `${id}/merge`, at: 1, from: 'Old phone', entryIds: merged }],
  };
  const stores = dumpOf(2).stores.map((store) => ({ ...store, rows: leftovers[store.name] ?? store.rows }));
  await writeDump({ ...dumpOf(2), name: 'with leftovers', stores });
  const phone = newPhone({ campaign, name: 'with leftovers' });
  expect(asSaved(await phone.stored(), saved)).toEqual(saved);
  const found = await phone.database.readAsFound(async (tables) => Object.keys(tables).sort());
  expect(found).toEqual(['authors', 'campaigns', 'entries', 'memberships', 'things', 'totals']);
});

test('a tab that still runs 1.3 does not lock the updated log', async () => {
  const phone = await fromDump('two tabs');
  await cut(phone, {}, { who: VEX });
  // On finding its stores gone, its Dexie puts them back, and raises the version by a tenth.
  const { version, stores } = dumpOf(2);
  const indexes = stores.map(({ name, keyPath, multiEntryIndexes }) => [
    name,
    [keyPath, ...multiEntryIndexes.map((index) => `*${index}`)].join(),
  ]);
  const oldTab = new Dexie('two tabs');
  oldTab.version(version / 10).stores(Object.fromEntries(indexes));
  await oldTab.table('campaigns').count();
  oldTab.close();

  const { id } = await cut(phone, {}, { who: VEX });
  expect(await phone.read((reader) => reader.entry(id))).toMatchObject({ void: false });
});
