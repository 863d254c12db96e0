import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import encodeQR from 'qr';
import { expect, test } from 'vitest';
import { formatPacked, parsePacked } from '../../src/exchange/packed';
import { unpackShare } from '../../src/exchange/share';
import { digestOf } from '../../src/log/digest';
import { range } from '../../src/rules/arithmetic';
import { packCode, unpackCode } from '../../src/sync/code';
import { compact, expand } from '../../src/sync/compact';
import { oddDateOf, whoIsOutdated } from '../../src/sync/doubts';
import { DENSITIES, frameCatcher, framesOf } from '../../src/sync/frames';
import { withoutOwn } from '../../src/sync/take';
import { wordsFor } from '../../src/sync/words';
import { codeOf, inviteOf, newTable, takeIn } from '../support/game';
import { oldShareText, packOldShare } from '../support/old-share';
import { newPhone, seeded } from '../support/phone';
import { play } from '../support/play';

const from = { id: 'abcdefghijkl', name: 'Test' };
const noise = (random, length) => Uint8Array.from({ length }, () => random.below(256));
const asText = async (code) => formatPacked({ version: 2, bytes: await packCode(code) });
const read = async (text) =>
  Promise.all(parsePacked(text).map(({ version, bytes }) => (version === 1 ? unpackShare(bytes) : unpackCode(bytes))));

test('frames give the bytes back from any starting frame, with a third lost, and few to spare', () => {
  fc.assert(
    fc.property(
      fc.nat(),
      fc.integer({ min: 20, max: 30_000 }),
      fc.nat(2_000_000),
      fc.constantFrom(...Object.values(DENSITIES)),
      (seed, length, start, density) => {
        const random = seeded(seed);
        const bytes = noise(random, length);
        const [frameText, catchFrame] = [framesOf(bytes, density), frameCatcher()];
        let [seen, caught] = [0, {}];
        for (let frame = start; !caught.packed; frame++) {
          if (random.coin(1 / 3)) continue;
          caught = catchFrame(frameText(frame));
          expect(++seen).toBeLessThan(length / density.blockSize + 25);
        }
        expect(Buffer.from(caught.packed).equals(bytes)).toBe(true);
      },
    ),
    { numRuns: 30 },
  );
});

test.each([
  ['fine', 380 * 2000, 388],
  ['coarse', 160 * 2000, 160],
])('the longest %s frame is no denser than those that 1.0 showed', (density, length, oldLength) => {
  const modules = (text) => encodeQR(text, 'raw', { ecc: 'low' }).length;
  const frame = framesOf(noise(seeded(1), length), DENSITIES[density])(999_999);
  expect(modules(frame)).toBeLessThanOrEqual(modules('a'.repeat(oldLength)));
});

test('the scanner keeps its progress for each code in view, and finishes each once', () => {
  const [one, other] = [1, 2].map((seed) => noise(seeded(seed), 2000));
  const texts = range(0, 40).flatMap((frame) => [
    framesOf(one, DENSITIES.fine)(frame),
    'https://example.org',
    framesOf(other, DENSITIES.fine)(frame),
  ]);
  const caught = texts.map(frameCatcher());
  expect([caught[1], caught.at(-1)]).toEqual([{ frame: 'foreign' }, { frame: 'finished' }]);
  expect(caught.flatMap(({ packed }) => (packed ? [packed] : []))).toEqual([one, other]);
});

test.each([
  ['BISMUTH3:whatever', 'format 3'],
  ['BISMUTH1:00000000:99:0:AAAA', 'an older Bismuth'],
  ['BISMUTH2:NONSENSE', 'damaged'],
  ['BISMUTH2:0:ZZZZZZ:0:AAAA', 'too long'],
])('the frame %s is refused by name', (text, message) => {
  expect(() => frameCatcher()(text)).toThrow(message);
});

test('entries come through packing whole, whatever their text holds', async () => {
  const phone = newPhone();
  await play(phone, 80);
  const played = await phone.stored();
  const { id } = played[0];
  const awkward = fc.array(fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom(id, '"', '\\', '\t1\t', '\n', 'm')));
  fc.assert(
    fc.property(awkward, fc.nat(8e15), (pieces, at) => {
      const text = pieces.join('');
      const entries = [
        ...played,
        { id: 'r'.repeat(20), at, kind: text, needs: [], data: { text, [`${text}k`]: [id] } },
      ];
      expect(expand(compact(entries).join('\n').split('\n'))).toEqual(entries);
    }),
    { numRuns: 60 },
  );
});

