import { expect, test } from 'vitest';
import { addNote, eraseNote, publishNote } from '../../../src/actions/log/notes';
import { editCharacter } from '../../../src/actions/party/party';
import { strike } from '../../../src/actions/undo/undo';
import { SearchIndex } from '../../../src/features/log/search-index';
import { isListed } from '../../../src/log/marks';
import { indexed } from '../../../src/log/search';
import { readNamer } from '../../../src/widgets/entries/pages';
import { newPhone } from '../../support/phone';
import { play } from '../../support/play';
import { repeated, store } from '../../support/shapes';

const write = (phone, text, secrecy) => phone.act(async (journal) => addNote(journal, text, secrecy));
const pad = async (phone, count) => store(phone, repeated([await write(phone, 'Drip')], count));
const indexOf = (phone, viewer) => new SearchIndex((query) => phone.read(query, viewer));

async function filled(index) {
  await index.fill(new AbortController().signal);
  return index.batches.flat();
}

async function wordedAfresh(phone, viewer) {
  const [nameOf, all] = await phone.read((reader) => Promise.all([readNamer(reader), reader.everything()]), viewer);
  const items = all.filter(({ entry }) => isListed(entry)).map(({ entry }) => indexed(entry, nameOf));
  return items.sort((one, other) => (one.position < other.position ? 1 : -1));
}

test.each(['gm', 'player'])(
  'a %s’s search follows play, older entries, erasures, renames and undos',
  async (viewer) => {
    const phone = newPhone({ seed: 11 });
    const note = await write(phone, 'The password is zyzzyva');
    await pad(phone, 450);
    const index = indexOf(phone, viewer);
    for (const change of [
      () => play(phone, 30, { secrets: true }),
      () => store(phone, repeated([{ ...note, data: { text: 'From another phone' } }], 1)),
      () => phone.act((journal) => eraseNote(journal, note.id)),
      () => phone.act((journal) => editCharacter(journal, phone.me, { name: 'Renamed' })),
      async () => {
        const rename = (await phone.entries()).at(-1);
        await phone.act((journal) => strike(journal, rename.id, true));
      },
    ]) {
      await change();
      expect(await filled(index)).toEqual(await wordedAfresh(phone, viewer));
    }
    expect(JSON.stringify(index.batches)).not.toContain('zyzzyva');
  },
);

test('the newest entries can be searched before the rest are read, and a stopped search reads no more', async () => {
  const phone = newPhone();
  await write(phone, 'Oldest');
  await pad(phone, 450);
  await write(phone, 'Newest');
  const [index, stop] = [indexOf(phone, 'gm'), new AbortController()];
  index.growth.subscribe((growth) => growth > 0 && stop.abort());
  await index.fill(stop.signal);
  expect(JSON.stringify(index.batches)).toContain('newest');
  expect(JSON.stringify(index.batches)).not.toContain('oldest');
  expect(index.complete.value).toBe(false);
  await filled(index);
  expect(index.complete.value).toBe(true);
});

test('the players’ search holds no secret or undone reveal', async () => {
  const phone = newPhone();
  const secret = await write(phone, 'The password is zyzzyva', 'gm');
  await phone.act((journal) => publishNote(journal, secret));
  const reveal = (await phone.entries('player')).findLast(({ kind }) => kind === 'note');
  await phone.act((journal) => strike(journal, reveal.id, true));
  expect(JSON.stringify(await filled(indexOf(phone, 'gm')))).toContain('zyzzyva');
  expect(JSON.stringify(await filled(indexOf(phone, 'player')))).not.toContain('zyzzyva');
});
