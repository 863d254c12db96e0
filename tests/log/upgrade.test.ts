import { expect, test } from 'vitest';
import { ruleOnMajor } from '../../src/actions/dissection/rulings';
import { saveTable } from '../../src/actions/tables/tables';
import { STOCK_CATASTROPHES } from '../../src/rules/machines/catastrophe';
import { STOCK_SYMPTOMS } from '../../src/rules/machines/symptoms';
import { listTable } from '../../src/rules/tables/table';
import { addEntries } from '../../src/storage/bulk';
import { rebuild } from '../../src/storage/things/rebuild';
import { withoutAuthors } from '../support/old-share';
import { newPhone } from '../support/phone';
import { cut, readyMachine, run, take, undo } from '../support/scenes';

const soloPlayer = (given) => Object.assign(newPhone(given), { view: 'player' });

async function holding(old, entries) {
  const phone = soloPlayer({ campaign: old.campaign, clock: old.clock });
  await phone.database.write((tables) => addEntries(tables, phone.campaign, entries));
  return phone;
}

test('a table that a player edited in 1.0 is still theirs', async () => {
  const old = soloPlayer();
  const { data } = await old.act((journal) => saveTable(journal, undefined, { name: 'Loot', ...listTable(['Gold']) }));
  await old.act((journal) => saveTable(journal, data.id, { name: 'Spoils' }));
  const phone = await holding(old, withoutAuthors(await old.stored()));
  await phone.act((journal) => saveTable(journal, data.id, { name: 'Plunder' }));
  expect((await phone.thing('table', data.id)).name).toBe('Plunder');
});

test('a component that a player named in 1.3 is still theirs to undo', async () => {
  const old = soloPlayer();
  const entry = await cut(old, { major: 10 }, { split: { questions: 0, major: 1 } });
  await old.act((journal) => ruleOnMajor(journal, entry, { ...entry.data.major, component: 'a drill' }));
  const phone = await holding(
    old,
    (await old.stored()).map(({ tells: _tells, ...rest }) => rest),
  );
  await undo(phone, entry);
  expect((await phone.read((reader) => reader.entry(entry.id))).void).toBe(true);
});

test.each([
  ['symptoms', STOCK_SYMPTOMS, 7],
  ['catastrophes', STOCK_CATASTROPHES, 1],
])('a line from the GM’s own %s, in a run that 1.1 stored, is hidden once that is undone', async (slot, stock, at) => {
  const old = newPhone();
  const forge = await readyMachine(old);
  const rows = stock.map((row) => (row.low === at ? { ...row, text: 'It weeps eels.' } : row));
  await old.act((journal) => saveTable(journal, slot, { rows }));
  const entry = await run(old, forge, { operator: 6, breakdown: 6, table: 1 });
  const phone = await holding(
    old,
    (await old.stored()).map(({ tells: _tells, ...rest }) => rest),
  );
  expect(JSON.stringify(await phone.entries('player'))).toContain('eels');
  await undo(Object.assign(phone, { view: 'gm' }), entry);
  expect(JSON.stringify(await phone.entries('player'))).not.toContain('eels');
});

test('an update shortens the name of a prize that 1.0 stored', async () => {
  const phone = soloPlayer();
  const entry = await cut(phone, { minor: [10, 10] });
  await take(phone, entry, 3, 'bismuth brain');
  const before = await phone.stored();
  await phone.database.write(async (tables) => {
    const rows = JSON.stringify(await tables.entries.toArray());
    await tables.entries.bulkPut(JSON.parse(rows.replaceAll('brain', 'brain (sell to the Vault, or a trophy)')));
    await rebuild(tables);
  });
  expect(await phone.stored()).toEqual(before);
  expect((await phone.thing('haul', entry.id)).name).toBe('bismuth brain');
});
