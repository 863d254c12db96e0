import { expect, test } from 'vitest';
import { revealLook, revealMachine } from '../../../src/actions/machines/discovery';
import { createMachine, designOf, editMachine, fitCore } from '../../../src/actions/machines/machines';
import { nextRound } from '../../../src/actions/machines/rounds';
import { range } from '../../../src/rules/arithmetic';
import { STOCK_MACHINES } from '../../../src/rules/machines/stock-machines';
import { newPhone } from '../../support/phone';
import { run, undo } from '../../support/scenes';

const FED = { what: '', plainlyWrong: false };
const LOOK = 'A rusty iron cow';

async function hide(phone, blueprint, works = {}) {
  const design = designOf(blueprint);
  const id = await phone.act((journal) =>
    createMachine(journal, {
      card: { ...design.card, fed: FED },
      works: { ...design.works, health: 4, needsSetUp: false, ...works },
      hidden: true,
    }),
  );
  return { id, core: await phone.act((journal) => fitCore(journal, id)) };
}

const stock = (name) => STOCK_MACHINES.find((machine) => machine.name === name);
const playersRead = async (phone) => JSON.stringify(await phone.entries('player'));

const OUTCOMES = [
  [{ operator: 6, breakdown: 1 }],
  [{ operator: 6, breakdown: 1 }, { wrongSupplies: true }],
  [{ operator: 1, breakdown: 2 }],
  ...range(1, 8).map((table) => [{ operator: 6, breakdown: 5, table, breach: 1, delay: 1 }]),
];

test.each(STOCK_MACHINES)('no outcome names a look-only $name, and Undo hides what it made', async (blueprint) => {
  const phone = newPhone();
  const named = new RegExp(`\\b(${blueprint.name}|${blueprint.name.split(' ').at(-1)})\\b`, 'i');
  for (const [faces, works] of OUTCOMES) {
    const { id } = await hide(phone, blueprint, works);
    await phone.act((journal) => revealLook(journal, id, LOOK));
    const entry = await run(phone, id, faces);
    expect(await playersRead(phone)).not.toMatch(named);
    if (faces.table < 7 || !faces.table) await undo(phone, entry);
    else await phone.act((journal) => nextRound(journal, 'app'), { table: 1 });
    expect(await playersRead(phone)).not.toMatch(named);
    if (!faces.table) expect(await playersRead(phone)).not.toContain(entry.data.output);
  }
});

test.each([
  ['Iron Replicator', { good: 'It calves a new Iron Replicator.' }, 'It calves a new rusty iron cow.'],
  ['Self-catapulting glider', { good: 'The Glider stays.' }, 'The rusty iron cow stays.'],
  ['Car', { good: 'A cart, and two cars.' }, 'A cart, and two rusty iron cows.'],
])('a look-only %s goes by its look in its product', async (name, works, output) => {
  const phone = newPhone();
  const { id } = await hide(phone, stock(name), works);
  await phone.act((journal) => revealLook(journal, id, LOOK));
  expect((await run(phone, id, { operator: 6, breakdown: 1 })).data.output).toBe(output);
});

test('a core is named after its machine only once the players know what that is', async () => {
  const nameAfter = async (play) => {
    const phone = newPhone();
    const made = await hide(phone, stock('Kerogenator'));
    await play(phone, made);
    return (await phone.thing('machine', made.core, 'player')).name;
  };
  const look = (phone, id) => phone.act((journal) => revealLook(journal, id, LOOK));
  const whole = (phone, id) => phone.act((journal) => revealMachine(journal, id));
  expect(await nameAfter((phone, { id }) => whole(phone, id))).toBe('Core of Kerogenator');
  expect(await nameAfter((phone, { core }) => whole(phone, core))).toBe('Demon-core');
  expect(await nameAfter((phone, { id, core }) => look(phone, id).then(() => whole(phone, core)))).toBe('Demon-core');
  expect(
    await nameAfter(async (phone, { id }) => {
      await phone.act((journal) => editMachine(journal, id, { card: { name: 'Oil press' } }));
      await look(phone, id);
      await run(phone, id, { operator: 6, breakdown: 5, table: 1 });
    }),
  ).toBe('Demon-core');
});
