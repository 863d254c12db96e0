import { expect, test } from 'vitest';
import { saveTable } from '../../src/actions/tables/tables';
import { rollOnTable } from '../../src/actions/tables/tray';
import { withShortNames } from '../../src/log/clipping';
import { entryProblem } from '../../src/log/schemas/validate';
import { clipped } from '../../src/rules/names';
import { listTable } from '../../src/rules/tables/table';
import { tableOf } from '../../src/rules/tables/table-columns';
import { newPhone } from '../support/phone';
import { addCore, readyMachine, run } from '../support/scenes';

const LONG = 'N'.repeat(10_000);
const SHORT = `${'N'.repeat(79)}…`;

test('a name is cut to 80 characters, between whole ones', () => {
  expect(clipped('N'.repeat(80))).toHaveLength(80);
  expect(clipped('🎲'.repeat(50))).toBe(`${'🎲'.repeat(39)}…`);
  expect(withShortNames({ who: { name: LONG }, victims: [LONG], haul: { name: LONG }, text: LONG })).toEqual({
    who: { name: SHORT },
    victims: [SHORT],
    haul: { name: LONG },
    text: LONG,
  });
});

test('a stored name of 10,000 characters is kept whole in its entry, and read short', async () => {
  const [old, phone] = [newPhone(), newPhone({ seed: 2 })];
  const { id } = (await old.act((journal) => saveTable(journal, undefined, { name: LONG, ...listTable(['Cog']) })))
    .data;
  const share = await old.share();
  const { data } = share.entries.find(({ kind }) => kind === 'table');
  expect(data.set.name).toBe(SHORT);
  data.set.name = LONG;
  await phone.accept(share);
  expect((await phone.thing('table', id)).name).toBe(SHORT);
  expect(JSON.stringify(await phone.entries())).toContain(LONG);
});

test('a roll whose words add up to more than a field holds is stored, and a typed text that long is refused', async () => {
  const phone = newPhone();
  const columns = ['A', 'B'].map((name) => ({ name, ...listTable([LONG]) }));
  const { id } = (await phone.act((journal) => saveTable(journal, undefined, tableOf(columns)))).data;
  const rolled = await phone.act((journal) => rollOnTable(journal, id));
  expect([rolled.data.text.length, entryProblem(rolled)]).toEqual([10_000, undefined]);
  await expect(phone.act((journal) => saveTable(journal, id, listTable([`${LONG}!`])))).rejects.toThrow('10,000');
});

test('a catastrophe is stored, however long its row and the name of the core', async () => {
  const phone = newPhone();
  await phone.act((journal) => saveTable(journal, 'catastrophes', listTable(Array(9).fill(LONG))));
  const forge = await readyMachine(phone, {}, { supply: await addCore(phone, 15), name: LONG, bystanders: 1 });
  const { data } = await run(phone, forge, { operator: 6, breakdown: 5, table: [5] });
  expect([data.machine.name, data.mishap.text.length]).toEqual([SHORT, 10_000]);
});
