import { expect, test } from 'vitest';
import { readTextFile } from '../../src/exchange/text-file';

const read = (bytes) => readTextFile(new Blob([bytes]), 'Save it as CSV UTF-8.');

test('UTF-8 is read, without its byte order mark', async () => {
  expect(await read('\ufeffCafé, Łódź')).toBe('Café, Łódź');
});

test.each([
  ['Excel’s default CSV', Buffer.from('1,Café', 'latin1')],
  ['UTF-16', Buffer.from('\ufeff1,Cog', 'utf16le')],
  ['a PNG', Buffer.from('89504e470d0a1a0a', 'hex')],
])('%s is refused, with what to do', async (_, bytes) => {
  await expect(read(bytes)).rejects.toThrow('That file is not UTF-8 text. Save it as CSV UTF-8.');
});
