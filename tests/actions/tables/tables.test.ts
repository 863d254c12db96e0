import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readClashes } from '../../../src/actions/game/clashes';
import { rollMachine } from '../../../src/actions/machines/machines';
import { revealTable, saveTable } from '../../../src/actions/tables/tables';
import { rollMentioned, rollOnTable } from '../../../src/actions/tables/tray';
import { strike } from '../../../src/actions/undo/undo';
import { readEachColumn, readTable } from '../../../src/exchange/table/read';
import { range } from '../../../src/rules/arithmetic';
import { plainNotation } from '../../../src/rules/dice/notation';
import { listTable } from '../../../src/rules/tables/table';
import { newPhone } from '../../support/phone';

const save = (phone, id, fields, options) => phone.act((journal) => saveTable(journal, id, fields, options));
const undo = (phone, entry) => phone.act((journal) => strike(journal, entry.id, true));
const textsOf = async (phone, id) => (await phone.thing('table', id)).rows.map((row) => row.text);

describe('rolling', () => {
  const { table: d66 } = readTable('d66\n11-26 Rust\n31-66 Oil');

  test('a d66 table reads two d6 as tens and units, for machines too', async () => {
    const phone = newPhone();
    const { id } = (await save(phone, undefined, d66)).data;
    expect((await phone.act((journal) => rollOnTable(journal, id), { d66: [3, 1] })).data).toMatchObject({
      total: 31,
      text: 'Oil',
    });
    await save(phone, 'machines', d66);
    const found = await phone.act((journal) => rollMachine(journal, false), { d66: [2, 6] });
    expect([found.total, (await phone.thing('machine', found.id)).name]).toEqual([26, 'Rust']);
  });

  test.each([36, 66])('a stored table on a die of %i sides rolls that one die', async (sides) => {
    const phone = newPhone();
    const { id } = (await save(phone, undefined, listTable(range(1, sides).map(String)))).data;
    const { data } = await phone.act((journal) => rollOnTable(journal, id), { roll: 7 });
    expect(data).toMatchObject({ rolls: [{ sides, faces: [7] }], text: '7' });
  });

  test('each column gets a roll of its own, until the table is replaced by a plain one', async () => {
    const phone = newPhone();
    const text = 'Name\tTrade\nAsh\tSmith\nMoth\tThief\nWren';
    const { id } = (await save(phone, undefined, readEachColumn(text, readTable(text).choices).table)).data;
    const { data } = await phone.act((journal) => rollOnTable(journal, id), { roll: 2 });
    expect(data).toMatchObject({
      rolls: [{ sides: 3 }, { sides: 2 }],
      totals: [2, 2],
      text: 'Name: Moth\nTrade: Thief',
    });
    await save(phone, id, { ...listTable(['Cog']), columns: [] });
    expect((await phone.act((journal) => rollOnTable(journal, id))).data.text).toBe('Cog');
  });

  test('dice in a result are as secret as it is, and are undone with it', async () => {
    const phone = newPhone();
    const { id } = (await save(phone, undefined, listTable(['2d6 rats']), { secret: true })).data;
    const result = await phone.act((journal) => rollOnTable(journal, id));
    const rollRats = () =>
      phone.act((journal) => rollMentioned(journal, result.id, plainNotation({ count: 2, sides: 6 })));
    const rats = await rollRats();
    expect(await phone.entries('player')).toEqual([]);
    await undo(phone, result);
    expect((await phone.read((reader) => reader.entry(rats.id))).void).toBe(true);
    await expect(rollRats()).rejects.toThrow('undone');
  });
});

test('publishing takes the unsaved edits, and undoing it hides all that followed and keeps the GM’s copy', async () => {
  const phone = newPhone();
  const { id } = (await save(phone, undefined, { name: 'Old name', ...listTable(['Old text']) }, { secret: true }))
    .data;
  const published = await phone.act((journal) => revealTable(journal, id, { name: 'Finds', ...listTable(['Lens']) }));
  expect(await phone.thing('table', id, 'player')).toMatchObject({ name: 'Finds', rows: [{ text: 'Lens' }] });
  expect(JSON.stringify(await phone.share())).not.toContain('Old');
  await expect(phone.act((journal) => revealTable(journal, id))).rejects.toThrow('already public');

  await save(phone, id, listTable(['Lens', 'Fuse']));
  await undo(phone, published);
  expect(JSON.stringify([await phone.entries('player'), await phone.entries('outsider')])).not.toMatch(/Finds|Lens/);
  expect(await phone.thing('table', id)).toMatchObject({ secrecy: 'gm', name: 'Finds', rows: [{ text: 'Lens' }] });
});

