import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addNote, eraseNote, publishNote } from '../../src/actions/log/notes';
import { editCharacter } from '../../src/actions/party/party';
import { strike } from '../../src/actions/undo/undo';
import { SearchIndex } from '../../src/features/log/search-index';
import { mayHold, sieveOf } from '../../src/log/sieve';
import { deleteCampaign } from '../../src/storage/bulk';
import { LAST } from '../../src/storage/schema';
import { itemsOf, readCatalogue, readSearchPage, storeSearchPage } from '../../src/storage/search-pages';
import { rebuild } from '../../src/storage/things/rebuild';
import { newPhone } from '../support/phone';
import { play } from '../support/play';
import { readsOf } from '../support/reads';
import { repeated, store } from '../support/shapes';

const searcherOf = (phone, viewer = 'gm', version = '1') => ({ campaign: phone.campaign.id, viewer, version });

async function storePages(phone, ...given) {
  while (await phone.database.write((tables) => storeSearchPage(tables, searcherOf(phone, ...given))));
}

function searched(phone, ...given) {
  return phone.database.read(async (tables) => {
    const catalogue = await readCatalogue(tables, searcherOf(phone, ...given));
    const items = [];
    for (let before = LAST; before; ) {
      const page = await readSearchPage(tables, catalogue, before);
      items.push(...page.items());
      before = page.from;
    }
    return items;
  });
}

async function wordedAfresh(phone, viewer) {
  const { nameOf } = await phone.database.read((tables) => readCatalogue(tables, searcherOf(phone, viewer)));
  return itemsOf(await phone.read((reader) => reader.everything(), viewer), nameOf).reverse();
}

const write = (phone, text) => phone.act(async (journal) => addNote(journal, text, undefined));
const pad = async (phone, count) => store(phone, repeated([await write(phone, 'Drip')], count));
const onDisk = async (phone) => JSON.stringify(await phone.database.read((tables) => tables.searchPages.toArray()));

test('stored pages read as the log does, in either view, whatever is played, undone or renamed later', async () => {
  const phone = newPhone({ seed: 11 });
  await pad(phone, 520);
  for (let turn = 0; turn < 3; turn++) {
    await play(phone, 40, { secrets: true });
    if (turn === 1) await phone.act((journal) => editCharacter(journal, phone.me, { name: 'Renamed' }));
    for (const viewer of ['gm', 'player']) {
      expect(await searched(phone, viewer)).toEqual(await wordedAfresh(phone, viewer));
      await storePages(phone, viewer);
      expect(await searched(phone, viewer)).toEqual(await wordedAfresh(phone, viewer));
    }
  }
}, 120_000);

test('a search reads stored pages, and an erasure, a late entry or a new release outdates them', async () => {
  const phone = newPhone();
  const note = await write(phone, 'The password is zyzzyva');
  await pad(phone, 1600);
  await storePages(phone);
  expect((await readsOf(() => searched(phone))).rows).toBeLessThan(520);

  await phone.act((journal) => eraseNote(journal, note.id));
  expect(await onDisk(phone)).toContain('drip');
  expect(await onDisk(phone)).not.toContain('zyzzyva');

  await storePages(phone);
  await store(phone, repeated([{ ...note, data: { text: 'From another phone' } }], 1));
  expect((await searched(phone)).at(-1).text).toContain('from another phone');
  await storePages(phone);
  expect(await searched(phone)).toEqual(await wordedAfresh(phone, 'gm'));

  expect((await readsOf(() => searched(phone, 'gm', '2'))).rows).toBeGreaterThan(1600);
  await phone.database.write((tables) => deleteCampaign(tables, phone.campaign.id));
  expect(await onDisk(phone)).toBe('[]');
}, 120_000);

