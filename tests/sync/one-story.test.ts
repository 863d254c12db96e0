import fc from 'fast-check';
import { expect, test } from 'vitest';
import { revealCarcass, saveCarcass } from '../../src/actions/dissection/carcasses';
import { rollDissection } from '../../src/actions/dissection/dissection';
import { readCutSecrets } from '../../src/actions/dissection/secrets';
import { acceptClash, allowBothCuts, readClashBehind, readClashes } from '../../src/actions/game/clashes';
import { editStack, moveStack } from '../../src/actions/party/packs';
import { moveSalvage } from '../../src/actions/party/salvage';
import { strike } from '../../src/actions/undo/undo';
import { BLANK_STATBLOCK } from '../../src/log/folds/dissection';
import { GROUND, UNFINISHED } from '../../src/log/folds/hauls';
import { isListed } from '../../src/log/marks';
import { Refusal } from '../../src/log/refusal';
import { unseal } from '../../src/log/seals/seal';
import { packOf } from '../../src/log/things/stacks';
import { sum } from '../../src/rules/arithmetic';
import { rebuild } from '../../src/storage/things/rebuild';
import { backUp, codeOf, newTable, openSync, restore, sync, takeIn, wordsOn } from '../support/game';
import { newPhone, seeded } from '../support/phone';

const TURNS = 60;
const DAY = 86_400_000;
const NAMES = { name: 'Rattler', type: 'drone' };
const statblock = (value) => ({ ...BLANK_STATBLOCK, facts: [{ label: 'AC', value }] });
const logOf = (phone) => phone.read((reader) => reader.everything(), 'outsider');
const storyOn = async (phone) => [
  (await logOf(phone)).map(({ entry, void: isVoid, lost, loss }) => [entry.id, isVoid, lost, loss]),
  await phone.cache({ publicOnly: true }),
];

/** Everything sells for 1 sp a slot or piece, so that a sale changes nobody's wealth. */
function playersMoves({ pick, below, digits }, me, party, carcasses) {
  const onStack = (action) => async (journal) => {
    const holder = pick([me, me, pick(party)]);
    const stack = pick(packOf(await journal.list('haul', holder), holder));
    return stack && action(journal, { holder, key: stack.key }, 1 + below(stack.count), stack);
  };
  async function cut(journal) {
    const carcass = { id: pick(carcasses), ...NAMES };
    await rollDissection(journal, {
      who: me,
      intBonus: 1,
      dissector: false,
      split: { questions: 0, major: 1 },
      carcass,
    });
  }
  async function take(journal) {
    const haul = pick([...(await journal.list('haul', UNFINISHED, 2)), ...(await journal.list('haul', GROUND, 2))]);
    if (!haul) return cut(journal);
    const option = haul.picked ? undefined : pick(haul.options);
    const slots = pick([haul.held[GROUND], 1 + below(haul.held[GROUND])]);
    if (slots) await moveSalvage(journal, { haul: haul.id, option, slots, from: GROUND, to: me });
  }
  const sell = onStack((journal, address, count) => {
    const brings = [{ name: 'sp', description: '', count, each: 0 }];
    return moveStack(journal, address, { count, to: 'traded', trade: { partner: '', price: '' }, brings });
  });
  const hand = onStack((journal, address, count) => moveStack(journal, address, { count, to: pick(party) }));
  const rename = onStack((journal, address) => editStack(journal, address, { name: digits(4) }));
  return [cut, take, take, take, sell, sell, hand, rename];
}

function anyonesMoves({ pick }) {
  async function undoOrRedo(journal) {
    const { entries } = await journal.page({ limit: 12 });
    const target = pick(entries.filter(({ entry }) => ['dissection', 'move', 'item', 'clash'].includes(entry.kind)));
    return target && strike(journal, target.entry.id, !target.struck);
  }
  async function answerClash(journal) {
    const clash = pick(await readClashes(journal));
    return clash && pick([acceptClash, allowBothCuts])(journal, clash.id);
  }
  return [undoOrRedo, answerClash];
}

/** Reads a code, and checks that the phone's player hears of each action of theirs that it takes from. */
async function readAndTell(phone, code, seen) {
  const isWhole = ({ void: isVoid, loss }) => !isVoid && !loss;
  const own = (await logOf(phone)).filter((one) => one.entry.seat === phone.me && isListed(one.entry) && isWhole(one));
  const arrival = await takeIn(phone, code);
  await phone.read(async (reader) => {
    const told = [...(await readClashes(reader, arrival.losers)), ...arrival.undone].map(({ id }) => id);
    for (const standing of await reader.entries(own.map(({ entry }) => entry.id))) {
      if (isWhole(standing)) continue;
      seen.told++;
      expect(told).toContain(((await readClashBehind(reader, standing)) ?? standing.entry).id);
    }
  }, 'player');
}

