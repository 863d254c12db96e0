import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { BackupWriter, openBackup } from '../../src/exchange/backup';
import { recapOf } from '../../src/log/recap/recap';
import { Refusal } from '../../src/log/refusal';
import { wordsOf } from '../../src/log/words/describe';
import { namerFor } from '../../src/log/words/words';
import { addPieces } from '../../src/storage/bulk';
import { oldShareText } from '../support/old-share';
import { newPhone } from '../support/phone';
import { play } from '../support/play';

const original = newPhone({ seed: 7 });
let text = '';

async function backupsOf(phone, limits) {
  const writer = new BackupWriter(limits);
  writer.startCampaign(phone.campaign);
  writer.add(await phone.entries());
  return Promise.all(writer.finish({ realDice: true }, new Date()).map((blob) => blob.text()));
}

/** So small that every test crosses many pieces, and some lines are longer than one. */
const PIECE_BYTES = 1200;

async function restore(phone, file) {
  const { campaigns } = await openBackup(new Blob([file]), undefined, PIECE_BYTES);
  await phone.database.write(async (tables) => {
    for (const { pieces, ...head } of campaigns) await addPieces(tables, head, pieces);
  });
}

/** The backup with one line of it changed, counting back from its end. */
function withLine(fromEnd, change) {
  const lines = text.split('\n');
  return lines.with(-fromEnd, change(lines.at(-fromEnd))).join('\n');
}

const readAll = ({ pieces }) => Promise.all(pieces.map((read) => read()));

/** A wiped phone, looking at the campaign that the backup holds. */
const wiped = () => newPhone({ seed: 7 });

function altered(change) {
  const backup = JSON.parse(text);
  change(backup, backup.campaigns[0].entries);
  return JSON.stringify(backup);
}

beforeAll(async () => {
  await play(original, 50, { secrets: true });
  [text] = await backupsOf(original);
});

test.each([
  ['as saved', (file) => file],
  ['with a BOM', (file) => `\ufeff${file}`],
  ['with CRLF', (file) => file.replaceAll('\n', '\r\n')],
  ['re-indented', (file) => `\n\n${JSON.stringify(JSON.parse(file), null, '\t')}\n\n`],
  ['with its entries reversed and repeated', () => altered((_, entries) => entries.push(...entries.reverse()))],
])('a backup %s restores everything, and twice more adds nothing', async (_form, resave) => {
  const phone = wiped();
  for (let times = 0; times < 3; times++) await restore(phone, resave(text));
  expect(await phone.entries()).toEqual(await original.entries());
  expect(await phone.cache()).toEqual(await original.cache());
});

test.each([
  ['empty', () => ' \n', 'is empty'],
  ['cut off', () => text.slice(0, text.length / 2), 'cut off'],
  ['damaged within a line', () => withLine(6, (line) => line.replace('"kind":', '"kind"')), 'damaged'],
  [
    'short of what a late entry needs',
    () =>
      withLine(6, (line) => line.replace(/"needs":\[(\])?/, (_, end) => `"needs":["${'0'.repeat(20)}"${end ?? ','}`)),
    'missing',
  ],
  ['prose', () => 'Dear diary', 'not a Bismuth backup'],
  ['other JSON', () => '{"campaigns":[]}', 'not a Bismuth backup'],
  ['null', () => 'null', 'not a Bismuth backup'],
  ['a share', () => oldShareText(original.campaign, []), 'a share, not a backup'],
  ['too new', () => altered((backup) => backup.version++), 'format 2, from a newer Bismuth'],
  ['missing a field', () => altered((_, entries) => delete entries[2].at), /Entry 3 .* “at” is missing/],
  [
    'overlong',
    () => altered((_, entries) => Object.assign(entries[0], { extra: 'x'.repeat(10_001) })),
    '10,000 characters',
  ],
  [
    'nested without end',
    () => altered((_, entries) => Object.assign(entries[0], { extra: JSON.parse('['.repeat(99) + ']'.repeat(99)) })),
    'Entry 1',
  ],
  [
    'too long',
    () => altered((backup) => Object.assign(backup.campaigns[0], { entries: Array(250_001).fill(0) })),
    '250,000 entries',
  ],
  [
    'short of an entry',
    () =>
      altered((_, entries) =>
        entries.splice(
          entries.findIndex(({ kind }) => kind === 'character'),
          1,
        ),
      ),
    'missing',
  ],
])('a file that is %s is refused by name and changes nothing', async (_fault, make, message) => {
  const phone = wiped();
  await expect(restore(phone, await make())).rejects.toThrow(message);
  expect(
    await phone.database.read((tables) => Promise.all([tables.entries.count(), tables.campaigns.count()])),
  ).toEqual([0, 0]);
});

