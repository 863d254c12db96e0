import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addEntries } from '../../src/storage/bulk';
import { within } from '../../src/storage/stores';
import { asCarried } from '../../src/sync/withdraw';
import { backUp, codeOf, join, openSync, pass, restore, sheetOf, start, takeIn, wordsOn } from '../support/game';
import { playSeat } from '../support/game-play';
import { withoutAuthors } from '../support/old-share';
import { NEW_YEAR, newPhone, seeded } from '../support/phone';
import { play } from '../support/play';

const WEEK = 7 * 24 * 3_600_000;
const TURNS = 70;
const [frozen] = JSON.parse(
  readFileSync(new URL('../fixtures/format-1/backup.txt', import.meta.url), 'utf8'),
).campaigns;

const load = (phone, entries) => phone.database.write((tables) => addEntries(tables, phone.campaign, entries));
const open = (entries) => entries.filter(({ secrecy }) => !secrecy);
const carried = async ({ database, campaign }) =>
  (await database.read((tables) => within(tables.entries, campaign.id).toArray()))
    .filter((row) => !row.entry.secrecy)
    .map(asCarried);
const publicState = async (phone) => [await carried(phone), await phone.cache({ publicOnly: true })];

/** A phone that had part of the GM's log from 1.0, and then played on by itself with 1.0. */
async function veteran(seed, { below }) {
  const [before, phone] = [newPhone({ seed }), newPhone({ seed: seed + 100 })];
  await load(before, open(frozen.entries).slice(0, 5 + below(60)));
  await play(before, 8);
  await load(phone, withoutAuthors(await before.stored()));
  return phone;
}

async function seatFive(seed, random) {
  const gm = newPhone({ seed, campaign: { id: frozen.id, name: frozen.name, createdAt: frozen.createdAt } });
  await load(gm, frozen.entries);
  const phones = [await start(gm, { sealing: random.coin(0.4) })];
  await playSeat(gm, 8);
  for (const [place, skew] of [0, 0, 52 * WEEK, -52 * WEEK].entries()) {
    const own = seed + place + 1;
    const phone = random.coin(0.6) ? await veteran(own, random) : newPhone({ seed: own, clock: NEW_YEAR + skew });
    phones.push(await join(phone, random.pick(phones), sheetOf(`Player ${place}`)));
  }
  return phones;
}

test('five phones that play, stay away, lose their data and restore it agree when their words do, and after two passes', async () => {
  const seen = { inStep: 0, refused: 0, lost: 0 };
  const kinds = new Set();
  await fc.assert(
    fc.asyncProperty(fc.nat(1e9), async (seed) => {
      const random = seeded(seed);
      const { pick, coin, below } = random;
      const phones = await seatFive(seed, random);
      const backups = await Promise.all(phones.map(async (phone) => [await backUp(phone)]));
      const awayUntil = phones.map(() => 0);
      const shown = [];

      async function replace(place, turn) {
        const [old, backup] = [phones[place], pick(backups[place])];
        const { seat } = await old.read((reader) => reader.seating());
        const fresh = { seed: seed + 1000 + turn, clock: old.clock };
        const { id, name, createdAt } = JSON.parse(backup).campaigns[0];
        seen.lost++;
        if (coin()) return restore(newPhone({ ...fresh, campaign: { id, name, createdAt } }), backup);
        const member = pick(phones.filter((phone) => phone !== old));
        const known = await member.thing('character', seat);
        const choice =
          place === 0 ? { sealing: false } : known?.removed === false ? { character: seat } : sheetOf('Again');
        return join(newPhone(fresh), member, choice);
      }

      async function read(phone, other) {
        if (coin(0.4)) openSync(pick([phone, other]));
        shown.push(await codeOf(other));
        const code = coin(0.85) ? shown.at(-1) : pick(shown);
        if (code.author === (await phone.read((reader) => reader.readMembership())).author) return;
        const before = await phone.stored();
        if ((await takeIn(phone, code)).belowBase) {
          seen.refused++;
          expect(await phone.stored()).toEqual(before);
        } else if (code === shown.at(-1)) {
          const held = new Set((await phone.stored()).map(({ id }) => id));
          expect(open(await other.stored()).filter(({ id }) => !held.has(id))).toEqual([]);
        }
      }

      async function checkWords(phone) {
        for (const other of phones) {
          if (other === phone || (await wordsOn(other)) !== (await wordsOn(phone))) continue;
          seen.inStep++;
          expect(await publicState(phone)).toEqual(await publicState(other));
        }
      }

      for (let turn = 0; turn < TURNS; turn++) {
        const here = [0, 1, 2, 3, 4].filter((each) => awayUntil[each] <= turn);
        const place = pick(here);
        const [phone, luck] = [phones[place], below(100)];
        if (luck < 13) await play(phone, 4, { secrets: coin(0.3) });
        else if (luck < 27) await playSeat(phone, 4);
        else if (luck < 32) backups[place].push(await backUp(phone));
        else if (luck < 36) await restore(phone, pick(backups[place]));
        else if (luck < 42) phones[place] = await replace(place, turn);
        else if (luck < 47 && here.length > 2) {
          awayUntil[place] = turn + 30;
          for (const each of phones) each.clock += 3 * WEEK;
        } else await read(phone, phones[pick(here.filter((each) => each !== place))]);
        // The GM looks at what has arrived.
        if (place === 0 && coin()) await playSeat(phones[0], 3);
        await checkWords(phones[place]);
      }

      const everything = new Set(
        (await Promise.all(phones.map(publicState))).flatMap(([all]) => all.map(({ id }) => id)),
      );
      const hub = pick(phones);
      openSync(...phones);
      for (let round = 0; round < 2; round++) await pass(hub, ...phones.filter((phone) => phone !== hub));
      for (const phone of phones) expect(await wordsOn(phone)).toBe(await wordsOn(hub));
      await checkWords(hub);
      expect((await hub.stored()).map(({ id }) => id)).toEqual(expect.arrayContaining([...everything]));
      for (const { kind, author } of await carried(hub)) if (author) kinds.add(kind);
    }),
    { numRuns: Number(process.env.RUNS ?? 6), endOnFailure: true },
  );
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(5);
  expect([...kinds]).toEqual(expect.arrayContaining(['item', 'seal', 'settlement', 'question', 'ruling', 'withdrawn']));
}, 600_000);
