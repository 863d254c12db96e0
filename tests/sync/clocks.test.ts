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

test.each([-52 * WEEK, -10 * HOUR, 10 * HOUR, 52 * WEEK])(
  'a clock that is %i ms out loses no play from an evening',
  async (skew) => {
    const phones = await newTable();
    const [gm, vex, moth] = phones;
    moth.clock += skew;
    for (let week = 0; week < 3; week++) {
      for (const phone of phones) phone.clock += WEEK;
      const cuts = [];
      // Hours behind, with no sync until the end, it cannot be told from play earlier that day.
      const rounds = week + (skew === -10 * HOUR ? 2 : 1);
      for (let round = 0; round < rounds; round++) {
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
