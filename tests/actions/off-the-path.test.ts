import { expect, test } from 'vitest';
import { rollAttempt } from '../../src/actions/climbing/climbing';
import { readFootwork } from '../../src/actions/climbing/footwork';
import { createRoute, editRoute } from '../../src/actions/climbing/routes';
import { carcassOfWreck, removeCarcass, revealCarcass, saveCarcass } from '../../src/actions/dissection/carcasses';
import { revealFact } from '../../src/actions/dissection/questions';
import { createMachine, editMachine } from '../../src/actions/machines/machines';
import { repair } from '../../src/actions/machines/repairs';
import { addCharacter, editCharacter } from '../../src/actions/party/party';
import { saveTable } from '../../src/actions/tables/tables';
import { BLANK_ROUTE } from '../../src/log/folds/climbing';
import { BLANK_CHARACTER } from '../../src/log/folds/party';
import { mishapLines } from '../../src/log/words/machines';
import { range } from '../../src/rules/arithmetic';
import { listTable } from '../../src/rules/tables/table';
import { newPhone } from '../support/phone';
import { carried, cut, readyMachine, redo, run, take, undo } from '../support/scenes';

const CATASTROPHE = { operator: 6, breakdown: 6 };

async function onShaft(fields = {}) {
  const phone = newPhone();
  const id = await phone.act(async (journal) =>
    createRoute(journal, { ...BLANK_ROUTE, length: 90, legs: 3, ...fields }),
  );
  return {
    phone,
    edit: (change) => phone.act((journal) => editRoute(journal, id, change)),
    climb: (faces = { check: 1 }, who = phone.me) =>
      phone.act((journal) => rollAttempt(journal, { who, route: id, overrides: {} }), faces),
    perched: () => phone.read((reader) => reader.list('perch')),
    isHandFull: () =>
      phone.read(
        async (reader) =>
          (await readFootwork(reader, await reader.thing('character', phone.me), await reader.thing('route', id))).body
            .handFull,
      ),
  };
}

async function preparedCarcass(phone) {
  const statblock = { facts: [{ label: 'AC', value: '5' }], component: '', rows: null };
  const id = await phone.act((journal) => saveCarcass(journal, undefined, { name: 'Rattler', type: '' }, statblock));
  await phone.act((journal) => revealCarcass(journal, id));
  return { id, name: '', type: '' };
}

test('a haul is picked once, and a fact spends one question, however often they are asked for', async () => {
  const phone = newPhone();
  const haul = await cut(phone, { minor: [6, 6] });
  await take(phone, haul, 6);
  await expect(take(phone, haul, 6)).rejects.toThrow('already been moved');
  const asking = await cut(phone, {}, { split: { questions: 2, major: 0 }, carcass: await preparedCarcass(phone) });
  await phone.act((journal) => revealFact(journal, asking, 'AC'));
  await expect(phone.act((journal) => revealFact(journal, asking, 'ac'))).rejects.toThrow('answered already');
});

test('undoing an explosion takes the wreck’s salvage with it', async () => {
  const phone = newPhone();
  const forge = await readyMachine(phone);
  const explosion = await run(phone, forge, { ...CATASTROPHE, table: 1 });
  await take(phone, await cut(phone, {}, { carcass: await phone.act((journal) => carcassOfWreck(journal, forge)) }), 2);
  await undo(phone, explosion);
  expect([await carried(phone), await phone.thing('carcass', forge)]).toEqual([0, undefined]);
});

test('undoing a dissection takes back the repair that its salvage paid for', async () => {
  const phone = newPhone();
  const [forge, haul] = [await readyMachine(phone), await cut(phone)];
  await take(phone, haul, 2);
  const salvage = { haul: haul.id, slots: 2 };
  await phone.act((journal) =>
    repair(journal, { who: phone.me, job: 'health', target: forge, passed: true, supplies: '', salvage }),
  );
  await undo(phone, haul);
  expect((await phone.thing('works', forge)).health).toBe(4);
});

test('neither Undo nor Redo makes a power loop', async () => {
  const phone = newPhone();
  const engine = () => phone.act((journal) => createMachine(journal, { card: { role: 'engine' }, works: {} }));
  const [one, other] = [await engine(), await engine()];
  const connect = (id, supply) => phone.act((journal) => editMachine(journal, id, { card: { supply } }));
  await connect(one, other);
  const unplugged = await connect(one, null);
  const reversed = await connect(other, one);
  await expect(undo(phone, unplugged)).rejects.toThrow('power loop');
  await undo(phone, reversed);
  await undo(phone, unplugged);
  await expect(redo(phone, reversed)).rejects.toThrow('power loop');
});