async function expectNothingFromNothing(phone) {
  const inForce = (await logOf(phone)).flatMap((standing) => (standing.void ? [] : standing.entry));
  const cuts = inForce.filter(({ kind }) => kind === 'dissection');
  const found = sum(cuts.map(({ data }) => data.slots + Number(data.major?.result === 'component')));
  const { things } = await phone.cache({ publicOnly: true });
  const hauls = Object.entries(things).flatMap(([key, haul]) =>
    key.startsWith('/haul/') && !haul.overruled ? haul : [],
  );
  const held = hauls.flatMap((haul) => Object.values(haul.held));
  expect([sum(held), held.filter((count) => count < 0)]).toEqual([found, []]);
  const allowed = inForce.flatMap(({ kind, data }) => (kind === 'clash' && data.cuts ? data.entry : []));
  const firsts = cuts.filter(({ id, data }) => !data.again && !allowed.includes(id)).map(({ data }) => data.carcass.id);
  expect(firsts).toEqual([...new Set(firsts)]);
}

/** Of the edits that a GM's phone holds or has ever sealed, players must have the last. */
async function expectNewestSealed(gms, player, carcasses, edits) {
  const held = (await Promise.all(gms.map((phone) => phone.entries()))).flat();
  const known = JSON.stringify(held.map(({ kind, data }) => (kind === 'seal' ? unseal(data) : data)));
  for (const id of carcasses) {
    const newest = edits
      .filter((edit) => edit.carcass === id && known.includes(edit.value))
      .sort((one, other) => (one.id < other.id ? -1 : 1))
      .at(-1);
    for (const phone of [...gms, player]) {
      const secrets = await phone.act((journal) => readCutSecrets(journal, { id, ...NAMES }));
      expect(secrets.statblock).toEqual(statblock(newest.value));
    }
  }
}

async function playGame(seed, seen) {
  const random = seeded(seed);
  const { pick, below, coin, digits } = random;
  const [gm, ...players] = await newTable(['Vex', 'Moth', 'Ash'], { sealing: true, seed });
  const edits = [];
  async function edit(journal, id) {
    const value = digits(8);
    const carcass = await saveCarcass(journal, id, NAMES, statblock(value));
    edits.push({ id: journal.lastWritten, carcass, value });
    return carcass;
  }
  const carcasses = [];
  for (let made = 0; made < 4; made++) {
    carcasses.push(await gm.act((journal) => edit(journal)));
    await gm.act((journal) => revealCarcass(journal, carcasses.at(-1)));
  }
  const restored = async ({ campaign, clock, me }, backup, turn) =>
    Object.assign(await restore(newPhone({ seed: seed + 100 + turn, campaign, clock }), backup), { me });
  const phones = [gm, await restored(gm, await backUp(gm), -1), ...players];
  await sync(...phones);
  const backups = await Promise.all(phones.map(async (phone) => [await backUp(phone)]));
  // The players' clocks may agree to the millisecond.
  for (const [place, phone] of phones.entries())
    phone.clock = gm.clock + pick([0, 0, 0, DAY, -365 * DAY, 365 * DAY]) + (place === 1 ? 7 : 0);
  const party = players.map(({ me }) => me);

  for (let turn = 0; turn < TURNS; turn++) {
    const place = below(5);
    const [phone, luck] = [phones[place], below(100)];
    if (luck < 55) {
      const own =
        place < 2 ? [(journal) => edit(journal, pick(carcasses))] : playersMoves(random, phone.me, party, carcasses);
      for (let taken = 0; taken < 3; taken++) {
        await phone.act(pick([...own, ...anyonesMoves(random)])).catch((error) => {
          if (!(error instanceof Refusal)) throw error;
        });
      }
    } else if (luck < 60) backups[place].push(await backUp(phone));
    else if (luck < 63) phones[place] = await restored(phone, pick(backups[place]), turn);
    else if (luck < 66) await restore(phone, pick(backups[place < 2 ? below(2) : place]));
    else {
      const other = pick(phones.filter((each) => each !== phone));
      if (coin()) openSync(phone, other);
      await readAndTell(other, await codeOf(phone), seen);
      await readAndTell(phone, await codeOf(other), seen);
      await expectNothingFromNothing(phone);
    }
  }

  // A GM's phone that is not the hub seals only once it has heard the hub, so its news takes another pass.
  const hub = pick(phones);
  const others = phones.filter((phone) => phone !== hub);
  openSync(...phones);
  for (let round = 0; round < 3; round++) {
    for (const other of others) await readAndTell(hub, await codeOf(other), seen);
    const code = await codeOf(hub);
    for (const other of others) await readAndTell(other, code, seen);
  }
  const story = await storyOn(hub);
  await sync(...phones.toReversed());
  await pick(phones).database.write(rebuild);
  for (const phone of phones) expect([await wordsOn(phone), await storyOn(phone)]).toEqual([await wordsOn(hub), story]);
  await expectNothingFromNothing(hub);
  await expectNewestSealed(phones.slice(0, 2), phones[2], carcasses, edits);
}

test('five phones, two of them the GM’s, tell one story through wrong clocks, old backups and syncs in any order', async () => {
  const seen = { told: 0 };
  await fc.assert(
    fc.asyncProperty(fc.nat(1e9), (seed) => playGame(seed, seen)),
    { numRuns: Number(process.env.RUNS ?? 3), endOnFailure: true },
  );
  expect(seen.told).toBeGreaterThan(5);
}, 600_000);
