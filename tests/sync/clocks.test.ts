import { expect, test } from 'vitest';
import { readEvening } from '../../src/actions/log/evening';
import { editCharacter } from '../../src/actions/party/party';
import { newTable, sync } from '../support/game';
import { cut } from '../support/scenes';

const HOUR = 3_600_000;
const WEEK = 7 * 24 * HOUR;

test('after an entry from the future, the later of two phones’ edits still counts', async () => {
  const phones = await newTable();
  const [gm, vex, moth] = phones;
  moth.clock += 52 * WEEK;
  await cut(moth);
  await sync(...phones);
  for (let gear = 1; gear <= 8; gear++) await gm.act((journal) => editCharacter(journal, vex.me, { gear }));
  vex.clock = gm.clock + 60_000;
  await vex.act((journal) => editCharacter(journal, vex.me, { gear: 20 }));
  await sync(...phones);
  expect((await gm.thing('character', vex.me)).gear).toBe(20);
});

test.each([-52 * WEEK, -12 * HOUR, -7 * HOUR, 10 * HOUR, 52 * WEEK])(
  'a clock that is %i ms out loses no play from an evening',
  async (skew) => {
    const phones = await newTable();
    const [gm, vex, moth] = phones;
    moth.clock += skew;
    for (let week = 0; week < 3; week++) {
      for (const phone of phones) phone.clock += WEEK;
      const cuts = [];
      for (let round = 0; round <= week; round++) {
        cuts.push(await cut(vex), await cut(moth));
        await sync(...phones);
      }
      for (const phone of [gm, vex]) {
        const evening = await phone.read((reader) => readEvening(reader, phone.clock));
        expect(evening.map(({ entry }) => entry.id).sort()).toEqual(cuts.map(({ id }) => id).sort());
      }
    }
  },
);

const eveningOn = async (phone) =>
  (await phone.read((reader) => readEvening(reader, phone.clock))).map(({ entry }) => entry.id).sort();

test('play under a clock that is hours fast is still part of its evening on the next day', async () => {
  const phones = await newTable();
  const [gm, vex, moth] = phones;
  for (const phone of phones) phone.clock += WEEK;
  moth.clock += 10 * HOUR;
  const cuts = [await cut(vex), await cut(moth)];
  await sync(...phones);
  gm.clock += 24 * HOUR;
  expect(await eveningOn(gm)).toEqual(cuts.map(({ id }) => id));
});

test('what a player did alone in the morning is no part of an evening that they played in', async () => {
  const phones = await newTable();
  const [gm, vex, moth] = phones;
  for (const phone of phones) phone.clock += WEEK;
  await cut(moth);
  for (const phone of phones) phone.clock += 10 * HOUR;
  const cuts = [await cut(vex), await cut(moth)];
  await sync(...phones);
  expect(await eveningOn(gm)).toEqual(cuts.map(({ id }) => id).sort());
});
