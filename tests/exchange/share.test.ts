import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { frameCatcher, framesOf, PITCHES } from '../../src/exchange/frames';
import { formatShareText, packShare, parseShareText, unpackShare } from '../../src/exchange/share';
import { range } from '../../src/rules/arithmetic';
import { newPhone, seeded } from '../support/phone';
import { play } from '../support/play';

const from = { id: 'abcdefghijkl', name: 'Test' };
const gzipped = (fields) =>
  new Uint8Array(gzipSync(JSON.stringify({ format: 'bismuth-share', version: 1, from, entries: [], ...fields })));

function noise(random, length) {
  return Uint8Array.from({ length }, () => random.below(256));
}

test('frames give the bytes back from any starting frame, with a third lost, and few to spare', () => {
  fc.assert(
    fc.property(
      fc.nat(),
      fc.integer({ min: 20, max: 30_000 }),
      fc.nat(2_000_000),
      fc.constantFrom(...Object.values(PITCHES)),
      (seed, length, start, pitch) => {
        const random = seeded(seed);
        const bytes = noise(random, length);
        const [frameText, catchFrame] = [framesOf(bytes, pitch), frameCatcher()];
        let [seen, caught] = [0, {}];
        for (let frame = start; !caught.packed; frame++) {
          if (random.coin(1 / 3)) continue;
          expect(frameText(frame).length).toBeLessThanOrEqual(400);
          caught = catchFrame(frameText(frame));
          expect(++seen).toBeLessThan(length / pitch.blockSize + 25);
        }
        expect(Buffer.from(caught.packed).equals(bytes)).toBe(true);
      },
    ),
    { numRuns: 30 },
  );
});

test('other codes and a second share in view spoil nothing', () => {
  const [one, other] = [1, 2].map((seed) => noise(seeded(seed), 2000));
  const catchFrame = frameCatcher();
  const texts = range(0, 20).flatMap((frame) => [
    framesOf(one, PITCHES.fine)(frame),
    'https://example.org',
    framesOf(other, PITCHES.fine)(frame),
  ]);
  const caught = texts.map(catchFrame);
  expect(caught[1]).toEqual({ foreign: true });
  expect(caught.flatMap(({ packed }) => (packed ? [packed] : []))).toEqual(expect.arrayContaining([one, other]));
});

test.each([
  ['BISMUTH2:whatever', 'format 2'],
  ['BISMUTH1:nonsense', 'damaged'],
  ['BISMUTH1:00000000:999999999:0:AAAA', 'too large'],
])('the code %s is refused by name', (text, message) => {
  expect(() => frameCatcher()(text)).toThrow(message);
});

test('a share survives being wrapped, quoted and pasted among other words', async () => {
  const phone = newPhone();
  await play(phone, 20);
  const entries = await phone.entries('outsider');
  const text = formatShareText(await packShare({ from, entries }));
  for (const pasted of [text, `\ufeffHere you go:\n${text}\nSee you`, text.replace(/.{60}/g, '$&\r\n> ')]) {
    expect(await unpackShare(parseShareText(pasted))).toEqual({ from, entries });
  }
});

test.each([
  ['empty', '', 'is empty'],
  ['foreign', 'hello', 'not a Bismuth share'],
  ['a backup', '{"format":"bismuth-backup"}', 'a backup, not a share'],
  ['cut off', formatShareText(gzipped()).slice(0, 60), 'cut off or damaged'],
  ['corrupted', formatShareText(gzipped().map((byte, index) => (index === 30 ? ~byte : byte))), 'cut off or damaged'],
  ['too new', 'BISMUTH-SHARE-2:AAAA:END', 'format 2'],
  ['too new inside', formatShareText(gzipped({ version: 3 })), 'format 3'],
  ['malformed', formatShareText(gzipped({ entries: [{}] })), 'Entry 1 of that share is malformed'],
  [
    'secret',
    formatShareText(
      gzipped({
        entries: [{ id: '0'.repeat(20), at: 0, kind: 'note', needs: [], secrecy: 'gm', data: { text: 'x' } }],
      }),
    ),
    'shares hold none',
  ],
])('a share that is %s is refused by name', async (_fault, text, message) => {
  await expect((async () => unpackShare(parseShareText(text)))()).rejects.toThrow(message);
});

test('a small share that unpacks to over 200 MB is refused', async () => {
  await expect(unpackShare(new Uint8Array(gzipSync(Buffer.alloc(200_000_001), { level: 1 })))).rejects.toThrow(
    '200 MB',
  );
});