test.each(['\n', '\r\n'])('a backup is read in small pieces, whatever its letters and line ends (%j)', async (end) => {
  const notes = Array.from({ length: 200 }, (_, index) => ({
    id: `${index}`.padStart(20, '0'),
    at: 1,
    kind: 'note',
    needs: [],
    data: { text: `Łódź 🎲\u2028\n{"id":"${'a'.repeat(20)}","at":1},\n`.repeat(index % 3) },
  }));
  const writer = new BackupWriter();
  for (const id of ['firstcampaign', 'secondcampaign']) {
    writer.startCampaign({ id, name: 'Übung', createdAt: 1 });
    writer.add(notes);
  }
  const file = `\ufeff${await writer.finish({}, new Date())[0].text()}`.replaceAll('\n', end);
  const { campaigns } = await openBackup(new Blob([file]), undefined, PIECE_BYTES);
  expect(campaigns.map(({ name }) => name)).toEqual(['Übung', 'Übung']);
  for (const pieces of await Promise.all(campaigns.map(readAll))) {
    expect(pieces.flat()).toEqual(notes);
    expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThan(15);
  }
});

test('a malformed entry is numbered from the start of the file', async () => {
  const file = withLine(3, (line) => line.replace('"at":', '"when":'));
  const { length } = await original.entries();
  await expect(restore(wiped(), file)).rejects.toThrow(`Entry ${length} of`);
});

function leavesOf(value) {
  return Object.entries(value).flatMap(([key, inner]) => [
    [value, key],
    ...(inner && typeof inner === 'object' ? leavesOf(inner) : []),
  ]);
}

test('a mangled backup is refused or restored whole, and what is restored can be shown', async () => {
  const spliced = fc.tuple(fc.nat(), fc.nat(40), fc.string({ maxLength: 3 })).map(
    ([at, length, insert]) =>
      () =>
        text.slice(0, at % text.length) + insert + text.slice((at % text.length) + length),
  );
  const replaced = fc
    .tuple(fc.nat(), fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constantFrom(undefined, -1, 1e300, 'constructor')))
    .map(
      ([at, value]) =>
        () =>
          altered((backup) => {
            const leaves = leavesOf(backup);
            const [holder, key] = leaves[at % leaves.length];
            holder[key] = value;
          }),
    );
  await fc.assert(
    fc.asyncProperty(fc.oneof(spliced, replaced, replaced), async (mangle) => {
      const [phone, file] = [wiped(), mangle()];
      const refusal = await restore(phone, file).catch((error) => error);
      const rows = await phone.database.read((tables) => tables.entries.toArray());
      if (refusal) expect(refusal).toBeInstanceOf(Refusal);
      expect(rows).toHaveLength(
        refusal ? 0 : new Set(JSON.parse(file).campaigns.flatMap(({ entries }) => entries.map(({ id }) => id))).size,
      );
      for (const { entry } of rows) expect(wordsOf(entry, namerFor([])).headline).toBeTypeOf('string');
      expect(recapOf(rows, namerFor([])).totals).toBeTypeOf('string');
    }),
    { numRuns: 200 },
  );
});

test.each([
  ['entries', { entries: 20, bytes: 1e9 }],
  ['bytes', { entries: 1e9, bytes: 110_000 }],
])('a backup past the limit on %s comes as several files that restore in order', async (_limit, limits) => {
  const files = await backupsOf(original, limits);
  expect(files.length).toBeGreaterThan(1);
  const phone = wiped();
  for (const [index, file] of files.entries()) {
    const { part, parts, campaigns } = await openBackup(new Blob([file]));
    expect([part, parts]).toEqual([index + 1, files.length]);
    expect((await readAll(campaigns[0])).flat().length).toBeLessThanOrEqual(limits.entries);
    expect(new Blob([file]).size).toBeLessThanOrEqual(limits.bytes);
    await restore(phone, file);
  }
  expect(await phone.entries()).toEqual(await original.entries());
});

test('kinds and fields from a later release are kept whole and passed on', async () => {
  const later = { id: 'r00000000000abcdefgh', at: 1, kind: 'weather', needs: [], data: { sky: ['ash'] }, mood: 'grim' };
  const phone = wiped();
  await restore(
    phone,
    altered((_, entries) => entries.push(later)),
  );
  expect((await phone.share()).entries.at(-1)).toEqual(later);
  expect(wordsOf(later, namerFor([])).headline).toContain('newer Bismuth');
});