describe('editing a long table', () => {
  const texts = range(1, 2000).map((row) => `Something long and particular, found in the sump, number ${row}`);

  test.each([
    ['one row', listTable(texts.with(1000, 'Teeth')), 'Teeth'],
    ['a row put first, which renumbers the rest', listTable(['Teeth', ...texts.slice(0, -1)]), 'Teeth'],
    ['a deleted row', listTable(texts.toSpliced(5, 1)), '1999'],
    ['the name', { name: 'Teeth' }, 'Teeth'],
    ['putting it away', { removed: true }, 'removed'],
  ])('stores only the change for %s, which reaches another phone and undoes', async (_, fields, trace) => {
    const [phone, other] = [newPhone(), newPhone({ seed: 2 })];
    const { id } = (await save(phone, undefined, listTable(texts))).data;
    const edit = await save(phone, id, fields);
    expect(JSON.stringify(edit)).toContain(trace);
    expect(JSON.stringify(edit).length).toBeLessThan(600);
    await other.accept(await phone.share());
    for (const each of [phone, other]) expect(await each.thing('table', id)).toMatchObject(fields);
    await undo(phone, edit);
    expect(await textsOf(phone, id)).toEqual(texts);
  });

  test('any run of edits reads back as it was saved', async () => {
    const row = fc.tuple(fc.constantFrom(...texts.slice(0, 4), 'Cog'), fc.nat(2));
    const version = fc.array(row, { minLength: 70, maxLength: 90 });
    await fc.assert(
      fc.asyncProperty(fc.array(version, { minLength: 2, maxLength: 4 }), async (versions) => {
        const phone = newPhone();
        for (const rowSizes of versions) {
          let high = 0;
          const rows = rowSizes.map(([text, extra]) => {
            const low = high + 1;
            high = low + extra;
            return { low, high, text };
          });
          const table = { die: { count: 1, sides: high }, rows };
          await save(phone, 'machines', table);
          expect(await phone.thing('table', 'machines')).toMatchObject(table);
        }
      }),
      { numRuns: 15 },
    );
  });

  async function editedApart(first, second) {
    const [phone, other] = [newPhone(), newPhone({ seed: 2 })];
    const { id } = (await save(phone, undefined, { name: 'Finds', ...listTable(texts) })).data;
    await other.accept(await phone.share());
    const earlier = await save(phone, id, first);
    other.clock += 3_600_000;
    const later = await save(other, id, second);
    await phone.accept(await other.share());
    await other.accept(await phone.share());
    return { id, phone, other, earlier, later };
  }
  const clashesOn = async (phone) => (await phone.read(readClashes)).map(({ first }) => first);

  test('two phones that edit one version list a clash, and undoing the earlier leaves the other', async () => {
    const [shorter, withTeeth] = [texts.slice(1), texts.with(9, 'Teeth')];
    const { id, phone, other, earlier } = await editedApart(listTable(shorter), listTable(withTeeth));
    for (const each of [phone, other]) {
      expect(await textsOf(each, id)).toEqual(shorter);
      expect(await clashesOn(each)).toEqual([expect.stringContaining('Finds')]);
    }
    await undo(phone, earlier);
    expect([await textsOf(phone, id), await clashesOn(phone)]).toEqual([withTeeth, []]);
  });

  test('a new name does not clash with another phone’s edit of the rows', async () => {
    const { id, phone } = await editedApart({ name: 'Loot' }, listTable(texts.with(9, 'Teeth')));
    expect(await textsOf(phone, id)).toEqual(texts.with(9, 'Teeth'));
    expect(await clashesOn(phone)).toEqual([]);
  });

  test('a clash over a secret table is not listed in player view', async () => {
    const phone = newPhone();
    const { id } = (await save(phone, undefined, listTable(texts), { secret: true })).data;
    const first = await save(phone, id, listTable(texts.slice(1)));
    await undo(phone, first);
    await save(phone, id, listTable(texts.slice(2)));
    // As a redo that arrives in a backup.
    await phone.act(async (journal) =>
      journal.write('strike', { entry: first.id, struck: false }, { needs: [first.id], secrecy: 'gm' }),
    );
    expect(await phone.read(readClashes, 'gm')).toHaveLength(1);
    expect(await phone.read(readClashes, 'player')).toEqual([]);
  });
});