test('the words follow the set of ids, and not their order', () => {
  const random = seeded(1);
  const entries = range(1, 2000).map(() => ({ id: random.digits(20) }));
  const words = range(1, 300).map((count) => wordsFor(digestOf(entries.slice(0, count))));
  expect(new Set(words).size).toBeGreaterThan(298);
  for (const pair of words) expect(pair).toMatch(/^[a-z]+ [a-z]+$/);
  expect(digestOf(entries.toReversed())).toBe(digestOf(entries));
});

test('codes and shares survive being wrapped, quoted and pasted together among other words', async () => {
  const [gm] = await newTable(['Vex']);
  await play(gm, 20);
  const code = await inviteOf(gm);
  const text = `${await asText(code)}and an old one: ${oldShareText(from, code.entries)}`;
  for (const pasted of [text, `\ufeffHere you go:\n${text}\nSee you`, text.replace(/.{60}/g, '$&\r\n> ')]) {
    expect(await read(pasted)).toEqual([code, { from, entries: code.entries }]);
  }
});

const SECRET_NOTE = { id: '0'.repeat(20), at: 0, kind: 'note', needs: [], secrecy: 'gm', data: { text: 'x' } };
const corrupted = packOldShare(from, []).map((byte, index) => (index === 30 ? ~byte : byte));

test.each([
  ['empty', '', 'is empty'],
  ['foreign', 'hello', 'not a Bismuth code'],
  ['a backup', '{"format":"bismuth-backup"}', 'a backup, not a code'],
  ['cut off', oldShareText(from, []).slice(0, 60), 'cut off or damaged'],
  ['cut off before a whole one', oldShareText(from, []).slice(0, 60) + oldShareText(from, []), 'cut off or damaged'],
  ['corrupted', formatPacked({ version: 1, bytes: corrupted }), 'cut off or damaged'],
  ['not a code inside', formatPacked({ version: 2, bytes: packOldShare(from, []) }), 'cut off or damaged'],
  ['too new', 'BISMUTH-SHARE-3:AAAA:END', 'format 3'],
  ['too new inside', oldShareText(from, [], { version: 3 }), 'format 3'],
  ['malformed', oldShareText(from, [{}]), 'Entry 1 of that share is malformed'],
  ['secret', oldShareText(from, [SECRET_NOTE]), 'shares hold none'],
])('text that is %s is refused by name', async (_fault, text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

test('a code that lacks an entry, holds a secret or is this phone’s own is refused', async () => {
  const [gm] = await newTable(['Vex']);
  const code = await inviteOf(gm);
  const holding = async (entries) => read(await asText({ ...code, entries }));
  await expect(holding(code.entries.slice(1))).rejects.toThrow('cut off or damaged');
  await expect(holding([SECRET_NOTE, ...code.entries])).rejects.toThrow('codes hold none');
  await expect(takeIn(gm, await codeOf(gm))).rejects.toThrow('own code');
});

test('a small code that unpacks to over 200 MB is refused', async () => {
  const bytes = new Uint8Array(gzipSync(Buffer.alloc(200_000_001), { level: 1 }));
  await expect(unpackCode(bytes)).rejects.toThrow('200 MB');
});

test('a code comes through a chat, whatever quotes, breaks or pads it', async () => {
  const [gm, vex] = await newTable(['Vex']);
  const [own, reply] = [await asText(await codeOf(gm)), await asText(await codeOf(vex))];
  const broken = (text, mark) => text.replace(/.{9}/g, `$&${mark}`);
  const pastes = [
    ...['\u200b', '\u00ad', '\u2060', '\n| ', '\r\n> > '].map((mark) => broken(reply, mark)),
    `> ${own}\nHere is mine:\n${reply}`,
    `> ${own.slice(0, 60)}\n> ${own.slice(60, 90)}\n${reply}`,
    `You wrote: ${own.slice(0, 60)}…\n${reply}`,
  ];
  for (const pasted of pastes) {
    const codes = await read(pasted);
    const taken = await gm.database.read((tables) => withoutOwn(tables, codes));
    expect(taken.map(({ seat }) => seat.name)).toEqual(['Vex']);
  }
  await expect(read(`> ${own.slice(0, 60)}`)).rejects.toThrow('cut off');
});

test('a code says which release wrote it, and what that phone’s clock said', async () => {
  const [gm] = await newTable([]);
  const code = await codeOf(gm);
  const releases = [undefined, code.release, '1.10'];
  expect(releases.map((release) => whoIsOutdated({ ...code, release }))).toEqual(['they', undefined, 'we']);
  const hours = [-1, 0, 1, 24].map((later) => oddDateOf(code, gm.clock + later * 3_600_000));
  expect(hours).toEqual([code.at, undefined, undefined, code.at]);
});
