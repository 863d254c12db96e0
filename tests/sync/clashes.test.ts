import { expect, test } from 'vitest';
import { recordAnswer } from '../../src/actions/dissection/questions';
import { acceptClash, allowBothCuts, readClashes } from '../../src/actions/game/clashes';
import { repair } from '../../src/actions/machines/repairs';
import { addItem, moveStack, takeAll } from '../../src/actions/party/packs';
import { componentId } from '../../src/log/folds/dissection';
import { GROUND, stashed } from '../../src/log/folds/hauls';
import { inForce } from '../../src/log/recap/recap';
import { packOf } from '../../src/log/things/stacks';
import { entryAsText } from '../../src/log/words/describe';
import { asWritten } from '../../src/log/words/words';
import { rebuild } from '../../src/storage/things/rebuild';
import { newTable, readFrom, sync } from '../support/game';
import { newPhone } from '../support/phone';
import { carried, cut, redo, take, undo } from '../support/scenes';

const RATTLER = { carcass: { name: 'Rattler', type: 'drone' }, split: { questions: 0, major: 1 } };
const SILVER = { name: 'sp', description: '', count: 200, each: 0 };
const pack = async (phone, who) => packOf(await phone.read((reader) => reader.list('haul', who)), who);
const rows = async (phone, who) => (await pack(phone, who)).map(({ count, name }) => `${count} ${name}`).sort();
const told = async (phone, news) =>
  (await phone.read((reader) => readClashes(reader, news), 'player')).map(({ first, lost }) => `${first} ${lost}`);

/** Whatever Moth does comes after whatever Vex does. */
async function table() {
  const phones = await newTable();
  const [gm, vex, moth] = phones;
  const apart = async () => {
    await sync(...phones);
    vex.clock = Math.max(...phones.map(({ clock }) => clock));
    moth.clock = vex.clock + 600_000;
  };
  await apart();
  return { phones, gm, vex, moth, apart };
}

async function sell(phone, name, count) {
  const { key } = (await pack(phone, phone.me)).find((stack) => stack.name === name);
  const deal = { count, to: 'traded', trade: { partner: 'Ragman', price: '200 sp' }, brings: [SILVER] };
  return phone.act((journal) => moveStack(journal, { holder: phone.me, key }, deal));
}

test('the later of two cuts is void with its haul, its component and what they fetched, until there were two', async () => {
  const { phones, gm, vex, moth } = await table();
  await cut(vex, { minor: 5, major: 10 }, RATTLER);
  const late = await cut(moth, { minor: 6, major: 10 }, RATTLER);
  await take(moth, late, 6);
  await sell(moth, 'copper wire', 2);
  const before = await rows(moth, moth.me);
  await sync(...phones);
  for (const phone of phones) {
    expect([await rows(phone, moth.me), await carried(phone, vex.me)]).toEqual([[], 1]);
    expect(await told(phone)).toEqual([
      expect.stringMatching(
        /^Vex cut Rattler \(drone\) first\. Moth’s cut is void\. Moth loses 6 slots .*component and 200 sp\.$/,
      ),
    ]);
    const played = inForce(await phone.read((reader) => reader.everything()));
    expect(played.filter(({ kind }) => kind === 'dissection')).toHaveLength(1);
  }

  const both = await gm.act((journal) => allowBothCuts(journal, late.id));
  await sync(...phones);
  for (const phone of phones) expect([await rows(phone, moth.me), await told(phone)]).toEqual([before, []]);
  await undo(gm, both);
  expect(await rows(gm, moth.me)).toEqual([]);
});

test('a void cut crushes no hand, its facts stay read, and it comes back if the earlier is undone', async () => {
  const { phones, gm, vex, moth } = await table();
  const first = await cut(vex, {}, { carcass: RATTLER.carcass });
  const late = await cut(moth, { major: 1 }, { ...RATTLER, split: { questions: 1, major: 1 } });
  const fact = { dissection: late.id, type: 'drone', question: 'AC', answer: 'as chain' };
  await moth.act((journal) => recordAnswer(journal, fact, { tells: 'prep' }));
  await sync(...phones);
  const isCrushed = async () => (await moth.thing('character', moth.me)).crushedHand;
  expect([await isCrushed(), (await moth.thing('guide', 'drone', 'player')).answers.length]).toEqual([false, 1]);
  await undo(gm, first);
  await sync(...phones);
  expect([await isCrushed(), await told(moth)]).toEqual([true, []]);
  await expect(redo(gm, first)).rejects.toThrow('would clash');
});

test('a second cut past the warning is no clash', async () => {
  const { phones, vex, moth, apart } = await table();
  await cut(vex, {}, RATTLER);
  await apart();
  await cut(moth, {}, RATTLER);
  await sync(...phones);
  expect(await told(moth)).toEqual([]);
});

