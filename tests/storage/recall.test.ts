import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPerches } from '../../src/actions/climbing/perches';
import { readUnfinished } from '../../src/actions/dissection/dissection';
import { addNote } from '../../src/actions/log/notes';
import { readPowered } from '../../src/actions/machines/chains';
import { readWounds } from '../../src/actions/party/harm';
import { readInventory } from '../../src/actions/party/inventory';
import { addCharacter, readParty } from '../../src/actions/party/party';
import { readUnplaced } from '../../src/actions/prep/prep';
import { OPERABLE } from '../../src/log/folds/machines';
import { BLANK_CHARACTER } from '../../src/log/folds/party';
import { deleteCampaign } from '../../src/storage/bulk';
import { Reader } from '../../src/storage/reading/reader';
import { newPhone } from '../support/phone';
import { play } from '../support/play';
import { readsOf } from '../support/reads';

const recalled = (phone, query, viewer = 'gm') =>
  phone.database.recall((tables) => query(new Reader(tables, phone.campaign.id, viewer)));

const names = async (reader) => (await readParty(reader)).map(({ name }) => name);
const enrol = (phone, name) => phone.act((journal) => addCharacter(journal, { ...BLANK_CHARACTER, name }));

const everyTab = (now) => (reader) =>
  Promise.all([
    readUnfinished(reader, 3),
    readPerches(reader),
    readPowered(reader, OPERABLE, 3),
    readInventory(reader, 3),
    readWounds(reader, now),
    readUnplaced(reader, 3),
    reader.page({ limit: 8, asListed: true }),
  ]);

test.each([1, 2])(
  'what is recalled is what is stored, after every action (seed %i)',
  { timeout: 120_000 },
  async (seed) => {
    const phone = newPhone({ seed });
    for (let step = 0; step < 90; step++) {
      await play(phone, 1, { secrets: true });
      const query = everyTab(phone.clock);
      for (const viewer of ['gm', 'player'])
        expect(await recalled(phone, query, viewer)).toEqual(await phone.read(query, viewer));
    }
  },
);

test('a second look asks the database nothing, and after a change only for what changed', async () => {
  const phone = newPhone();
  await play(phone, 40);
  const look = () => readsOf(() => recalled(phone, (reader) => readInventory(reader, 50)));
  expect((await look()).requests).toBeGreaterThan(0);
  expect((await look()).requests).toBe(0);
  await phone.act(async (journal) => addNote(journal, 'Nothing to do with packs', undefined));
  expect((await look()).requests).toBe(0);
  await enrol(phone, 'Moth');
  const { result, requests } = await look();
  expect(result.packs.at(-1).member.name).toBe('Moth');
  expect(requests).toBeLessThan(6);
});

test('what a write stored is recalled without asking, and is the writer’s to change', async () => {
  const phone = newPhone();
  await play(phone, 20);
  const newest = (reader) => reader.page({ limit: 5 });
  await recalled(phone, newest);
  const note = await phone.act(async (journal) => addNote(journal, 'As written', undefined));
  const stored = await phone.read(newest);
  note.data.text = 'Changed since';
  const { result, requests } = await readsOf(() =>
    recalled(phone, (reader) => Promise.all([newest(reader), reader.entry(note.id)])),
  );
  expect(result).toEqual([stored, stored.entries[0]]);
  expect(requests).toBeLessThan(2);
});

test('any range follows puts and deletes as the database does', async () => {
  const place = fc.constantFrom('a', 'b', 'bb', 'c', 'd');
  const write = fc.record({ key: place, indexKeys: fc.option(fc.uniqueArray(place, { maxLength: 2 })) });
  const range = fc.record({
    index: fc.constantFrom('key', 'indexKeys'),
    bounds: fc.tuple(fc.constantFrom('a', 'b'), fc.constantFrom('c', 'd'), fc.boolean(), fc.boolean()),
    limit: fc.constantFrom(1, 2, 3, Infinity),
    backwards: fc.boolean(),
  });
  const follows = async (writes, { index, bounds, limit, backwards }) => {
    const { database } = newPhone();
    const look = ({ things }) => {
      const rows = things.where(index).between(...bounds);
      return Promise.all([(backwards ? rows.reverse() : rows).limit(limit).toArray(), things.toArray()]);
    };
    for (const row of writes) {
      await database.write(({ things }) => (row.indexKeys ? things.put(row) : things.delete(row.key)));
      expect(await database.recall(look)).toEqual(await database.read(look));
    }
  };
  await fc.assert(fc.asyncProperty(fc.array(write, { minLength: 8, maxLength: 16 }), range, follows));
});

test('a write is not recalled if another tab may have overwritten it', async () => {
  const { database } = newPhone();
  await database.write(async ({ totals }) => {
    await totals.put({ key: 'pack', total: 1 });
    database.forget();
  });
  const { result, requests } = await readsOf(() => database.recall(({ totals }) => totals.get('pack')));
  expect([result.total, requests]).toEqual([1, 1]);
});

test('a look during a write sees all of that write, and nothing of one that fails', async () => {
  const phone = newPhone();
  await recalled(phone, names);
  const [, during] = await Promise.all([enrol(phone, 'Moth'), recalled(phone, names)]);
  expect(during).toContain('Moth');
  const failing = phone.act(async (journal) => {
    await addCharacter(journal, { ...BLANK_CHARACTER, name: 'Ghost' });
    await names(journal);
    throw new Error('Disk full');
  });
  await expect(failing).rejects.toThrow('Disk full');
  expect(await recalled(phone, names)).toEqual(during);
});

test('an action never goes by memory, and another tab’s change shows once it is forgotten', async () => {
  const phone = newPhone();
  const otherTab = newPhone({ seed: 2, name: phone.name, campaign: phone.campaign });
  await recalled(phone, names);
  await enrol(otherTab, 'Moth');
  expect(await phone.act(names)).toContain('Moth');
  phone.database.forget();
  expect(await recalled(phone, names)).toContain('Moth');
});

test('nothing is recalled of a campaign that has been deleted', async () => {
  const phone = newPhone();
  await enrol(phone, 'Moth');
  expect(await recalled(phone, names)).toContain('Moth');
  await phone.database.write((tables) => deleteCampaign(tables, phone.campaign.id));
  expect(await recalled(phone, names)).not.toContain('Moth');
});
