import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readClashes } from '../../src/actions/game/clashes';
import { addItem, editStack, moveStack } from '../../src/actions/party/packs';
import { GROUND } from '../../src/log/folds/hauls';
import { Refusal } from '../../src/log/refusal';
import { packOf } from '../../src/log/things/stacks';
import { rebuild } from '../../src/storage/things/rebuild';
import { newTable, sync } from '../support/game';
import { seeded } from '../support/phone';
import { carried, redo, undo } from '../support/scenes';

const pack = async (phone, who) => packOf(await phone.read((reader) => reader.list('haul', who)), who);
const rows = async (phone, who) => (await pack(phone, who)).map(({ count, name }) => `${count} ${name}`).sort();

/** Of one haul of 14, Vex holds 10 and Moth 4. `on` acts on a stack of Vex's, later than all that came before. */
async function sharedWire() {
  const phones = await newTable();
  const [gm, vex, moth] = phones;
  async function on(phone, action, given, name = 'wire') {
    phone.clock = Math.max(...phones.map(({ clock }) => clock));
    const { key } = (await pack(phone, vex.me)).find((stack) => stack.name === name);
    return phone.act((journal) => action(journal, { holder: vex.me, key }, given));
  }
  await gm.act((journal) => addItem(journal, vex.me, { name: 'wire', description: '', count: 14, each: 1 }));
  await on(gm, moveStack, { count: 4, to: moth.me });
  await sync(...phones);
  async function expectPacks(...packs) {
    await sync(...phones);
    for (const phone of phones) expect([await rows(phone, vex.me), await rows(phone, moth.me)]).toEqual(packs);
  }
  return { phones, gm, vex, moth, on, expectPacks };
}

test('an edit is void if an earlier move on another phone took some of its slots, until that is undone', async () => {
  const { gm, vex, moth, on, expectPacks } = await sharedWire();
  const handed = await on(gm, moveStack, { count: 6, to: moth.me });
  await on(vex, editStack, { name: 'snares' });
  await expectPacks(['4 wire'], ['10 wire']);
  expect(await moth.read(readClashes)).toMatchObject([{ first: 'The GM got to the wire first.' }]);
  await undo(gm, handed);
  await expectPacks(['10 snares'], ['4 wire']);
  await expect(redo(gm, handed)).rejects.toThrow('would clash');
});

test('an edit that came first keeps its slots', async () => {
  const { gm, vex, moth, on, expectPacks } = await sharedWire();
  await on(vex, editStack, { name: 'snares' });
  await on(gm, moveStack, { count: 6, to: moth.me });
  await expectPacks(['10 snares'], ['4 wire']);
});

test('of two phones’ edits to one share, the earlier gets it', async () => {
  const { gm, vex, on, expectPacks } = await sharedWire();
  const first = await on(gm, editStack, { name: 'fuses' });
  await on(vex, editStack, { name: 'snares' });
  await expectPacks(['10 fuses'], ['4 wire']);
  await undo(gm, first);
  await expectPacks(['10 snares'], ['4 wire']);
});

test('slots that were used up elsewhere are missing from whatever was made of them since', async () => {
  const { gm, vex, moth, on, expectPacks } = await sharedWire();
  await on(gm, moveStack, { count: 7, to: 'used' });
  await on(vex, editStack, { name: 'snares' });
  await on(vex, moveStack, { count: 2, to: moth.me }, 'snares');
  await on(vex, editStack, { name: 'nooses' }, 'snares');
  await expectPacks(['3 wire'], ['4 wire']);
});

test('moves, edits and undos on three phones neither make nor lose slots, and a rebuild agrees', async () => {
  const conserves = async (seed) => {
    const { pick, below, digits } = seeded(seed);
    const { phones, vex, moth } = await sharedWire();
    const done = [];
    for (let turn = 0; turn < 30; turn++) {
      const [phone, holder, luck] = [pick(phones), pick([vex.me, moth.me]), below(10)];
      const stack = pick(await pack(phone, holder));
      const address = { holder, key: stack?.key };
      const move = { count: 1 + below(stack?.count ?? 1), to: pick([vex.me, moth.me, vex.me, moth.me, GROUND]) };
      try {
        if (luck < 4) done.push(await phone.act((journal) => moveStack(journal, address, move)));
        else if (luck < 7) done.push(await phone.act((journal) => editStack(journal, address, { name: digits(4) })));
        else if (luck < 8 && done.length > 0) await pick([undo, undo, redo])(phones[0], pick(done));
        else await sync(phone, pick(phones.filter((other) => other !== phone)));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
      for (const each of phones)
        expect((await carried(each, vex.me)) + (await carried(each, moth.me)) + (await carried(each, GROUND))).toBe(14);
    }
    await sync(...phones);
    await phones[0].database.write((tables) => rebuild(tables));
    for (const phone of phones)
      expect(await phone.cache({ publicOnly: true })).toEqual(await phones[0].cache({ publicOnly: true }));
  };
  await fc.assert(fc.asyncProperty(fc.nat(1e9), conserves), {
    numRuns: Number(process.env.RUNS ?? 6),
    endOnFailure: true,
  });
}, 120_000);