test('the part of a take that fits stands, and a sale stands only if all its goods were there', async () => {
  const { phones, vex, moth, apart } = await table();
  const haul = await cut(vex, { minor: [7, 4] });
  await apart();
  await take(vex, haul, 8);
  const late = await take(moth, haul, 11);
  await sell(moth, 'copper wire', 1);
  await sell(moth, 'copper wire', 10);
  await sync(...phones);
  for (const phone of phones) {
    expect([await rows(phone, vex.me), await rows(phone, moth.me)]).toEqual([
      ['8 copper wire'],
      ['2 copper wire', '200 sp'],
    ]);
    expect(await told(phone)).toEqual([
      expect.stringMatching(/^Vex got to the copper wire first\. This is void: .* Moth loses 200 sp\.$/),
      'Vex got to the copper wire first. Moth goes without 8 slots of copper wire.',
    ]);
    expect(entryAsText((await phone.read((reader) => reader.entry(late.id))).entry, asWritten)).toContain(
      'took 3 slots',
    );
  }
});

test('a sale falls as one when a second haul in its stack was taken first, and so does a repair', async () => {
  const { phones, vex, moth, apart } = await table();
  const [contested, own] = [await cut(vex, { minor: [7, 4] }), await cut(moth, { minor: [7, 4] })];
  const broken = componentId((await cut(moth, { major: 10 }, { split: { questions: 0, major: 2 } })).id);
  await apart();
  await take(vex, contested, 11);
  await take(moth, own, 11);
  await take(moth, contested, 11);
  await sell(moth, 'copper wire', 12);
  const job = { who: moth.me, job: 'component', target: broken, passed: true, supplies: '' };
  const [{ haul }] = (await pack(moth, moth.me)).find(({ name }) => name === 'copper wire').lots;
  await moth.act((journal) => repair(journal, { ...job, salvage: { haul: haul.id, slots: 10 } }));
  await sync(...phones);
  for (const phone of phones) {
    const isFixed = (await phone.thing('haul', broken)).major === 'working';
    // The repair drew on one haul or the other, and stands only if that was Moth's own.
    expect([isFixed, (await rows(phone, moth.me)).filter((row) => !row.includes('component'))]).toEqual(
      haul.id === own.id ? [true, ['1 copper wire']] : [false, ['11 copper wire']],
    );
  }
});

test('picking up a whole stash second is one clash, and void only if nothing was left', async () => {
  for (const isAllGone of [true, false]) {
    const { phones, gm, vex, moth, apart } = await table();
    const cellar = stashed('cellar');
    for (const name of ['rope', 'lantern'])
      await gm.act((journal) => addItem(journal, cellar, { ...SILVER, name, count: 1 }));
    await apart();
    const [{ key }] = (await pack(vex, cellar)).toReversed();
    await vex.act((journal) =>
      isAllGone
        ? takeAll(journal, cellar, vex.me)
        : moveStack(journal, { holder: cellar, key }, { count: 1, to: vex.me }),
    );
    const late = await moth.act((journal) => takeAll(journal, cellar, moth.me));
    await sync(...phones);
    const standing = await moth.read((reader) => reader.entry(late.id));
    expect([standing.void, (await rows(moth, moth.me)).length, (await told(moth)).length]).toEqual([
      isAllGone,
      Number(!isAllGone),
      1,
    ]);
  }
});

test('one tap accepts a clash everywhere, but a loser who has not heard is still told', async () => {
  const { gm, vex, moth } = await table();
  await cut(vex, {}, RATTLER);
  const late = await cut(moth, {}, RATTLER);
  await readFrom(gm, vex);
  expect((await readFrom(gm, moth)).losers).toEqual([late.id]);
  await gm.act((journal) => acceptClash(journal, late.id));
  expect(await told(gm)).toEqual([]);
  const { losers } = await readFrom(moth, gm);
  expect([(await told(moth, losers)).length, await told(moth)]).toEqual([1, []]);
  await cut(gm);
  expect((await readFrom(moth, gm)).losers).toEqual([]);
});

test('an undo that knowingly takes another seat’s entry is no clash, and a rebuild finds the same ones', async () => {
  const { phones, gm, vex, moth, apart } = await table();
  const [known, unknown] = [await cut(vex, { minor: [7, 4] }), await cut(vex, { minor: [7, 4] })];
  await apart();
  await take(moth, known, 2);
  await apart();
  await take(moth, unknown, 2);
  await undo(gm, known);
  await undo(vex, unknown);
  for (const phone of [vex, moth]) await cut(phone, {}, RATTLER);
  await sync(...phones);
  await gm.database.write(rebuild);
  for (const phone of phones) {
    expect(await told(phone)).toEqual([
      expect.stringContaining('Vex cut Rattler'),
      expect.stringMatching(/^Vex was first to act, and undid “Vex dissected.* This is void: “Moth took 2 slots/),
    ]);
    expect(await carried(phone, GROUND)).toBe(0);
  }
});

test('a phone cannot redo a cut that it has made again, and keeps both if an older release let it', async () => {
  const phone = newPhone();
  const rattler = { carcass: RATTLER.carcass };
  const first = await cut(phone, {}, rattler);
  await undo(phone, first);
  await take(phone, await cut(phone, { minor: [7, 4] }, rattler), 3);
  await expect(redo(phone, first)).rejects.toThrow('has since been cut again');
  await phone.act(async (journal) =>
    journal.write('strike', { entry: first.id, struck: false }, { needs: [first.id] }),
  );
  expect([await carried(phone), await told(phone)]).toEqual([3, []]);
});