test('what has been removed cannot be cut, climbed or run', async () => {
  const { phone, edit, climb, perched } = await onShaft();
  await climb();
  const removal = await edit({ set: { removed: true } });
  expect(await perched()).toEqual([]);
  await expect(climb()).rejects.toThrow('has been removed');
  await undo(phone, removal);
  expect(await perched()).toMatchObject([{ stance: { position: 30 } }]);

  const [carcass, forge] = [await preparedCarcass(phone), await readyMachine(phone, {}, { removed: true })];
  await phone.act((journal) => removeCarcass(journal, carcass.id));
  await expect(cut(phone, {}, { carcass })).rejects.toThrow('has been removed');
  await expect(run(phone, forge)).rejects.toThrow('has been removed');
});

test('a route cannot end short of a climber, by an edit or by undoing one', async () => {
  const { phone, edit, climb, perched } = await onShaft({ length: 20 });
  const lengthened = await edit({ set: { length: 90 } });
  await climb();
  await expect(undo(phone, lengthened)).rejects.toThrow('that is gone');
  await edit({ set: { length: 31 } });
  expect(await perched()).toHaveLength(1);
  await edit({ set: { length: 30 } });
  expect(await perched()).toEqual([]);
});

test('a hand stays full through a roped fall and an undo, until the far end', async () => {
  const { phone, edit, climb, isHandFull } = await onShaft({ legs: 2, roped: true });
  await climb();
  await edit({ handsFull: { [phone.me]: true } });
  await undo(phone, await climb({ check: 6, quarters: 3 }));
  expect(await isHandFull()).toBe(true);
  await climb();
  expect(await isHandFull()).toBe(false);
});

test('a crushed hand stops counting once it is healed, mid-route too', async () => {
  const { phone, climb, isHandFull } = await onShaft();
  const crush = (crushedHand) => phone.act((journal) => editCharacter(journal, phone.me, { crushedHand }));
  await crush(true);
  await climb();
  expect(await isHandFull()).toBe(true);
  await crush(false);
  expect(await isHandFull()).toBe(false);
});

test('rope and pitons are each climber’s own', async () => {
  const { phone, edit, climb } = await onShaft({ length: 100, legs: 1 });
  const moth = await phone.act((journal) => addCharacter(journal, { ...BLANK_CHARACTER, name: 'Moth' }));
  await edit({ ropes: { [moth]: true } });
  const fallOf = async (who) => (await climb({ check: 6, quarters: 3 }, who)).data.fall;
  expect([await fallOf(moth), await fallOf(phone.me)]).toEqual([25, 75]);
});

test('a Replicator’s calves have names of their own, though some are removed', async () => {
  const phone = newPhone();
  const mother = await readyMachine(phone, { replicates: true });
  const names = [];
  for (const _ of range(1, 3)) {
    await run(phone, mother, { operator: 6, breakdown: 1 });
    const [calf] = await phone.read((reader) => reader.list('machine'));
    names.push(calf.name);
    await phone.act((journal) => editMachine(journal, calf.id, { card: { removed: true } }));
  }
  expect(names).toEqual(['Forge 2', 'Forge 3', 'Forge 4']);
});

test.each([3, 5])('row %i with nobody near asks for no damage dice', async (table) => {
  const phone = newPhone();
  const forge = await readyMachine(phone, {}, { away: [phone.me] });
  const { mishap } = (await run(phone, forge, { ...CATASTROPHE, table })).data;
  expect([mishap.rolls, mishapLines(mishap).at(-1)]).toEqual([[], 'Nobody was near enough to be hurt.']);
});

test('reworded symptoms show at once, and go with an undo', async () => {
  const phone = newPhone();
  const forge = await readyMachine(phone);
  const symptoms = async () => (await phone.thing('machine', forge, 'player')).symptoms;
  const stock = await symptoms();
  const saved = await phone.act((journal) => saveTable(journal, 'symptoms', listTable([...'abcdefg'])));
  expect(await symptoms()).toBe('c');
  await undo(phone, saved);
  expect(await symptoms()).toBe(stock);
});
