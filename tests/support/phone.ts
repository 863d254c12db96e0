import { unpackShare } from '../../src/exchange/share';
import { addEntries } from '../../src/storage/bulk';
import { openDatabase } from '../../src/storage/database';
import { perform } from '../../src/storage/journal';
import { Reader } from '../../src/storage/reading/reader';
import { within } from '../../src/storage/stores';
import { packOldShare } from './old-share';

export function seeded(seed) {
  let state = seed >>> 0;
  const next = () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const again = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((again ^ (again >>> 15)) >>> 0) / 2 ** 32;
  };
  const below = (limit) => Math.floor(next() * limit);
  return {
    below,
    coin: (chance = 0.5) => next() < chance,
    pick: (items) => items[below(items.length)],
    digits: (length) => Array.from({ length }, () => below(36).toString(36)).join(''),
  };
}

export const NEW_YEAR = Date.UTC(2027, 0, 1, 19);

let phonesMade = 0;

/** The app below its screens, on a database of its own, with seeded dice and a clock that the test sets. */
export function newPhone({ seed = 1, clock = NEW_YEAR, randomDigits = undefined, ...given } = {}) {
  const random = seeded(seed);
  const name = given.name ?? `phone-${phonesMade++}`;
  const database = openDatabase(name, given.watchers);
  const campaign = given.campaign ?? { id: random.digits(12), name: 'Test', createdAt: clock };
  const chance = ({ count, sides }) => Array.from({ length: count }, () => 1 + random.below(sides));

  const phone = {
    name,
    random,
    database,
    campaign,
    clock,
    view: 'gm',
    /** What the last action would have asked a keypad for. */
    asked: [],
    /** The starter character. */
    me: campaign.id,
    /** `faces` fixes dice by purpose: a list, or one face for every die. */
    act: (action, faces) => {
      const surroundings = phone.surroundings(faces);
      return database.write((tables) => perform(tables, campaign, surroundings, action));
    },
    surroundings(faces = {}) {
      phone.clock += 20_000;
      const dice = (request) => {
        const fixed = faces[request.purpose] ?? chance(request);
        return Array.isArray(fixed) ? fixed : Array(request.count).fill(fixed);
      };
      phone.asked = [];
      return {
        now: () => phone.clock,
        randomDigits: randomDigits ?? (() => random.digits(8)),
        dice: (request) => {
          if (!request.byApp) phone.asked.push(`${request.count}d${request.sides}`);
          return dice(request);
        },
        appDice: dice,
        view: phone.view,
      };
    },
    read: (query, viewer = 'gm') => database.read((tables) => query(new Reader(tables, campaign.id, viewer))),
    thing: (type, id, viewer = 'gm') => phone.read((reader) => reader.thing(type, id), viewer),
    entries: async (viewer = 'gm') =>
      (await phone.read((reader) => reader.everything(), viewer)).map(({ written }) => written),
    /** Every entry, just as it is on disk. */
    stored: async () =>
      (await database.read((tables) => within(tables.entries, campaign.id).toArray())).map(({ entry }) => entry),
    /** The whole campaign as 1.0 shared it, through the real bytes. */
    share: async () =>
      unpackShare(
        packOldShare(
          campaign,
          (await phone.stored()).filter(({ secrecy }) => !secrecy),
        ),
      ),
    /** Mixes a share into this campaign, as releases up to 1.3 did. */
    accept: (share) => database.write((tables) => addEntries(tables, campaign, share.entries)),
    /** The cache, keyed without the campaign, so that phones can be compared. */
    async cache({ publicOnly = false } = {}) {
      const [things, totals] = await database.read((tables) =>
        Promise.all([tables.things.toArray(), tables.totals.toArray()]),
      );
      const byKey = (rows, value) =>
        Object.fromEntries(
          rows
            .map((row) => [row.key.slice(campaign.id.length + 1), value(row)])
            .filter(([key, kept]) => kept && (!publicOnly || key.startsWith('/'))),
        );
      return { things: byKey(things, (row) => row.snapshots.at(-1).thing), totals: byKey(totals, (row) => row.total) };
    },
  };
  return phone;
}