test('an open search follows renames, undos, erasures and older entries, and reads no unchanged page again', async () => {
  const phone = newPhone({ seed: 11 });
  const note = await write(phone, 'The password is zyzzyva');
  await play(phone, 30, { secrets: true });
  await pad(phone, 1600);
  await storePages(phone);
  const index = new SearchIndex(phone.database, searcherOf(phone), (error) => expect.unreachable(error));
  async function expectCurrent() {
    await Promise.all([index.catchUp(), index.catchUp()]);
    expect(index.batches.flat()).toEqual(await wordedAfresh(phone, 'gm'));
  }
  await index.start();
  await write(phone, 'Something new');
  expect((await readsOf(() => index.catchUp())).rows).toBeLessThan(520);
  await expectCurrent();

  // Another tab has stored the page again before this one hears of the change.
  await store(phone, repeated([{ ...note, data: { text: 'From another phone' } }], 1));
  await storePages(phone);
  await expectCurrent();
  await phone.act((journal) => eraseNote(journal, note.id));
  await expectCurrent();
  await phone.act((journal) => editCharacter(journal, phone.me, { name: 'Renamed' }));
  await expectCurrent();
  const rename = (await phone.entries()).at(-1);
  await phone.act((journal) => strike(journal, rename.id, true));
  await expectCurrent();
}, 120_000);

test('pages stored in one view serve the other, and the players’ hold no secret or undone reveal', async () => {
  const phone = newPhone();
  const secret = await phone.act(async (journal) => addNote(journal, 'The password is zyzzyva', 'gm'));
  await phone.act((journal) => publishNote(journal, secret));
  const reveal = (await phone.entries('player')).findLast(({ kind }) => kind === 'note');
  await phone.act((journal) => strike(journal, reveal.id, true));
  await pad(phone, 1100);
  await storePages(phone, 'player');

  expect((await readsOf(() => searched(phone, 'gm'))).rows).toBeLessThan(520);
  expect(JSON.stringify(await searched(phone, 'gm'))).toContain('zyzzyva');
  expect(JSON.stringify(await searched(phone, 'player'))).not.toContain('zyzzyva');
  for (const viewer of ['gm', 'player'])
    expect(await searched(phone, viewer)).toEqual(await wordedAfresh(phone, viewer));
}, 120_000);

test('outdated pages outlast a rebuild and give the first results, until current ones replace them', async () => {
  const phone = newPhone({ seed: 11 });
  await write(phone, 'The password is zyzzyva');
  const erased = await write(phone, 'The other is quokka');
  await pad(phone, 600);
  await play(phone, 30, { secrets: true });
  await pad(phone, 1100);
  await storePages(phone, 'player');
  await phone.database.write(rebuild);
  await phone.act((journal) => editCharacter(journal, phone.me, { name: 'Renamed' }));

  const index = new SearchIndex(phone.database, searcherOf(phone, 'player', '2'), (error) => expect.unreachable(error));
  const hasOldest = () => index.batches.flat().at(-1)?.text.includes('zyzzyva');
  const early = await readsOf(() => {
    void index.start();
    return new Promise((done) => index.growth.subscribe(() => hasOldest() && done()));
  });
  expect(early.rows).toBeLessThan(520);
  expect(index.complete.value).toBe(false);
  await index.start();
  expect(index.complete.value).toBe(true);
  expect(index.batches.flat()).toEqual(await wordedAfresh(phone, 'player'));

  await phone.act((journal) => eraseNote(journal, erased.id));
  expect(await onDisk(phone)).not.toContain('quokka');
  await storePages(phone, 'player', '2');
  const { pages, anyEdition } = await phone.database.read((tables) =>
    readCatalogue(tables, searcherOf(phone, 'gm', '2')),
  );
  expect(anyEdition).toEqual(pages);
}, 120_000);

test('a sieve passes every part of its text, and few other words', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 200 }), fc.nat(200), fc.nat(12), (text, start, length) =>
      mayHold(sieveOf(text), text.slice(start, start + length)),
    ),
  );
  const sieve = sieveOf('the frog squeezer groans in the flooded sump '.repeat(200));
  expect(['zyzzyva', 'qq', 'x', 'frogs', 'dump'].filter((word) => mayHold(sieve, word))).toEqual([]);
});
